"""One way to act on a `TabbedStage`: its controls, and the action that they come to."""

from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.play.field_view import Circle
from coema_desktop.rules.action import Action
from coema_desktop.rules.field import Point
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import Spin, Stepper


class Tab(QWidget):
    """A subclass gives at least `title` and `action`."""

    changed = Signal()  # a choice has changed, so the stage redraws

    title: ClassVar[str]  # marked with N_
    has_actor: ClassVar[bool] = True
    may_target_self: ClassVar[bool] = False
    hand_to_hand: ClassVar[bool] = False  # whether Enter first advances on a target out of reach
    suits_field: ClassVar[bool] = True  # false if it needs the room, so the field starts out hidden
    # `refresh` may set these three, where they depend on a choice.
    verb = N_("Roll")
    has_target = True
    takes_turn = True

    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self.controller = controller
        self._starts: dict[Stepper | Spin, int] = {}  # the numbers that `reset` puts back

    @classmethod
    def offered(cls, controller: FightController) -> bool:
        """Whether the bar shows this tab at all."""
        return True

    @classmethod
    def unavailable(cls, actor: Any) -> str:
        """Why the bar shows this tab disabled, or nothing if `actor` may use it."""
        return ""

    def reset(self) -> None:
        """Goes back to the proposed choices, for a new turn or a new pair."""
        for number, start in self._starts.items():
            number.set_value(start)

    def refresh(self) -> None:
        """Redraws its controls, keeping what was chosen."""

    def press(self, keys: str) -> None:
        """Answers +, − or one of the stage's `choice_keys`, and emits `changed` if a choice changes."""

    def action(self) -> Action | None:
        """The action that the present choices describe."""
        raise NotImplementedError

    def aiming(self) -> Any:
        """What was pointed at for it, which none of its controls holds, as JSON."""

    def restore_aiming(self, aiming: Any) -> None:
        """Takes back what `aiming` gave."""

    def circle(self) -> Circle | None:
        """The area that is being aimed on the field."""
        return None

    def aim_at(self, centre: Point) -> None:
        """The master has moved its circle."""

    def subject(self) -> Any:
        """The combatant whose state is shown beside the tab."""
        return self.controller.target if self.has_target else self.controller.actor

    def main_text(self) -> str:
        """The translated text of the main button."""
        return _(self.verb)

    def command(self) -> Command:
        """What the main button does."""
        action = self.action()
        if action is None:
            refusal = self.unavailable(self.controller.actor) or _("Nothing to do")
            return Command(self.main_text(), lambda: None, refusal=refusal)
        return Command(self.main_text(), lambda: self.perform(action), refusal=self.refusal(action))

    def refusal(self, action: Action) -> str:
        return self.controller.refusal(action)

    def perform(self, action: Action) -> None:
        self.controller.do(action, ends_choice=True)
