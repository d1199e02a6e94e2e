"""Weapons, fangs and claws, hand to hand."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.body import AIMING
from coema_desktop.rules.coema.checks import skill_roll
from coema_desktop.rules.coema.defence import Defence, Guard, prepare_guard
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import SHIELD_POINTS, STRIKES, Strike, WeaponId
from coema_desktop.rules.coema.hands import draw, usable_weapon
from coema_desktop.rules.coema.initiative import count_blow
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.wounds import table_points, wound
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fields import Count
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent


class Exchange(NamedTuple):
    """A blow, after its dice."""

    outcome: str
    attack: Roll
    defence: Roll | None = None
    points: int = 0  # from the wound table
    absorbed: int = 0  # by a shield
    damage: int = 0


class Blow(NamedTuple):
    """A blow, before its dice. It holds all that decides it, and can be hashed."""

    by: str
    purpose: str
    aim: Part
    bonus: Breakdown
    guard: Guard
    raw: bool
    strike: Strike | None = None
    skill: int | None = None  # the whole skill, which a fumble is rolled against
    held_back: int = 0

    def resolve(self, dice: Dice) -> Exchange:
        attack = skill_roll(dice, self.by, self.purpose, self.bonus, self.skill)
        if attack.fumbled:
            return Exchange("fumble", attack)
        defence = self.guard.resolve(dice)
        difference = attack.total - defence.total
        if difference <= 0:
            return Exchange("failure", attack, defence)
        points = table_points(difference, self.raw)
        dealt = max(0, points + (STRIKES[self.strike].damage if self.strike else 0))
        absorbed = min(dealt, self.guard.shield_left)
        return Exchange("success", attack, defence, points, absorbed, dealt - absorbed)

    def apply(self, target: Figure, exchange: Exchange) -> list[Event]:
        if exchange.defence and self.guard.share is not None:
            target.parries[self.by] = self.guard.share
        return land(target, self.aim, exchange.absorbed, exchange.damage)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        target = fight[self.guard.by]
        exchange = self.resolve(dice)
        result = Result(exchange.outcome, exchange.damage, f"part:{self.aim}", [exchange.attack])
        if exchange.defence:
            result.rolls.append(exchange.defence)
            difference = exchange.attack.total - exchange.defence.total
            result.events.append(difference_event(target, difference, exchange.points, self.strike))
        result.events += self.apply(target, exchange)
        count_blow(fight, fight[self.by], target, self.held_back)
        return result


def land(target: Figure, aim: Part, absorbed: int, damage: int) -> list[Event]:
    events = []
    if absorbed:
        target.shield_damage += absorbed
        events.append(event("shield_hit", target.id, points=absorbed))
        if target.shield_damage >= SHIELD_POINTS:
            events.append(event("shield_broken", target.id))
    return events + wound(target, aim, damage)


def difference_event(target: Figure, difference: int, points: int, strike: Strike | None = None) -> Event:
    """The arithmetic from two totals to damage."""
    if difference <= 0:
        return event("no_difference", target.id, difference=difference)
    if strike and (bonus := STRIKES[strike].damage):
        return event(
            "strike_difference", target.id, difference=difference, points=points, strike=strike, bonus=bonus
        )
    return event("difference", target.id, difference=difference, points=points)


def aiming(part: Part) -> Term:
    return Term("aim", AIMING[part])


@dataclass(frozen=True, kw_only=True)
class Attack(Action):
    """The keys that every blow against a chosen defence has."""

    by: str
    on: str
    aim: Part = "torso"
    defence: Defence | None = None
    parry_points: Count | None = None
    modifier: int = 0
    defence_modifier: int = 0

    def guard(self, fight: CoemaFight, fangs: bool = False) -> Guard:
        return prepare_guard(
            fight,
            opponent(fight, self.on, self.by),
            self.by,
            self.aim,
            self.defence,
            parry_points=self.parry_points,
            modifier=self.defence_modifier,
            fangs=fangs,
        )


@dataclass(frozen=True, kw_only=True)
class Melee(Attack):
    do: ClassVar[str] = "melee"
    weapon: WeaponId
    strike: Strike | None = None
    points: Count | None = None

    def prepare(self, fight: CoemaFight) -> Blow:
        attacker = actor(fight, self.by)
        weapon = usable_weapon(attacker, self.weapon)
        if not weapon.is_melee or not weapon.strikes:
            raise Forbidden("{weapon}: not a melee weapon", weapon=self.weapon)
        strike = self.strike or weapon.strikes[0]
        if strike not in weapon.strikes:
            raise Forbidden("{weapon} has no such strike: {strike}", weapon=self.weapon, strike=strike)
        skill = attacker.skill(weapon.skill).total
        points = skill if self.points is None else min(self.points, skill)
        bonus = add_up(
            Term(f"skill:{weapon.skill}", points),
            Term("magic", weapon.bonus),
            Term(f"strike:{strike}", STRIKES[strike].to_hit),
            aiming(self.aim),
            *attacker.circumstances("attack", self.modifier),
        )
        guard, raw = self.guard(fight), fight.options.raw_damage
        return Blow(self.by, strike, self.aim, bonus, guard, raw, strike, skill, skill - points)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        return self.deliver(fight, self.prepare(fight), dice)

    def deliver(self, fight: CoemaFight, blow: Blow, dice: Dice) -> Result:
        result, attacker = blow.play(fight, dice), fight[self.by]
        result.events[:0] = draw(fight, attacker, attacker.sheet.known_weapons[self.weapon])
        return result


@dataclass(frozen=True, kw_only=True)
class Rend(Attack):
    do: ClassVar[str] = "rend"

    def prepare(self, fight: CoemaFight) -> Blow:
        tags = ("movement",) if fight.options.wounds_weaken_bare else None
        bonus = bare_attack(actor(fight, self.by), self.aim, self.modifier, tags)
        return Blow(self.by, "rend", self.aim, bonus, self.guard(fight, fangs=True), fight.options.raw_damage)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        return self.prepare(fight).play(fight, dice)


def bare_attack(attacker: Figure, aim: Part, modifier: int, tags: tuple[str, ...] | None = None) -> Breakdown:
    """Fangs, claws and fists all strike with FOR, which wounds weaken like a skill with `tags`."""
    return add_up(*attacker.strength_terms(tags), aiming(aim), *attacker.circumstances("attack", modifier))
