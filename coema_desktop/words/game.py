"""What a game gives to the words. Its `words/<id>/game.py` has a `GAME` of this kind."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from coema_desktop.games import GAMES, load
from coema_desktop.i18n import _
from coema_desktop.words.naming import Choices, Names
from coema_desktop.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from coema_desktop.rules.sheet import Sheet
    from coema_desktop.words.filled import Answers, Change
    from coema_desktop.words.reference.topics import Book

Namer = Callable[[str], str]


class GameWords:
    name: ClassVar[str]
    vocabulary: ClassVar[Vocabulary]  # for the log
    fields: ClassVar[Mapping[str, str]] = {}  # the names of its sheet's own fields
    # By a sheet's field: what names the ids that it holds.
    values: ClassVar[Mapping[str, Namer]] = {}
    # By the kind of a thing that can break, such as `weapon`: what names the built-in ones.
    things: ClassVar[Mapping[str, Namer]] = {}
    choices: ClassVar[Choices] = {}  # for correcting an action
    difficulty_digits: ClassVar[int] = 2  # in a scene's notes, a longer number is no difficulty

    def spellings(self) -> Iterable[tuple[str, str]]:
        """Its built-in ids, each with a name that somebody might write for it in a file."""
        return ()

    def check_subjects(self) -> Iterable[tuple[str, str]]:
        """What a scene's notes can ask a check of: each id, with a name for it in the present language."""
        return ()

    def usual_check(self) -> str:
        """One that a scene's notes could ask for, as an example."""
        return _("Climbing 12")

    def filled_in(self, sheet: Any, answers: "Answers") -> "Iterable[Change]":
        """What was typed into its fillable PDF, by the keys that its layout gives to the fields."""
        return ()

    def blank_sheet(self) -> "Sheet | None":
        """What a filled-in blank starts from."""
        return None

    def entry_text(self, entry: object) -> str:
        """An entry of one of its sheet's lists, if it needs more words than its name."""
        return ""

    def doubts(self, before: Any, after: Any) -> list[str]:
        """What a merge should point out, if it would take a sheet from `before` to `after`."""
        return []

    def book(self) -> "Book | None":
        """Its part of the rules reference."""
        return None


def words_of(game: str) -> GameWords:
    found: GameWords = load(game, "words")
    return found


class NamesOfAllGames(Names):
    """The shared names, and those that each listed game adds."""

    def __init__(self, of_game: Callable[[str], Mapping[str, str]], **shared: str) -> None:
        self._of_game, self._shared = of_game, shared

    @property
    def _messages(self) -> dict[str, str]:  # type: ignore[override]
        return {id: name for game in GAMES for id, name in self._of_game(game).items()} | self._shared
