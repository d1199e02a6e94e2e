"""The master's word on hit points and state."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import FreeformCombatant, Status
from coema_desktop.rules.refusal import Forbidden


def patient(fight: AnyFight, id: str) -> FreeformCombatant[Any]:
    combatant: FreeformCombatant[Any] = fight[id]
    if combatant.status == "dead":
        raise Forbidden("The dead do not heal")
    return combatant


def heal(fight: AnyFight, id: str, points: int, dice: Dice) -> Result:
    """Whoever gets up again has a place in the order."""
    result = Result(events=fight[id].recover(points))
    if fight.round and fight[id].takes_turns and id not in fight.order:
        result.rolls += fight.system.admit(fight, fight[id], dice)
    return result


@dataclass(frozen=True, kw_only=True)
class Wound(Action):
    do: ClassVar[str] = "wound"
    on: str
    points: Count

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        return Result(damage=self.points, events=fight[self.on].lose(self.points))


@dataclass(frozen=True, kw_only=True)
class Heal(Action):
    do: ClassVar[str] = "heal"
    on: str
    points: Count

    def prepare(self, fight: AnyFight) -> None:
        patient(fight, self.on)

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        self.prepare(fight)
        return heal(fight, self.on, self.points, dice)


@dataclass(frozen=True, kw_only=True)
class SetStatus(Action):
    """One who is made able with no points left gets one."""

    do: ClassVar[str] = "status"
    on: str
    status: Status

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        combatant = fight[self.on]
        sheet = replace(combatant.sheet, dead=self.status == "dead")
        if self.status == "able":
            combatant.sheet = sheet
            return heal(fight, self.on, int(not sheet.left), dice)
        combatant.sheet = replace(sheet, lost=sheet.hp)
        return Result(events=[event("dies" if sheet.dead else "falls", self.on)])


ACTIONS: tuple[type[Action], ...] = (Wound, Heal, SetStatus)
