"""Beside the page: what is amiss, and how the totals were split."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.transcript import Problem
from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Banner, Panel, clear, column, label, scrolling
from coema_desktop.words.coema.names import skill_name
from coema_desktop.words.numbers import number, signed


class _Warning(Banner):
    clicked = Signal()

    def __init__(self, problem: Problem, explained: bool) -> None:
        super().__init__(
            problem.warning,
            problem.remedy if explained else "",
            "hurt" if problem.blocks else "chance",
            "warning",
        )
        self.setAccessibleName(problem.warning)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()


class Review(Panel):
    wants_field = Signal(str)

    def __init__(self) -> None:
        super().__init__("paper", "left")
        self._problems: list[Problem] = []
        self._explained = ""  # the key of the field whose warning says what to mend
        self._warnings = column(spacing=6)
        self._state = label("", "muted", wrap=True)
        self._advances = label(wrap=True)
        self._load = label("", "muted")
        told = _("What exceeds a group’s points counts as earned in play. The totals stay as you type them.")
        content = column(
            label(_("Warnings"), "caption"),
            self._state,
            self._warnings,
            12,
            label(_("Advances"), "caption"),
            self._advances,
            label(told, "faint", wrap=True),
            12,
            label(_("Load"), "caption"),
            self._load,
            STRETCH,
            spacing=6,
            margins=20,
        )
        column(scrolling(content), on=self)
        self.setFixedWidth(px(300))

    def redraw(self, sheet: Character, problems: list[Problem]) -> None:
        if problems != self._problems:
            self._problems = problems
            self._list()
        self._state.setText(_("Click one to see what to mend.") if problems else _("No warnings."))
        advances = (f"{skill_name(skill)} {signed(points)}" for skill, points in sheet.advances.items())
        self._advances.setText("\n".join(advances) or "–")
        self._load.setText(_("{load} of {limit} kg").format(load=number(sheet.load), limit=sheet.load_limit))

    def explain(self, key: str) -> None:
        self._explained = key
        self._list()
        self.wants_field.emit(key)

    def _list(self) -> None:
        clear(self._warnings)
        for problem in self._problems:
            warning = _Warning(problem, problem.key == self._explained)
            warning.clicked.connect(partial(self.explain, problem.key))
            self._warnings.addWidget(warning)
