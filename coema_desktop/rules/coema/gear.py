"""Weapons, armour and shields. The weapon list and all weights are ours."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from coema_desktop.rules.body import PARTS, Material, Part
from coema_desktop.rules.fields import Amount, Known, Prose

Strike = Literal["thrust", "cut", "bash"]
WeaponClass = Literal["blades", "blunt", "light_missile", "heavy_missile"]
Projectile = Literal["thrown", "light_missile", "heavy_missile"]
ShieldKind = Literal["wood", "iron"]


class StrikeEffect(NamedTuple):
    to_hit: int
    damage: int


STRIKES: dict[Strike, StrikeEffect] = {
    "thrust": StrikeEffect(-1, +1),
    "cut": StrikeEffect(0, 0),
    "bash": StrikeEffect(+1, -1),
}


@dataclass(frozen=True)
class Weapon:
    name: "WeaponId"  # a built-in id, or the name that its maker gave it
    category: WeaponClass
    strikes: tuple[Strike, ...] = ()
    kg: Amount = 0
    two_handed: bool = False
    throwable: bool = False
    bonus: int = 0  # only magic weapons have one; it adds to attacks
    like: "WeaponId" = ""  # the weapon whose skill it uses, if not its own
    extra: dict[str, Any] = field(default_factory=dict, hash=False)
    notes: Prose = ""  # its owner's

    @property
    def is_melee(self) -> bool:
        return self.category in ("blades", "blunt")

    @property
    def skill(self) -> str:
        return f"{self.category}:{self.like or self.name}" if self.is_melee else "missile"


WEAPONS: dict[str, Weapon] = {
    weapon.name: weapon
    for weapon in (
        Weapon("dagger", "blades", ("thrust", "cut"), 0.5, throwable=True),
        Weapon("short_sword", "blades", ("thrust", "cut"), 1),
        Weapon("sword", "blades", ("thrust", "cut"), 1.5),
        Weapon("greatsword", "blades", ("thrust", "cut"), 3, two_handed=True),
        Weapon("hatchet", "blades", ("cut",), 1, throwable=True),
        Weapon("axe", "blades", ("cut",), 2),
        Weapon("spear", "blades", ("thrust",), 2),
        Weapon("lance", "blades", ("thrust",), 4),
        Weapon("pick", "blunt", ("thrust",), 2.5),
        Weapon("mace", "blunt", ("bash",), 2),
        Weapon("warhammer", "blunt", ("bash",), 2.5),
        Weapon("flail", "blunt", ("bash",), 2.5),
        Weapon("staff", "blunt", ("bash",), 1.5, two_handed=True),
        Weapon("bow", "light_missile", kg=1, two_handed=True),
        Weapon("light_crossbow", "light_missile", kg=3),
        Weapon("javelin", "light_missile", kg=1),
        Weapon("longbow", "heavy_missile", kg=1.5, two_handed=True),
        Weapon("heavy_crossbow", "heavy_missile", kg=6),
    )
}

WeaponId = Annotated[str, Known(WEAPONS)]


class Armour(NamedTuple):
    bonus: int
    lets_through: dict[Projectile, Fraction]
    kg: dict[Part, float]


ARMOURS: dict[Material, Armour] = {
    "leather": Armour(
        1,
        {"thrown": Fraction(1, 3), "light_missile": Fraction(1, 2), "heavy_missile": Fraction(1)},
        dict(zip(PARTS, (0.5, 3, 0.75, 0.75, 1, 1), strict=True)),
    ),
    "metal": Armour(
        2,
        {"thrown": Fraction(0), "light_missile": Fraction(1, 3), "heavy_missile": Fraction(1, 2)},
        dict(zip(PARTS, (2, 9, 2, 2, 3, 3), strict=True)),
    ),
}


class Shield(NamedTuple):
    bonus: int
    kg: float


SHIELDS: dict[ShieldKind, Shield] = {"wood": Shield(5, 3), "iron": Shield(7, 6)}
SHIELD_POINTS = 5

KG_PER_FOR = 3
KG_PER_PENALTY = 3


def load_penalty(load: float, limit: float) -> int:
    """The PRO lost: 1 for each full 3 kg over the limit."""
    return int(max(0, round(load - limit, 3)) // KG_PER_PENALTY)
