"""The middle of the fight screen, where a rule set lays out the choices of a turn."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.pairing import Pairing
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import STRETCH, button, column, label, row, set_tooltip

T = TypeVar("T")


def following(values: list[T], present: T | None) -> T | None:
    """The value after `present`, wrapping round; the first one if `present` is not among them."""
    return (
        values[(values.index(present) + 1) % len(values)] if present in values else next(iter(values), None)
    )


class Stage(QWidget):
    """By itself it only passes the turn. A game with actions of its own builds on `TabbedStage`."""

    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self.controller = controller
        # What the fight as a whole needs next, such as a new round. The screen sets it.
        self.next_step: Callable[[], Command | None] = lambda: None
        self.pairing = Pairing(controller)
        self.main = button("", self.run_main, "main", icon="enter", icon_after=True)
        self.main_text = ""
        self.reason = label("", "small", "accent", wrap=True)
        self.reason.hide()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.lay_out()

    def lay_out(self) -> None:
        column(self.pairing, STRETCH, self.reason, row(self.main, STRETCH), margins=(24, 16), on=self)

    def show_turn(self) -> None:
        """Redraws after the fight or the pair has changed."""

    def show_choices(self) -> None:
        """Redraws what depends on the choices made on it."""

    def choice_changed(self) -> None:
        if self.controller.fight.combatants:  # a field is also committed by the undo that empties the fight
            self.controller.cancel()
            self.controller.note_choice()
            self.show_choices()
            self.show_main()

    def start_over(self) -> None:
        """Drops the master's choices, and goes back to the proposal."""
        self.controller.choose(actor="")

    def choices(self) -> dict[str, Any]:
        """What the master has chosen on it in this turn, as JSON."""
        return {}

    def restore(self, choices: dict[str, Any]) -> None:
        """Makes those choices again."""

    def main_command(self) -> Command:
        """What Enter does, unless the fight's next step comes first."""
        return Command(
            _("Next turn"),
            lambda: self.controller.do(NextTurn()),
            refusal=self.controller.refusal(NextTurn()),
        )

    def takes_turn(self) -> bool:
        """Whether `main_command` is a turn's action, which gives way between rounds."""
        return True

    def commands(self) -> list[Command]:
        """The screen binds the `keys` of these, so the set of keys must not vary."""
        return []

    def view_commands(self) -> list[Command]:
        """For the fight's menu."""
        return []

    def key_hints(self) -> list[tuple[str, str]]:
        return []

    def holds_keys(self) -> bool:
        """Whether the focus has to stay where it is after an action."""
        return False

    def refresh(self) -> None:
        self.show_turn()
        self.pairing.refresh()
        self.show_main()

    def show_main(self) -> None:
        command = self._command()
        self.main_text = command.text
        self.main.set_text(command.text)
        self.main.setEnabled(not command.refusal)
        set_tooltip(self.main, command.refusal)
        self.reason.setText(command.refusal)
        self.reason.setVisible(bool(command.refusal))

    def run_main(self) -> None:
        command = self._command()
        if not command.refusal:
            command.run()

    def _command(self) -> Command:
        gives_way = self.controller.fight.ended or (self.takes_turn() and not self.controller.actor_is_chosen)
        return (self.next_step() if gives_way else None) or self.main_command()
