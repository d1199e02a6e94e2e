"""Throwing and shooting."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.body import RANDOM_PART
from coema_desktop.rules.coema.checks import fumbles, outcome_of
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, Projectile, Weapon, WeaponId
from coema_desktop.rules.coema.hands import draw, usable_weapon
from coema_desktop.rules.coema.initiative import count_blow
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import aiming
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.wounds import wound
from coema_desktop.rules.dice import Dice, Roll, concerning
from coema_desktop.rules.fields import LEFT_OPEN, Amount, is_left_open
from coema_desktop.rules.reach import cover_from, distance
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent

SHIELD_COVER = 5
HARMLESS_BEYOND = 40  # metres

Aim = Part | Literal["random"]


def random_part(dice: Dice, roller: str, victim: str = "") -> Part:
    """`victim` tells the dice apart, where an action strikes several."""
    if victim:
        return RANDOM_PART[dice.roll(10, roller, concerning("part", victim))]
    return RANDOM_PART[dice.roll(10, roller, "part")]


def throwing_range(thrower: Figure) -> int:
    """In metres. A throw at anything further falls short."""
    return thrower.characteristic("FOR").total


class Mark(NamedTuple):
    """One part as a missile meets it."""

    bonus: Breakdown
    lets_through: Fraction


class Impact(NamedTuple):
    outcome: str
    part: Part
    roll: Roll
    face: int
    damage: int


class Flight(NamedTuple):
    """A throw or a shot, before its dice."""

    by: str
    thrown: bool
    aim: Aim
    marks: dict[Part, Mark]
    goal: float  # FOR for a throw, the distance for a shot
    skill: int
    falls_short: bool = False  # so no die is rolled

    def resolve(self, dice: Dice) -> Impact:
        part = random_part(dice, self.by) if self.aim == "random" else self.aim
        bonus, through = self.marks[part]
        if self.thrown:
            face, luck = dice.roll(10, self.by, "damage"), dice.boost()
            other, luck = dice.roll(10, self.by, "throw"), -luck - dice.boost()
            faces = ((10, face), (10, other))
        else:
            other, luck = dice.roll(20, self.by, "shoot"), dice.boost()
            face, luck = dice.roll(10, self.by, "damage"), luck + dice.boost()
            faces = ((20, other), (10, face))
        terms = (*bonus.terms, Term("luck", luck)) if luck else bonus.terms
        total = face + other + bonus.total + luck
        fumbled = not self.thrown and fumbles(dice, self.by, face, self.skill)
        roll = Roll(self.by, "throw" if self.thrown else "shoot", faces, terms, total, self.goal, fumbled)
        outcome = ("success" if total <= self.goal else "failure") if self.thrown else outcome_of(roll)
        damage = face * through.numerator // through.denominator if outcome == "success" else 0
        return Impact(outcome, part, roll, face, damage)


@dataclass(frozen=True, kw_only=True)
class Missile(Action):
    by: str
    on: str
    weapon: WeaponId
    distance: Amount | None = None  # by default, the field's
    aim: Aim = "random"
    cover: int = LEFT_OPEN  # by default, the target's on the field
    shielded: bool = False
    modifier: int = 0

    @abstractmethod
    def prepare(self, fight: CoemaFight) -> Flight: ...

    def metres(self, fight: CoemaFight) -> float:
        metres = distance(fight[self.by], fight[self.on]) if self.distance is None else self.distance
        if metres is None:
            raise Forbidden("“distance” is missing, and the two are not both on the field")
        return metres

    def marks(self, fight: CoemaFight, skill: Term, weapon: Weapon, kind: Projectile) -> dict[Part, Mark]:
        attacker, target = fight[self.by], opponent(fight, self.on, self.by)
        helps = [skill, Term("magic", weapon.bonus), *attacker.circumstances("attack", self.modifier)]
        helps += [Term("cover", -(cover_from(attacker, target) if is_left_open(self.cover) else self.cover))]
        helps += [Term("shield", -SHIELD_COVER if self.shielded and target.shield_bonus else 0)]
        sign = -1 if kind == "thrown" else 1  # a throw has to roll low
        marks = {}
        for part in PARTS if self.aim == "random" else (self.aim,):
            armour, material = target.armour_term(part), target.sheet.armour.get(part)
            terms = [*helps, Term(armour.source, -armour.amount)]
            if self.aim != "random":
                terms.append(aiming(part))
            bonus = add_up(*(Term(source, sign * amount) for source, amount in terms))
            marks[part] = Mark(bonus, ARMOURS[material].lets_through[kind] if material else Fraction(1))
        return marks

    def strike(self, fight: CoemaFight, flight: Flight, dice: Dice) -> Result:
        impact, target = flight.resolve(dice), fight[self.on]
        result = Result(impact.outcome, impact.damage, f"part:{impact.part}", [impact.roll])
        through = flight.marks[impact.part].lets_through
        if impact.outcome == "success" and through < 1:
            result.events.append(
                event(
                    "through_armour",
                    self.on,
                    face=impact.face,
                    material=target.sheet.armour[impact.part],
                    ratio=str(through),
                    points=impact.damage,
                )
            )
        result.events += wound(target, impact.part, impact.damage)
        return result


@dataclass(frozen=True, kw_only=True)
class Throw(Missile):
    do: ClassVar[str] = "throw"

    def farthest(self, fight: CoemaFight) -> int:
        return throwing_range(fight[self.by])

    def prepare(self, fight: CoemaFight) -> Flight:
        thrower = actor(fight, self.by)
        weapon = usable_weapon(thrower, self.weapon)
        if not weapon.throwable:
            raise Forbidden("{weapon}: not made for throwing", weapon=self.weapon)
        skill = thrower.skill_term("thrown")
        marks = self.marks(fight, skill, weapon, "thrown")
        strength = thrower.characteristic("FOR").total
        falls_short = self.metres(fight) > throwing_range(thrower)
        return Flight(self.by, True, self.aim, marks, strength, skill.amount, falls_short)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        flight, thrower = self.prepare(fight), fight[self.by]
        if flight.falls_short:
            result = Result("failure", events=[event("falls_short", self.by, metres=throwing_range(thrower))])
        else:
            result = self.strike(fight, flight, dice)
        if fight.options.track_gear:
            thrower.thrown += (self.weapon,)
        count_blow(fight, thrower, fight[self.on])
        return result


@dataclass(frozen=True, kw_only=True)
class Shoot(Missile):
    do: ClassVar[str] = "shoot"

    def farthest(self, fight: CoemaFight) -> int:
        return HARMLESS_BEYOND

    def prepare(self, fight: CoemaFight) -> Flight:
        shooter = actor(fight, self.by)
        weapon = usable_weapon(shooter, self.weapon)
        if weapon.category not in ("light_missile", "heavy_missile"):
            raise Forbidden("{weapon}: not a missile weapon", weapon=self.weapon)
        if _lacks_ammunition(fight, shooter, weapon):
            raise Forbidden("{who} has no ammunition left", who=self.by)
        skill = shooter.skill_term("missile")
        kind: Projectile = "light_missile" if weapon.category == "light_missile" else "heavy_missile"
        marks = self.marks(fight, skill, weapon, kind)
        return Flight(self.by, False, self.aim, marks, self.metres(fight), skill.amount)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result, shooter = self.strike(fight, self.prepare(fight), dice), fight[self.by]
        if self.metres(fight) > HARMLESS_BEYOND:
            result.events.insert(0, event("too_far", self.by, metres=HARMLESS_BEYOND))
        if fight.options.track_gear:
            result.events[:0] = _spend_missile(fight, shooter, shooter.sheet.known_weapons[self.weapon])
        count_blow(fight, shooter, fight[self.on])
        return result


def can_shoot(fight: CoemaFight, shooter: Figure, weapon: Weapon) -> bool:
    return shooter.can_wield(weapon) and not _lacks_ammunition(fight, shooter, weapon)


def _lacks_ammunition(fight: CoemaFight, shooter: Figure, weapon: Weapon) -> bool:
    return fight.options.track_gear and not is_hurled(weapon) and missiles_left(shooter) == 0


def is_hurled(weapon: Weapon) -> bool:
    return "javelin" in (weapon.name, weapon.like)


def _quivers(figure: Figure) -> list[tuple[Item, int]]:
    ammunition = (item for item in figure.sheet.items if item.kind == "ammunition")
    return [(item, max(0, item.count - figure.missiles_spent.get(item.name, 0))) for item in ammunition]


def missiles_left(figure: Figure) -> int | None:
    """None for a sheet that lists no ammunition: nobody is counting."""
    quivers = _quivers(figure)
    return sum(left for _item, left in quivers) if quivers else None


def _spend_missile(fight: CoemaFight, shooter: Figure, weapon: Weapon) -> list[Event]:
    if is_hurled(weapon):
        shooter.thrown += (weapon.name,)
        return []
    if quiver := next((item.name for item, left in _quivers(shooter) if left), None):
        shooter.missiles_spent[quiver] = shooter.missiles_spent.get(quiver, 0) + 1
    return draw(fight, shooter, weapon)
