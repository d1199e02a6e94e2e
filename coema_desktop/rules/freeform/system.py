"""What the rule sets with freely typed sheets share."""

from typing import Any, ClassVar

from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import AnyFight, Options
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.system import System


class FreeformSystem(System):
    fight: ClassVar[type[AnyFight]]
    tactician: ClassVar[Any] = None  # its `Skirmish`, if it has a forecast

    def new_fight(self, options: Options | None = None) -> AnyFight:
        return self.fight(system=self, options=options or self.options())

    def summary(self, combatant: Any) -> dict[str, Any]:
        return dict(combatant.summary())

    def admit(self, fight: Any, combatant: Any, dice: Dice) -> list[Roll]:
        return list(fight.admit(combatant, dice))

    def simulator(self, fight: AnyFight, tactics: Tactics) -> Simulator:
        if self.tactician and tactics.style == "table":
            from coema_desktop.rules.forecast.table import Table  # only a forecast's workers need it

            return Table(fight, tactics)
        made: Simulator = (self.tactician or super().simulator)(fight, tactics)
        return made
