"""The base of CoeMa's tabs, which aim on the silhouette."""

from typing import Any, ClassVar

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import N_
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.tab import Tab
from coema_desktop.ui.widgets import STRETCH, Check, ChoiceGroup, Combo, Stepper, column, row, with_caption
from coema_desktop.ui.widgets.silhouette import BodyView


class CoemaTab(Tab):
    verb = N_("Attack!")
    shows_doubles: ClassVar[bool] = True  # whether a double action is announced over it
    aims: ClassVar[bool] = True  # whether parts are picked on the silhouette

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self.aim: Part | None = "torso"

    @property
    def fight(self) -> CoemaFight:
        return self.controller.fight

    @property
    def actor(self) -> Figure:
        figure: Figure = self.controller.actor
        return figure

    @property
    def target(self) -> Figure:
        figure: Figure = self.controller.target
        return figure

    def reset(self) -> None:
        super().reset()
        self.aim = "torso"

    def body(self, view: BodyView) -> BodyView:
        """The silhouette, with whatever this tab writes on it."""
        return view

    def pick(self, part: Part) -> None:
        self.aim = part

    def aiming(self) -> Any:
        return self.aim

    def restore_aiming(self, aiming: Any) -> None:
        self.aim = aiming if aiming in PARTS else None

    def press(self, keys: str) -> None:
        self.cycle(keys)
        self.changed.emit()

    def cycle(self, keys: str) -> None:
        """W, S and D step through weapon, strike and defence; + and − change the modifier."""
        first = next(iter(self._starts), None)
        if keys in "+-" and first:
            first.set_value(first.value() + (1 if keys == "+" else -1))

    def modifier(self, name: str, least: int = -30) -> Stepper:
        """A number that goes back to 0 with each turn."""
        stepper = Stepper(name, least, 30, signed=least < 0)
        self._starts[stepper] = 0
        return stepper

    def lay_out(self, *items: QWidget | QLayout) -> None:
        """Stacks the items, and connects every control in them to `changed`."""
        column(*items, spacing=8, on=self)
        for control in self.findChildren(QWidget):
            if isinstance(control, ChoiceGroup | Combo):
                control.chosen.connect(self.changed)
            elif isinstance(control, Stepper | Check):
                control.changed.connect(self.changed)


def side_by_side(*steppers: Stepper) -> QLayout:
    """A row of steppers, each under its name."""
    filler = [STRETCH] if len(steppers) == 1 else []
    return row(*map(with_caption, steppers), *filler, spacing=4)
