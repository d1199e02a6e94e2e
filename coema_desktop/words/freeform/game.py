"""What a game with freely typed sheets gives to the words."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from coema_desktop.i18n import N_, _
from coema_desktop.rules.freeform.by_hand import raised_ranks
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.history import Deed
from coema_desktop.rules.registry import system_of
from coema_desktop.words.game import GameWords
from coema_desktop.words.history import common_deed_text, deed_date
from coema_desktop.words.naming import dotted
from coema_desktop.words.speaker import Speaker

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
        "shape": N_("Shape"),
        "equipment": N_("Equipment"),
        "history": N_("History"),
    }

    def new_sheet(self, name: str) -> FreeformSheet:
        raise NotImplementedError

    def blank_sheet(self) -> FreeformSheet:
        return self.new_sheet(_("Unnamed"))

    def filled_in(self, sheet: FreeformSheet, answers: "Answers") -> "Iterator[Change]":
        from coema_desktop.words.freeform.filled import changes

        return changes(sheet, answers)

    def entry_text(self, entry: object) -> str:
        if not isinstance(entry, Deed):
            return ""
        return dotted(deed_date(entry), common_deed_text(entry, self._speaker()))

    def doubts(self, before: FreeformSheet, after: FreeformSheet) -> list[str]:
        message, speaker = _("{skill} goes from {old} to {new}, and no roll explains it"), self._speaker()
        return [
            message.format(skill=speaker.source(name), old=old, new=new)
            for name, (old, new) in raised_ranks(before, after).items()
        ]

    def wounds(self, sheet: Any) -> list[str]:
        """What only a rest heals, besides the points lost."""
        return []

    def _speaker(self) -> Speaker:
        return Speaker(system=system_of(self.blank_sheet()).id)

    def describe(self, sheet: Any) -> "SheetDescription":
        """What is on a sheet, from which its editor and its printed page are laid out."""
        raise NotImplementedError
