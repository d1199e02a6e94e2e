"""Checks, and the fumble that any skill roll risks."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import unknown
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.skills import SKILLS, SkillId
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.fields import Known
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent

DIFFICULTIES = {"easy": 6, "normal": 11, "hard": 16, "very_hard": 21, "insane": 26}
UNSKILLED_PENALTY = 5

SkillOrCharacteristic = Annotated[str, Known((*CHARACTERISTICS, *SKILLS))]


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


class Contest(NamedTuple):
    """An opposed check. The opponent rolls second, and that total is the difficulty."""

    by: str
    bonus: Breakdown
    skill: int | None
    on: str
    against: Breakdown
    their_skill: int | None

    def resolve(self, dice: Dice) -> list[Roll]:
        own = skill_roll(dice, self.by, "check", self.bonus, self.skill)
        if own.fumbled:
            return [own]
        other = skill_roll(dice, self.on, "oppose", self.against, self.their_skill)
        return [own if other.fumbled else own._replace(goal=other.total), other]


@dataclass(frozen=True, kw_only=True)
class Check(Action):
    do: ClassVar[str] = "check"
    by: str
    skill: SkillId | None = None
    characteristic: Characteristic | None = None
    difficulty: int | None = None
    unskilled: bool = False  # a characteristic stands in for a missing skill
    modifier: int = 0
    on: str = ""
    against: SkillOrCharacteristic | None = None
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Trial | Contest:
        figure = actor(fight, self.by)
        if self.skill and not self.characteristic:
            require_skill(figure, self.skill)
            base = figure.skill_term(self.skill)
        elif self.characteristic and not self.skill:
            base = figure.characteristic_term(self.characteristic)
        else:
            raise Forbidden("A check takes either a skill or a characteristic")
        bonus = add_up(base, *figure.circumstances("all", self.modifier))
        skill, harder = base.amount if self.skill else None, UNSKILLED_PENALTY if self.unskilled else 0
        if self.on and self.against and self.difficulty is None:
            return Contest(self.by, bonus, skill, self.on, *self._opposition(fight, self.against, harder))
        if self.on or self.against or self.difficulty is None:
            raise Forbidden("A check takes either a “difficulty”, or both “on” and “against”")
        return Trial(self.by, bonus, skill, self.difficulty + harder)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        plan = self.prepare(fight)
        rolls = plan.resolve(dice) if isinstance(plan, Contest) else [plan.resolve(dice)]
        events = [event("opponent_fumbles", roll.roller) for roll in rolls[1:] if roll.fumbled]
        return Result(outcome_of(rolls[0]), subject=rolls[0].terms[0].source, rolls=rolls, events=events)

    def _opposition(self, fight: CoemaFight, against: str, harder: int) -> tuple[Breakdown, int | None]:
        other = opponent(fight, self.on, self.by)
        if other.status in ("unconscious", "dead"):
            raise Forbidden("{who} is in no state to act", who=other.id)
        innate = next((name for name in CHARACTERISTICS if name == against), None)
        if not innate:
            require_skill(other, against)
        base = other.characteristic_term(innate) if innate else other.skill_term(against)
        terms = (base, *other.circumstances("all", self.defence_modifier), Term("unskilled", harder))
        return add_up(*terms), None if innate else base.amount
