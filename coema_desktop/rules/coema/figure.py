"""A character in play: wounds, drain, and the present value of everything."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from coema_desktop.rules.body import Part, PartState
from coema_desktop.rules.breakdown import Breakdown, Factor, Term, add_up, scale
from coema_desktop.rules.coema.body import ARMS, LEGS, VITALS, Characteristic, Status, hurt_from
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, Weapon, load_penalty
from coema_desktop.rules.coema.spells import Element, spell_power
from coema_desktop.rules.field import Point
from coema_desktop.rules.fight import Combatant, Scope

HALF = Fraction(1, 2)
Duty = Literal["command", "absorb"]


@dataclass(frozen=True)
class Ritual:
    """A spell being prepared, with the rounds of ritual done so far."""

    spell: str
    difficulty: int
    done: int = 0
    at: Point | None = None  # where its area is meant to fall; with none, on the mage's target


@dataclass(frozen=True)
class Bond:
    """What ties an elemental to its mage."""

    mage: str
    element: Element
    duty: Duty
    words: int = 0  # of orders given so far


@dataclass(kw_only=True)
class Figure(Combatant[Character]):
    """`Figure.of(character)` gives any sheet's present values, in a fight or out of one."""

    # These go back to the sheet. `sheet` itself is kept fresh, so that each fact has one home.
    wounds: dict[Part, int] = field(default_factory=dict)
    severed: tuple[Part, ...] = ()
    drain: dict[Characteristic, int] = field(default_factory=dict)
    status: Status = "able"
    wakes_in: int = 0
    shield_damage: int = 0
    luck: int = 0

    # These last only as long as the fight.
    in_hand: str | None = None  # None is the first melee weapon, "" empty hands
    thrown: tuple[str, ...] = ()
    missiles_spent: dict[str, int] = field(default_factory=dict)  # by the item's name
    bleeding: dict[Part, int] = field(default_factory=dict)  # points lost each round
    held_by: str = ""
    squeezed: int = 0  # VOL lost to a grapple, which returns with freedom
    ritual: Ritual | None = None
    chanted: bool = False  # it has given this round's turn to its ritual
    asleep: bool = False  # unconscious by a spell, and by nothing else
    bond: Bond | None = None
    parries: dict[str, int] = field(default_factory=dict)  # this round's shares, by attacker
    first_blow: tuple[str, int] | None = None  # of a double action: its target, and the skill held back

    def take_sheet(self, sheet: Character) -> None:
        self.sheet = fresh(sheet)
        self.severed = sheet.severed
        lost = sheet.wounds | {part: sheet.hit_points[part] for part in sheet.severed}
        self.wounds = {part: min(n, sheet.hit_points[part]) for part, n in lost.items() if n}
        self.drain = {name: min(n, sheet.characteristics[name]) for name, n in sheet.drain.items() if n}
        self.wakes_in, self.shield_damage, self.luck = sheet.wakes_in, sheet.shield_damage, sheet.luck
        self.status = "dead" if self.mortally_wounded else sheet.status
        self.asleep = self.asleep and self.status == "unconscious"
        self.squeezed = min(self.squeezed, self.drain.get("VOL", 0))
        self.thrown = tuple(name for name in self.thrown if name in sheet.weapons)
        if self.in_hand and self.in_hand not in sheet.weapons:
            self.in_hand = None

    def present_sheet(self) -> Character:
        return replace(
            self.sheet,
            wounds=dict(self.wounds),
            severed=self.severed,
            drain=dict(self.drain),
            status=self.status,
            wakes_in=self.wakes_in,
            shield_damage=self.shield_damage,
            luck=self.luck,
        )

    @property
    def able(self) -> bool:
        return self.status == "able" and self.in_fight

    @property
    def takes_turns(self) -> bool:
        return self.status in ("able", "held") and self.in_fight

    @property
    def ritual_count(self) -> int:
        """The rounds given to its ritual, counting the present one once its turn has gone into it."""
        if self.ritual is None:
            return 0
        return min(self.ritual.done + self.chanted, spell_power(self.ritual.difficulty))

    def spend_luck(self, points: int) -> int:
        paid = min(points, self.luck)
        self.luck -= paid
        return paid

    def points(self, part: Part) -> int:
        return self.sheet.hit_points[part] - self.wounds.get(part, 0)

    @property
    def mortally_wounded(self) -> bool:
        return any(part in self.wounds and not self.points(part) for part in VITALS)

    def is_hurt(self, *parts: Part) -> bool:
        """Whether any of these parts is."""
        wounds = self.wounds
        return any(p in wounds and wounds[p] >= hurt_from(self.sheet.hit_points[p]) for p in parts)

    def part_state(self, part: Part) -> PartState:
        if part in self.severed:
            return "severed"
        if part not in self.wounds:
            return "whole"
        if not self.points(part):
            return "useless"
        return "hurt" if self.is_hurt(part) else "grazed"

    def undrained(self, name: Characteristic) -> int:
        """What drain has left of a characteristic."""
        return self.sheet.characteristics[name] - self.drain.get(name, 0)

    def characteristic(self, name: Characteristic) -> Breakdown:
        value = add_up(
            Term(f"characteristic:{name}", self.sheet.characteristics[name]),
            Term("drain", -self.drain.get(name, 0)),
            Term("load", -self.load_penalty if name == "PRO" else 0),
            *self._item_terms(name),
        )
        return scale(value, (Factor("hurt:leg", HALF),) if name == "PRO" and self.is_hurt(*LEGS) else ())

    def skill(self, name: str) -> Breakdown:
        value = add_up(*self.sheet.rank(name).terms, *self._item_terms(name))
        return scale(value, self._slowing(self.sheet.known_skills[name].tags, name) if self.wounds else ())

    def strength_terms(self, tags: Collection[str] | None) -> list[Term]:
        """FOR, less what wounds would take off a skill with these tags. With None, they take nothing."""
        whole = self.characteristic_term("FOR")
        if tags is None or not self.wounds:
            return [whole]
        return [whole, Term("wounds", scale(add_up(whole), self._slowing(tags)).total - whole.amount)]

    def _slowing(self, tags: Collection[str], skill: str = "") -> tuple[Factor, ...]:
        factors = []
        if self.is_hurt("head"):
            factors.append(Factor("hurt:head", Fraction(1, 3) if skill == "spellcasting" else HALF))
        if "arms" in tags and self.is_hurt(*ARMS):
            factors.append(Factor("hurt:arm", HALF))
        if "legs" in tags and self.is_hurt(*LEGS):
            factors.append(Factor("hurt:leg", HALF))
        if "movement" in tags and self.is_hurt("torso"):
            factors.append(Factor("hurt:torso", Fraction(2, 3)))
        return tuple(factors)

    def _item_terms(self, boosted: str) -> list[Term]:
        items = self.sheet.items
        return [
            Term(f"named:{i.name}", i.bonuses[boosted]) for i in items if boosted in i.bonuses and i.count
        ]

    def skill_term(self, name: str) -> Term:
        return Term(f"skill:{name}", self.skill(name).total)

    def characteristic_term(self, name: Characteristic) -> Term:
        return Term(f"characteristic:{name}", self.characteristic(name).total)

    def circumstances(self, scope: Scope, modifier: int = 0) -> list[Term]:
        """What conditions, magic items and the master add to a roll."""
        return [*self.condition_terms(scope), *self._item_terms(scope), Term("modifier", modifier)]

    def armour_term(self, part: Part) -> Term:
        material = self.sheet.armour.get(part)
        return Term(f"armour:{material}", ARMOURS[material].bonus) if material else Term("armour", 0)

    @property
    def load_penalty(self) -> int:
        thrown = sum(self.sheet.known_weapons[name].kg for name in self.thrown)
        return load_penalty(self.sheet.load - thrown, self.sheet.load_limit)

    @property
    def arms(self) -> int:
        if not self.wounds:
            return len(ARMS)
        return sum(arm not in self.wounds or self.points(arm) > 0 for arm in ARMS)

    @property
    def carried(self) -> list[Weapon]:
        """The sheet's weapons, less those thrown."""
        names = list(self.sheet.weapons)
        for name in self.thrown:
            if name in names:
                names.remove(name)
        return [self.sheet.known_weapons[name] for name in names]

    def can_wield(self, weapon: Weapon) -> bool:
        return self.arms >= (2 if weapon.two_handed else 1)

    @property
    def weapon_in_hand(self) -> Weapon | None:
        if self.in_hand == "":
            return None
        usable = [weapon for weapon in self.carried if self.can_wield(weapon)]
        chosen = [weapon for weapon in usable if weapon.name == self.in_hand]
        return next(iter(chosen or [weapon for weapon in usable if weapon.is_melee]), None)

    @property
    def fights_hand_to_hand(self) -> bool:
        weapon = self.weapon_in_hand if self.in_hand else None  # a bow is in hand only by name
        return weapon is None or weapon.is_melee

    @property
    def parrying_weapon(self) -> Weapon | None:
        weapon = self.weapon_in_hand
        return weapon if weapon and weapon.is_melee else None

    @property
    def shield_bonus(self) -> int:
        """0 when there is none, it is broken, or no arm is free for it."""
        if not self.sheet.shield or self.shield_damage >= SHIELD_POINTS or self.arms < 2:
            return 0
        if (weapon := self.weapon_in_hand) and weapon.two_handed:
            return 0
        return SHIELDS[self.sheet.shield].bonus - self.shield_damage


def fresh(sheet: Character) -> Character:
    """The sheet without anything that play has done to it, and without luck."""
    return replace(sheet, wounds={}, severed=(), drain={}, status="able", wakes_in=0, shield_damage=0, luck=0)
