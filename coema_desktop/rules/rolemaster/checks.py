"""A manoeuvre outside a fight. The tutorial leaves its result to the master, so the goal is ours."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import ClassVar

from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.rolemaster.attacks import OPEN_ENDED, SIDES, open_ended, summed
from coema_desktop.rules.rolemaster.rounds import Battle
from coema_desktop.rules.turns import actor

USUAL_GOAL = 101


@dataclass(frozen=True, kw_only=True)
class Check(Action):
    do: ClassVar[str] = "check"
    by: str
    skill: Term
    goal: int = USUAL_GOAL
    modifier: int = 0

    def prepare(self, fight: Battle) -> Breakdown:
        skill = [self.skill] if self.skill.amount else []
        return add_up(*skill, *actor(fight, self.by).manoeuvre_terms(), Term("modifier", self.modifier))

    def play(self, fight: Battle, dice: Dice) -> Result:
        roll = summed(
            self.by, "manoeuvre", open_ended(dice, self.by, "manoeuvre", LARGEST), self.prepare(fight)
        )
        return Result("success" if roll.total >= self.goal else "failure", rolls=[roll])

    def chance(self, fight: Battle) -> Fraction:
        return _at_least(self.goal - self.prepare(fight).total)


@cache
def _at_least(needed: int) -> Fraction:
    """The chance that an open-ended d100 comes to so much."""
    if needed <= 1:
        return Fraction(1)
    rolled_on = sum(_at_least(needed - face) for face in range(OPEN_ENDED, SIDES + 1))
    return Fraction(max(0, OPEN_ENDED - needed) + rolled_on, SIDES)
