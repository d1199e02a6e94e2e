"""Damage that no attack roll brings: a spell's, or the narrator's. It is lessened as a weapon's is."""

from dataclasses import dataclass

from coema_desktop.rules.action import Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform import overrides
from coema_desktop.rules.freeform.character import same
from coema_desktop.rules.kairon.character import DamageType, Fighter


def affinities(target: Fighter, type: str) -> tuple[bool, bool]:
    """Whether it resists that type, and whether it is weak to it."""
    resists = any(same(type, each) for each in target.sheet.resistances)
    return resists, any(same(type, each) for each in target.sheet.weaknesses)


def reckon(result: Result, by: str, on: str, damage: Breakdown, resisted: bool, doubled: bool) -> None:
    """Puts into `result` what is left after a resistance and a weakness."""
    points = max(0, damage.total)
    result.rolls.append(Roll(by, "damage", (), damage.terms, points))
    if resisted:
        points //= 2
        result.events.append(event("resistance", on))
    if doubled:
        points *= 2
        result.events.append(event("weakness", on))
    result.damage = points


def harm(by: str, target: Fighter, points: int, type: str, ignores_defence: bool) -> Result:
    result = Result()
    source = f"type:{type}" if type else "damage"
    damage = add_up(Term(source, points), Term("defence", 0 if ignores_defence else -target.defence))
    reckon(result, by, target.id, damage, *affinities(target, type))
    result.events += target.lose(result.damage)
    return result


@dataclass(frozen=True, kw_only=True)
class Wound(overrides.Wound):
    """With no `type`, the points are simply lost."""

    type: DamageType = ""
    ignores_defence: bool = False

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        if self.type:
            return harm(self.on, fight[self.on], self.points, self.type, self.ignores_defence)
        return super().play(fight, dice)
