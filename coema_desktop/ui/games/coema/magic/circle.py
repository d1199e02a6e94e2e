"""A fireball on the field: where its circle lies, and whom it takes unless the master says otherwise."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.field import Point
from coema_desktop.rules.reach import in_area
from coema_desktop.ui.widgets import Check, FlowLayout, column, label, literal

NEAR_MISS = 2  # metres beyond the circle within which a figure is listed, to be ticked by hand
_LONGEST_NAME = 22


class CircleChoice(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.centre: Point | None = None  # with none, it lies on the target
        self._overruled: dict[str, bool] = {}
        self._listed: list[str] = []
        self._checks: list[Check] = []
        self._caption = label("", "small_strong", "muted", wrap=True)
        self._warning = label("", "small", "accent", wrap=True)
        self._flow = FlowLayout(spacing=8)
        column(self._caption, self._warning, self._flow, spacing=2, on=self)

    def put(self, centre: Point | None) -> None:
        self._overruled.clear()
        self.centre = centre

    def taken(self, fight: CoemaFight, centre: Point, radius: int) -> tuple[str, ...]:
        inside = in_area(fight, centre, radius)
        return tuple(id for id in fight.combatants if self._overruled.get(id, id in inside))

    def offer(self, fight: CoemaFight, mage: Figure, centre: Point, radius: int) -> None:
        taken, near = self.taken(fight, centre, radius), in_area(fight, centre, radius + NEAR_MISS)
        self._listed = [
            id
            for id, each in fight.combatants.items()
            if id in near or id in taken or (each.at is None and each.in_fight and not each.dead)
        ]
        text = _("Within {metres} m") if self._listed else _("Nobody is within {metres} m")
        self._caption.setText(text.format(metres=radius))
        friends = ", ".join(fight[id].name for id in taken if fight[id].side == mage.side)
        self._warning.setText(_("It takes friends too: {names}").format(names=friends))
        self._warning.setVisible(bool(friends))
        for place in range(len(self._checks), len(self._listed)):
            self._checks.append(Check(""))
            self._checks[place].changed.connect(partial(self._tick, place))
            self._flow.addWidget(self._checks[place])
        for place, check in enumerate(self._checks):
            if place < len(self._listed):
                name = fight[self._listed[place]].name
                check.setText(literal(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"))
                check.setAccessibleName(name)
                check.setChecked(self._listed[place] in taken)
            check.setVisible(place < len(self._listed))

    def _tick(self, place: int, on: bool) -> None:
        self._overruled[self._listed[place]] = on
        self.changed.emit()
