"""Who opposes a check outside a fight, and with what."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play import bestiary, candidates, characters
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.desk import Desk
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets import Combo, Option, row, with_caption

# What a sheet can oppose with, and which of those comes nearest to the one wanted.
Answers = Callable[[Any, str], tuple[list[Option], str]]


class Opposition(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, game: str, request: CheckRequest, answers: Answers) -> None:
        super().__init__()
        self._desk, self._game, self._request, self._answers = desk, game, request, answers
        self.sheet: Any = None
        self._who, self._what = Combo(_("Opponent")), Combo(_("Opposes with"))
        self._who.chosen.connect(self._choose)
        for combo in (self._who, self._what):
            combo.chosen.connect(self.changed)
        row((with_caption(self._who), 1), (with_caption(self._what), 1), on=self)
        if request.against:
            self._list()

    @property
    def against(self) -> str:
        return self._what.value() or ""

    def showEvent(self, event: QShowEvent) -> None:
        if not self._who.count():
            self._list()

    def _list(self) -> None:
        given = [Option(None, self._request.opponent.name)] if self._request.opponent else []
        known = [each for each in candidates.search(self._desk, self._game, "") if each.source != "party"]
        known.sort(key=lambda each: each.family == "pc")  # they are the least likely opponents
        self._who.set_options([*given, *(Option(each, each.name) for each in known)])
        self._who.setCurrentIndex(0)
        self._choose(self._who.value())

    def _choose(self, who: candidates.Candidate | None) -> None:
        with reporting(self):
            sheet = self._load(who) if who else self._request.opponent
            if sheet and system_of(sheet).id == self._game:
                self.sheet = sheet
                self._what.set_options(*self._answers(sheet, self.against or self._request.against))

    def _load(self, who: candidates.Candidate) -> Sheet:
        if who.source == "creature" or isinstance(who.key, str):
            return bestiary.load(self._desk, who.key)
        return characters.load(self._desk, who.key)
