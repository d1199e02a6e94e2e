"""What a game with freely typed sheets gives to the words."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from coema_desktop.i18n import N_, _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.words.game import GameWords

if TYPE_CHECKING:
    from coema_desktop.words.filled import Answers, Change
    from coema_desktop.words.freeform.forms import SheetDescription


class FreeformWords(GameWords):
    fields: ClassVar[Mapping[str, str]] = {
        "hp": N_("Hit points"),
        "lost": N_("Points lost"),
        "dead": N_("Death"),
        "lasting": N_("Lasting conditions"),
        "lasting_ailments": N_("Lasting conditions"),
        "gold": N_("Gold"),
        "equipment": N_("Equipment"),
    }

    def new_sheet(self, name: str) -> FreeformSheet:
        raise NotImplementedError

    def blank_sheet(self) -> FreeformSheet:
        return self.new_sheet(_("Unnamed"))

    def filled_in(self, sheet: FreeformSheet, answers: "Answers") -> "Iterator[Change]":
        from coema_desktop.words.freeform.filled import changes

        return changes(sheet, answers)

    def describe(self, sheet: Any) -> "SheetDescription":
        """What is on a sheet, from which its editor and its printed page are laid out."""
        raise NotImplementedError
