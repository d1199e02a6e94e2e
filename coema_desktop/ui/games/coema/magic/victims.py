"""A tick for each figure whom a fireball may take."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.fight.marks import side_icon
from coema_desktop.ui.widgets import Check, FlowLayout, column, literal

_LONGEST_NAME = 22


class Victims(QWidget):
    ticked = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self.ids: list[str] = []
        self._checks: list[Check] = []  # kept for the next list, since a dragged circle changes it often
        self._flow = FlowLayout(spacing=8)
        column(self._flow, on=self)

    def offer(self, figures: Sequence[Figure], taken: Collection[str]) -> None:
        self.ids = [figure.id for figure in figures]
        while len(self._checks) < len(figures):
            self._add_check()
        for check, figure in zip(self._checks, figures, strict=False):
            name = figure.name
            check.setText(literal(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"))
            check.setAccessibleName(name)
            check.setIcon(side_icon(figure.side))
            check.setChecked(figure.id in taken)
        for place, check in enumerate(self._checks):
            check.setVisible(place < len(figures))

    def _add_check(self) -> None:
        check = Check("")
        check.changed.connect(partial(self._tick, len(self._checks)))
        self._flow.addWidget(check)
        _follow(self._checks[-1] if self._checks else self.parentWidget() or self, check)
        self._checks.append(check)

    def _tick(self, place: int, on: bool) -> None:
        self.ticked.emit(self.ids[place], on)


def _follow(before: QWidget, check: QWidget) -> None:
    """In the tab order. Qt skips a widget that takes no focus, so the list's holder takes it for a moment."""
    policy = before.focusPolicy()
    before.setFocusPolicy(check.focusPolicy())
    QWidget.setTabOrder(before, check)
    before.setFocusPolicy(policy)
