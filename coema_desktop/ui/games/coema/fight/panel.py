"""One tab of the stage: the choices for one way to act."""

from typing import ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import STRETCH, Check, ChoiceGroup, Combo, Stepper, column, row, with_caption
from coema_desktop.ui.widgets.silhouette import BodyView


class Panel(QWidget):
    changed = Signal()  # a choice did, so the stage redraws

    title: ClassVar[str]  # marked with N_
    has_actor: ClassVar[bool] = True
    may_target_self: ClassVar[bool] = False
    shows_doubles: ClassVar[bool] = True  # whether a double action is announced over it
    aims: ClassVar[bool] = True  # whether parts are picked on the silhouette

    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self.controller = controller
        self.aim: Part | None = "torso"
        self._steppers: list[Stepper] = []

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

    @property
    def takes_turn(self) -> bool:
        return True

    @property
    def has_target(self) -> bool:
        return True

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        """Why the whole tab is closed to this figure."""
        return ""

    def reset(self) -> None:
        """A new turn or a new pair: back to the likely choices."""
        self.aim = "torso"
        for stepper in self._steppers:
            stepper.set_value(0)

    def refresh(self) -> None:
        """Redraws its controls, keeping what was chosen."""

    def action(self) -> Action | None:
        """What the present choices come to."""
        raise NotImplementedError

    def verb(self) -> str:
        return _("Attack!")

    def command(self) -> Command:
        """What the main button does."""
        action = self.action()
        if action is None:
            return Command(
                self.verb(), lambda: None, refusal=self.unavailable(self.actor) or _("Nothing to do")
            )
        return Command(self.verb(), lambda: self.perform(action), refusal=self.refusal(action))

    def refusal(self, action: Action) -> str:
        return self.controller.refusal(action)

    def perform(self, action: Action) -> None:
        self.controller.do(action, ends_choice=self.has_actor)

    def shown_figure(self) -> Figure:
        return self.target if self.has_target else self.actor

    def body(self, view: BodyView) -> BodyView:
        """The silhouette, with whatever this tab writes on it."""
        return view

    def pick(self, part: Part) -> None:
        self.aim = part

    def cycle(self, keys: str) -> None:
        """W, S and D step through weapon, strike and defence; + and − change the modifier."""
        if keys in "+-" and self._steppers:
            self._steppers[0].set_value(self._steppers[0].value() + (1 if keys == "+" else -1))

    def modifier(self, name: str, least: int = -30) -> Stepper:
        """A number that goes back to 0 with each turn."""
        stepper = Stepper(name, least, 30, signed=least < 0)
        self._steppers.append(stepper)
        return stepper

    def lay_out(self, *items: QWidget | QLayout) -> None:
        """Also has every control announce its changes."""
        column(*items, spacing=8, on=self)
        for control in self.findChildren(QWidget):
            if isinstance(control, ChoiceGroup | Combo):
                control.chosen.connect(self.changed)
            elif isinstance(control, Stepper | Check):
                control.changed.connect(self.changed)


def side_by_side(*steppers: Stepper) -> QLayout:
    """Each under its own name."""
    return row(*map(with_caption, steppers), *[STRETCH] * (len(steppers) == 1), spacing=4)
