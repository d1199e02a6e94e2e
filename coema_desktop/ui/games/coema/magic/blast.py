"""Who else is caught by a fireball."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.ui.games.coema.magic.victims import Victims
from coema_desktop.ui.widgets import column, label


class Blast(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._caught: set[str] = set()
        self._enemies: list[str] = []
        self._caption = label("", "small_strong", "muted")
        self.victims = Victims()
        self.victims.ticked.connect(self._tick)
        column(self._caption, self.victims, spacing=2, on=self)

    @property
    def caught(self) -> tuple[str, ...]:
        return tuple(id for id in self.victims.ids if id in self._caught)

    def forget(self) -> None:
        self._caught.clear()

    def offer(self, fight: CoemaFight, mage: Figure, target: Figure, metres: int) -> None:
        """Enemies first, and the mage last."""
        near = (f for f in fight.combatants.values() if f is not target and f.in_fight and f.status != "dead")
        others = sorted(near, key=lambda f: (f.side == mage.side, f is mage))
        self._enemies = [f.id for f in others if f.side != mage.side]
        self._caption.setText(_("Also within {metres} m").format(metres=metres))
        self.victims.offer(others, self._caught)

    def widen(self) -> None:
        """One more enemy; after the last, none."""
        spared = [id for id in self._enemies if id not in self._caught]
        self._caught = self._caught | {spared[0]} if spared else set()

    def _tick(self, id: str, on: bool) -> None:
        self._caught = self._caught | {id} if on else self._caught - {id}
        self.changed.emit()
