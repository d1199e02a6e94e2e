"""A rule set that is loaded only when a sheet or a fight calls for it."""

from importlib import import_module
from typing import Any, ClassVar

from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import AnyFight, Options
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.system import System


class _ByNeed:
    def __init__(self, path: str) -> None:
        self._module, _colon, self._name = path.partition(":")

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute

    def __get__(self, system: object, owner: type) -> Any:
        package = owner.__module__.rpartition(".")[0]
        value = getattr(import_module(f"{package}.{self._module}"), self._name)
        setattr(owner, self._attribute, staticmethod(value) if callable(value) else value)
        return value


def by_need(path: str) -> Any:
    """`module:name` in the rule set's folder, imported when first read, so that CoeMa starts no slower."""
    return _ByNeed(path)


class TypedSystem(System):
    fight: ClassVar[type[AnyFight]]
    tactician: ClassVar[Any] = None  # its `Skirmish`, if it has a forecast

    def new_fight(self, options: Options | None = None) -> AnyFight:
        return self.fight(system=self, options=options or self.options())

    def summary(self, combatant: Any) -> dict[str, Any]:
        return dict(combatant.summary())

    def admit(self, fight: Any, combatant: Any, dice: Dice) -> list[Roll]:
        return list(fight.admit(combatant, dice))

    def simulator(self, fight: AnyFight, tactics: Tactics) -> Simulator:
        made: Simulator = (self.tactician or super().simulator)(fight, tactics)
        return made
