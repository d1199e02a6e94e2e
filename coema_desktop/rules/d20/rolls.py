"""Checks, jumps and opposed rolls. Whoever acts wins a tie."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, get_args

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.d20.character import Characteristic, Duellist
from coema_desktop.rules.d20.turns import Deed, Duel, conclude, free_actor
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.fight import Scope
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent

SIDES = 20
JUMP_DIVISOR = 8
DIFFICULTIES = {"routine": 5, "standard": 10, "complex": 15, "daring": 20, "superhuman": 25}

Footwork = Literal["close", "back", "circle"]
FOOTWORK: tuple[Footwork, ...] = get_args(Footwork)


def d20(dice: Dice, roller: str, purpose: str, bonus: Breakdown, goal: int | None = None) -> Roll:
    return roll_total(dice, roller, purpose, bonus, goal, SIDES)


def verdict(won: bool) -> str:
    return "success" if won else "failure"


def doubled(roll: Roll) -> Roll:
    """As a defensive stance counts it."""
    face = roll.faces[0][1]
    return roll._replace(terms=(Term("doubled", face), *roll.terms), total=roll.total + face)


def after_power(caster: Duellist, kept_up: bool) -> list[Event]:
    caster.mark("spent")
    if not kept_up:
        return [event("spent", caster.id)]
    caster.mark("sustaining")
    return [event("spent", caster.id), event("sustains", caster.id)]


class Contest(NamedTuple):
    by: str
    on: str
    bonus: Breakdown
    against: Breakdown

    def roll(self, dice: Dice, purpose: str, answer: str = "defence") -> tuple[bool, list[Roll]]:
        own, other = d20(dice, self.by, purpose, self.bonus), d20(dice, self.on, answer, self.against)
        return own.total >= other.total, [own, other]


class AgainstStance(Contest):
    def roll(self, dice: Dice, purpose: str, answer: str = "defence") -> tuple[bool, list[Roll]]:
        own, other = super().roll(dice, purpose, answer)[1]
        other = doubled(other)
        return own.total >= other.total, [own, other]


class Trial(NamedTuple):
    characteristic: Characteristic
    bonus: Breakdown
    difficulty: int | None = None


@dataclass(frozen=True, kw_only=True)
class Attempt(Deed):
    """A deed with a roll."""

    skill: str = ""
    item: str = ""  # something carried, for its bonus
    modifier: int = 0

    def bonus(self, duellist: Duellist, characteristic: Characteristic, scope: Scope = "all") -> Breakdown:
        return duellist.bonus(characteristic, scope, self.skill, self.item, self.modifier)


@dataclass(frozen=True, kw_only=True)
class Opposed(Attempt):
    on: str
    defence_skill: str = ""
    defence_item: str = ""
    defence_modifier: int = 0

    def answer(self, fight: Duel, characteristic: Characteristic) -> Breakdown:
        other = opponent(fight, self.on, self.by)
        return other.bonus(
            characteristic, "defence", self.defence_skill, self.defence_item, self.defence_modifier
        )

    def contest(
        self, fight: Duel, own: Characteristic, other: Characteristic, scope: Scope = "all"
    ) -> Contest:
        return Contest(self.by, self.on, self.bonus(fight[self.by], own, scope), self.answer(fight, other))


@dataclass(frozen=True, kw_only=True)
class Check(Attempt):
    do: ClassVar[str] = "check"
    characteristic: Characteristic | None = None
    difficulty: int = DIFFICULTIES["standard"]
    footwork: Footwork | None = None  # closing in, backing off or circling: a roll of speed
    supernatural: bool = False  # a power with no target: a roll of soul, at its usual cost
    sustain: bool = False
    on: str = ""  # an opponent, whose roll takes the difficulty's place
    against: Characteristic | None = None
    defence_skill: str = ""
    defence_item: str = ""
    defence_modifier: int = 0

    def prepare(self, fight: Duel) -> Trial | Contest:
        duellist = free_actor(fight, self.by)
        if self.supernatural and self.on:
            raise Forbidden("A power with a target is an attack")
        characteristic = "soul" if self.supernatural else "speed" if self.footwork else self.characteristic
        if not characteristic and not self.skill:
            raise Forbidden("A check needs a skill or a characteristic")
        characteristic = characteristic or duellist.skill(self.skill)[1].characteristic
        bonus = self.bonus(duellist, characteristic)
        if self.on or self.against or self.defence_skill:
            return Contest(self.by, self.on, bonus, self._opposition(fight))
        return Trial(characteristic, bonus, self.difficulty)

    def play(self, fight: Duel, dice: Dice) -> Result:
        plan = self.prepare(fight)
        if isinstance(plan, Contest):
            won, rolls = plan.roll(dice, "check", "oppose")
        else:
            rolls = [d20(dice, self.by, "check", plan.bonus, self.difficulty)]
            won = rolls[0].total >= self.difficulty
        conclude(fight, fight[self.by])
        subject = f"footwork:{self.footwork}" if self.footwork else ""
        events = after_power(fight[self.by], self.sustain and won) if self.supernatural else []
        if self.supernatural:
            events.insert(0, event("power_works" if won else "power_fails", self.by))
        return Result(verdict(won), subject=subject, rolls=rolls, events=events)

    def _opposition(self, fight: Duel) -> Breakdown:
        if not self.on or not (self.against or self.defence_skill):
            raise Forbidden("An opposed check takes “on”, with “against” or “defence_skill”")
        other = opponent(fight, self.on, self.by)
        against = self.against or other.skill(self.defence_skill)[1].characteristic
        return other.bonus(against, "all", self.defence_skill, self.defence_item, self.defence_modifier)


@dataclass(frozen=True, kw_only=True)
class Jump(Attempt):
    do: ClassVar[str] = "jump"

    def prepare(self, fight: Duel) -> Trial:
        return Trial("speed", self.bonus(free_actor(fight, self.by), "speed"))

    def play(self, fight: Duel, dice: Dice) -> Result:
        roll = d20(dice, self.by, "jump", self.prepare(fight).bonus)
        conclude(fight, fight[self.by])
        metres = max(0, roll.total) / JUMP_DIVISOR
        return Result(
            rolls=[roll], events=[event("jumps", self.by, metres=metres)], figures={"metres": metres}
        )


@dataclass(frozen=True, kw_only=True)
class Escape(Opposed):
    do: ClassVar[str] = "escape"

    def prepare(self, fight: Duel) -> Contest:
        duellist = actor(fight, self.by)
        if "pinned" not in duellist.marks:
            raise Forbidden("{who} is not pinned", who=self.by)
        if duellist.holders and fight[self.on].id not in duellist.holders:
            raise Forbidden("It is not {other} who holds {who}", who=self.by, other=self.on)
        return self.contest(fight, "power", "power")

    def play(self, fight: Duel, dice: Dice) -> Result:
        won, rolls = self.prepare(fight).roll(dice, "escape", "hold")
        conclude(fight, fight[self.by])
        fight[self.by].mark("pinned", not won)
        return Result(verdict(won), rolls=rolls, events=[event("escapes", self.by)] if won else [])


@dataclass(frozen=True, kw_only=True)
class Flee(Opposed):
    do: ClassVar[str] = "flee"
    leaves: bool = False  # a success takes it out of the fight

    def prepare(self, fight: Duel) -> Contest:
        free_actor(fight, self.by)
        return self.contest(fight, "speed", "speed")

    def play(self, fight: Duel, dice: Dice) -> Result:
        won, rolls = self.prepare(fight).roll(dice, "flight", "pursuit")
        conclude(fight, fight[self.by])
        if won and self.leaves:
            fight[self.by].stance = "fled"
        return Result(verdict(won), rolls=rolls, events=[event("fled", self.by)] if won else [])


@dataclass(frozen=True, kw_only=True)
class Pursue(Opposed):
    do: ClassVar[str] = "pursue"

    def prepare(self, fight: Duel) -> Contest:
        free_actor(fight, self.by)
        return self.contest(fight, "speed", "speed")

    def play(self, fight: Duel, dice: Dice) -> Result:
        won, rolls = self.prepare(fight).roll(dice, "pursuit", "flight")
        conclude(fight, fight[self.by])
        quarry = fight[self.on]
        if won and quarry.stance == "fled":
            quarry.stance = "fighting"
            if fight.round and quarry.id not in fight.order:
                fight.admit(quarry, dice)
        events = [event("catches", self.by, other=self.on)] if won else []
        return Result(verdict(won), rolls=rolls, events=events)
