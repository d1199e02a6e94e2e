"""The ritual, the casting roll and the control roll."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, add_up
from coema_desktop.rules.coema.character import unknown
from coema_desktop.rules.coema.checks import outcome_of, require_skill, skill_roll
from coema_desktop.rules.coema.effects import Release, aim_spell
from coema_desktop.rules.coema.figure import Figure, Ritual
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import Spell, SpellDifficulty, SpellId, spell_power
from coema_desktop.rules.coema.wounds import die, drain, faint
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.field import Point
from coema_desktop.rules.fields import Count
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor


class Attempt(NamedTuple):
    """A casting, after its two rolls."""

    outcome: str
    cast: Roll
    control: Roll
    margin: int
    controlled: bool
    cost: int  # in VOL


class Casting(NamedTuple):
    """A casting, before its dice. Scrolls, potions and summonings begin with one too."""

    by: str
    bonus: Breakdown
    skill: int
    will: Breakdown
    difficulty: int
    skipped: int

    def resolve(self, dice: Dice) -> Attempt:
        cast = skill_roll(dice, self.by, "cast", self.bonus, self.skill, self.difficulty)
        control = roll_total(dice, self.by, "control", self.will, self.difficulty + self.skipped, sides=20)
        outcome, controlled = outcome_of(cast), outcome_of(control) == "success"
        cost = 1 if controlled else 2 if outcome == "success" else spell_power(self.difficulty)
        return Attempt(outcome, cast, control, cast.total - self.difficulty, controlled, cost)

    def play(self, fight: CoemaFight, dice: Dice) -> tuple[Result, Attempt]:
        attempt, mage = self.resolve(dice), fight[self.by]
        mage.ritual = None
        fight.end_turn(self.by)
        events = pay_for(fight, mage, attempt)
        return Result(attempt.outcome, rolls=[attempt.cast, attempt.control], events=events), attempt


def prepare_casting(
    mage: Figure, difficulty: int, skipped: int = 0, modifier: int = 0, control_modifier: int = 0
) -> Casting:
    require_skill(mage, "spellcasting")
    skill = mage.skill_term("spellcasting")
    bonus = add_up(skill, *mage.circumstances("all", modifier))
    will = add_up(mage.characteristic_term("VOL"), *mage.circumstances("all", control_modifier))
    return Casting(mage.id, bonus, skill.amount, will, difficulty, skipped)


def pay_for(fight: CoemaFight, mage: Figure, attempt: Attempt) -> list[Event]:
    cost, events = attempt.cost, []
    if not attempt.controlled:
        events.append(event("control_lost", mage.id))
        for other in fight.combatants.values():
            if other.able and other.bond and (other.bond.mage, other.bond.duty) == (mage.id, "absorb"):
                cost, absorbed = drain(other, "VOL", cost)
                events += absorbed
    overflow, drained = drain(mage, "VOL", cost)
    events += drained + drain(mage, "INT", overflow)[1]
    if overflow and not mage.undrained("INT"):
        return events + die(mage)
    return events + faint(mage) if cost and not mage.undrained("VOL") else events


def known_spell(mage: Figure, name: str, difficulty: int | None) -> tuple[Spell, int]:
    """A spell on the mage's sheet, and the difficulty at which it is to be cast."""
    known = mage.sheet.known_spells
    if name not in known:
        raise unknown("spell", name, known)
    if name not in mage.sheet.spells:
        raise Forbidden("{who} does not know this spell: {spell}", who=mage.id, spell=name)
    spell = known[name]
    if difficulty is not None and difficulty < spell.difficulty:
        raise Forbidden("{spell} needs difficulty {least} or more", spell=name, least=spell.difficulty)
    return spell, difficulty or spell.difficulty


@dataclass(frozen=True, kw_only=True)
class Cast(Action):
    do: ClassVar[str] = "cast"
    by: str
    on: tuple[str, ...] = ()
    at: Point | None = None
    spell: SpellId
    difficulty: SpellDifficulty | None = None
    rounds_skipped: Count = 0
    heal: dict[Part, Count] | None = None
    modifier: int = 0
    control_modifier: int = 0
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> tuple[Casting, Release]:
        mage = actor(fight, self.by)
        spell, difficulty = known_spell(mage, self.spell, self.difficulty)
        if self.rounds_skipped > (rounds := spell_power(difficulty)):
            raise Forbidden("More rounds are skipped than the ritual has ({rounds})", rounds=rounds)
        casting = prepare_casting(mage, difficulty, self.rounds_skipped, self.modifier, self.control_modifier)
        return casting, aim_spell(
            fight, self.by, spell, difficulty, self.on, self.heal, self.defence_modifier, self.at
        )

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        casting, release = self.prepare(fight)
        result, attempt = casting.play(fight, dice)
        result.subject = f"spell:{self.spell}"
        if attempt.outcome == "success":
            release.take_effect(fight, dice, attempt.margin, result)
        return result


@dataclass(frozen=True, kw_only=True)
class BeginRitual(Action):
    """Each new round then counts one round of it as done."""

    do: ClassVar[str] = "ritual"
    by: str
    spell: SpellId
    difficulty: SpellDifficulty | None = None
    at: Point | None = None

    def prepare(self, fight: CoemaFight) -> Ritual:
        mage = actor(fight, self.by)
        require_skill(mage, "spellcasting")
        return Ritual(self.spell, known_spell(mage, self.spell, self.difficulty)[1], at=self.at)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        ritual = fight[self.by].ritual = self.prepare(fight)
        fight[self.by].chanted = True
        fight.end_turn(self.by)
        rounds = spell_power(ritual.difficulty)
        return Result(events=[event("ritual_begun", self.by, spell=self.spell, rounds=rounds)])


@dataclass(frozen=True, kw_only=True)
class AbandonRitual(Action):
    do: ClassVar[str] = "abandon_ritual"
    by: str

    def prepare(self, fight: CoemaFight) -> None:
        if not fight[self.by].ritual:
            raise Forbidden("{who} has begun no ritual", who=self.by)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        fight[self.by].ritual = None
        return Result(events=[event("ritual_abandoned", self.by)])
