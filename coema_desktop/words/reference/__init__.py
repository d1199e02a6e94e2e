"""The rules reference: each game's book, and those of the field and of item breakage."""

from coema_desktop.games import GAMES
from coema_desktop.words.game import words_of
from coema_desktop.words.reference import field
from coema_desktop.words.reference.topics import Book


def books() -> list[Book]:
    """In the present language."""
    from coema_desktop.words.breakage import reference as breakage  # it is built from our `topics`

    return [*filter(None, (words_of(game).book() for game in GAMES)), field.book(), breakage.book()]
