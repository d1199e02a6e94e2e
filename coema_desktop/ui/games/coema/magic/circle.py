"""A fireball on the field: where its circle lies, and whom it takes unless the master says otherwise."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.field import Point
from coema_desktop.rules.reach import in_area
from coema_desktop.ui.games.coema.magic.victims import Victims
from coema_desktop.ui.widgets import column, label

NEAR_MISS = 2  # metres beyond the circle within which a figure is listed, to be ticked by hand


class CircleChoice(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.centre: Point | None = None  # with none, it lies on the target
        self._overruled: dict[str, bool] = {}
        self._caption = label("", "small_strong", "muted", wrap=True)
        self._warning = label("", "small", "accent", wrap=True)
        self.victims = Victims()
        self.victims.ticked.connect(self._tick)
        column(self._caption, self._warning, self.victims, spacing=2, on=self)

    def put(self, centre: Point | None) -> None:
        self._overruled.clear()
        self.centre = centre

    def taken(self, fight: CoemaFight, centre: Point, radius: int) -> tuple[str, ...]:
        inside = in_area(fight, centre, radius)
        return tuple(id for id in fight.combatants if self._overruled.get(id, id in inside))

    def offer(self, fight: CoemaFight, mage: Figure, centre: Point, radius: int) -> None:
        taken, near = self.taken(fight, centre, radius), in_area(fight, centre, radius + NEAR_MISS)
        listed = [
            each
            for id, each in fight.combatants.items()
            if id in near or id in taken or (each.at is None and each.in_fight and not each.dead)
        ]
        text = _("Within {metres} m") if listed else _("Nobody is within {metres} m")
        self._caption.setText(text.format(metres=radius))
        friends = ", ".join(fight[id].name for id in taken if fight[id].side == mage.side)
        self._warning.setText(_("It takes friends too: {names}").format(names=friends))
        self._warning.setVisible(bool(friends))
        self.victims.offer(listed, taken)

    def _tick(self, id: str, on: bool) -> None:
        self._overruled[id] = on
        self.changed.emit()
