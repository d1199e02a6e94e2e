"""The rules reference: each game's book, and that of item breakage."""

from coema_desktop.games import GAMES
from coema_desktop.words.game import words_of
from coema_desktop.words.reference.topics import Book


def books() -> list[Book]:
    """In the present language."""
    from coema_desktop.words.breakage import reference as breakage  # it is built from our `topics`

    return [*filter(None, (words_of(game).book() for game in GAMES)), breakage.book()]
