"""Checks, and the fumble that any skill roll risks."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.breakdown import Breakdown, add_up
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.character import unknown
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.skills import SkillId
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor

DIFFICULTIES = {"easy": 6, "normal": 11, "hard": 16, "very_hard": 21, "insane": 26}
UNSKILLED_PENALTY = 5


def fumbles(dice: Dice, roller: str, face: int, skill: int | None) -> bool:
    """`skill` is the whole skill, or None for a roll that cannot be fumbled."""
    return face == 1 and skill is not None and dice.above(20, skill, roller, "fumble")


def skill_roll(
    dice: Dice, roller: str, purpose: str, bonus: Breakdown, skill: int | None, goal: int | None = None
) -> Roll:
    roll = roll_total(dice, roller, purpose, bonus, goal)
    return roll._replace(fumbled=True) if fumbles(dice, roller, roll.faces[0][1], skill) else roll


def outcome_of(roll: Roll) -> str:
    """For a roll that has to reach its goal."""
    if roll.fumbled:
        return "fumble"
    return "success" if roll.goal is None or roll.total >= roll.goal else "failure"


def require_skill(figure: Figure, skill: str) -> None:
    known = figure.sheet.known_skills
    if skill not in known:
        raise unknown("skill", skill, known)
    if skill == "spellcasting" and figure.sheet.rank(skill).total <= 0:
        raise Forbidden("{who} has no rank in spellcasting", who=figure.id)


class Trial(NamedTuple):
    by: str
    bonus: Breakdown
    skill: int | None
    difficulty: int

    def resolve(self, dice: Dice) -> Roll:
        return skill_roll(dice, self.by, "check", self.bonus, self.skill, self.difficulty)


@dataclass(frozen=True, kw_only=True)
class Check(Action):
    do: ClassVar[str] = "check"
    by: str
    skill: SkillId | None = None
    characteristic: Characteristic | None = None
    difficulty: int
    unskilled: bool = False  # a characteristic stands in for a missing skill
    modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Trial:
        figure = actor(fight, self.by)
        if self.skill and not self.characteristic:
            require_skill(figure, self.skill)
            base = figure.skill_term(self.skill)
        elif self.characteristic and not self.skill:
            base = figure.characteristic_term(self.characteristic)
        else:
            raise Forbidden("A check takes either a skill or a characteristic")
        bonus = add_up(base, *figure.circumstances("all", self.modifier))
        difficulty = self.difficulty + UNSKILLED_PENALTY * self.unskilled
        return Trial(self.by, bonus, base.amount if self.skill else None, difficulty)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        roll = self.prepare(fight).resolve(dice)
        return Result(outcome_of(roll), subject=roll.terms[0].source, rolls=[roll])
