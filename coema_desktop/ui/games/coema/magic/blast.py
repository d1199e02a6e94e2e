"""Who else is caught by a fireball."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.ui.fight.marks import side_icon
from coema_desktop.ui.widgets import Check, FlowLayout, clear, column, label

_LONGEST_NAME = 22


class Blast(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._caught: set[str] = set()
        self._checks: dict[str, Check] = {}
        self._names: list[tuple[str, str]] = []
        self._enemies: list[str] = []
        self._caption = label("", "small_strong", "muted")
        self._flow = FlowLayout(spacing=8)
        column(self._caption, self._flow, spacing=2, on=self)

    @property
    def caught(self) -> tuple[str, ...]:
        return tuple(id for id in self._checks if id in self._caught)

    def forget(self) -> None:
        self._caught.clear()

    def offer(self, fight: CoemaFight, mage: Figure, target: Figure, metres: int) -> None:
        """Enemies first, and the mage last."""
        near = (f for f in fight.combatants.values() if f is not target and f.in_fight and f.status != "dead")
        others = sorted(near, key=lambda f: (f.side == mage.side, f is mage))
        self._enemies = [f.id for f in others if f.side != mage.side]
        self._caption.setText(_("Also within {metres} m").format(metres=metres))
        if self._names != (names := [(f.id, f.name) for f in others]):
            self._names, self._checks = names, {}
            clear(self._flow)
            before: QWidget = self
            for id, name in names:
                check = Check(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…")
                check.setIcon(side_icon(fight[id].side))
                check.changed.connect(partial(self._tick, id))
                self._flow.addWidget(check)
                check.show()
                _follow(before, check)
                self._checks[id] = before = check
        for id, check in self._checks.items():
            check.setChecked(id in self._caught)

    def widen(self) -> None:
        """One more enemy; after the last, none."""
        spared = [id for id in self._enemies if id not in self._caught]
        self._caught = self._caught | {spared[0]} if spared else set()

    def _tick(self, id: str, on: bool) -> None:
        self._caught = self._caught | {id} if on else self._caught - {id}
        self.changed.emit()


def _follow(before: QWidget, check: QWidget) -> None:
    """In the tab order. Qt skips a widget that takes no focus, so the list's holder takes it for a moment."""
    policy = before.focusPolicy()
    before.setFocusPolicy(check.focusPolicy())
    QWidget.setTabOrder(before, check)
    before.setFocusPolicy(policy)
