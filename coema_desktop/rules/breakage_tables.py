"""Item breakage's tables. The source's are lost, so the figures are ours. An encounter may change them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar, get_args

from coema_desktop.games import GAMES, load
from coema_desktop.rules.fields import Between

Harm = Literal["fall", "blow", "fire", "heat", "cold", "acid", "lightning", "water"]
HARMS: tuple[Harm, ...] = get_args(Harm)

Location = Literal[
    "head", "neck", "torso", "back", "waist", "right_arm", "left_arm", "hands", "right_leg", "left_leg"
]
LOCATIONS: tuple[Location, ...] = get_args(Location)
# Where a fall costs armour points.
ARMOURED: tuple[Location, ...] = ("torso", "back", "waist", "right_arm", "left_arm", "right_leg", "left_leg")

# The purposes of the dice on which no luck can be spent.
LUCKLESS = ("breakage_picks", "breakage_location", "breakage_item", "in_hand", "seepage", "armour_loss")
HARDEST_SAVE, MOST_POINTS, MOST_FACES, GREATEST_FACTOR = 40, 999, 100, 100
Goal = Annotated[int, Between(0, HARDEST_SAVE)]
Points = Annotated[int, Between(0, MOST_POINTS)]


@dataclass(frozen=True)
class Material:
    """The number that a save has to reach against each kind of harm."""

    name: str
    fall: Goal = 10
    blow: Goal = 10
    fire: Goal = 10
    heat: Goal = 10
    cold: Goal = 10
    acid: Goal = 10
    lightning: Goal = 10
    water: Goal = 10
    fragile: bool = False

    def goal(self, harm: Harm) -> int:
        goal: int = getattr(self, harm)
        return goal


@dataclass(frozen=True)
class Container:
    name: str
    material: str = "leather"
    watertight: bool = False  # it keeps water out even when immersed
    seepage: Annotated[int, Between(0, 100)] = 30  # the chance in 100 that a soaking gets in


@dataclass(frozen=True)
class Spot:
    name: Location
    faces: Annotated[int, Between(0, MOST_FACES)] = 1  # of the location die


@dataclass(frozen=True)
class Armour:
    name: str
    material: str = "metal"
    points: Annotated[int, Between(1, MOST_POINTS)] = 40
    own_save: bool = False


MATERIALS = (
    Material("metal", 3, 6, 5, 2, 2, 12, 10, 0),
    Material("wood", 4, 10, 11, 5, 2, 9, 9, 0),
    Material("leather", 2, 4, 9, 6, 3, 11, 8, 2),
    Material("cloth", 0, 3, 15, 8, 0, 13, 13, 2),
    Material("paper", 0, 6, 19, 12, 2, 17, 17, 16),
    Material("glass", 14, 18, 7, 5, 8, 3, 14, 0, fragile=True),
    Material("pottery", 12, 17, 3, 2, 5, 4, 4, 0, fragile=True),
    Material("bone", 6, 13, 8, 4, 3, 12, 7, 0),
    Material("stone", 5, 11, 2, 0, 3, 4, 11, 0),
    Material("rope", 0, 2, 12, 6, 2, 13, 9, 2),
)
CONTAINERS = (
    Container("backpack", "leather", seepage=30),
    Container("sack", "cloth", seepage=80),
    Container("pouch", "leather", seepage=20),
    Container("quiver", "leather", seepage=60),
    Container("case", "bone", watertight=True, seepage=0),
    Container("box", "wood", seepage=10),
    Container("coffer", "metal", watertight=True, seepage=0),
)
SPOTS = tuple(map(Spot, LOCATIONS, (1, 1, 3, 4, 4, 1, 1, 1, 2, 2)))
ARMOURS = (
    Armour("padded", "cloth", 20),
    Armour("leather", "leather", 30),
    Armour("mail", "metal", 45),
    Armour("metal", "metal", 60),
    Armour("titanium", "metal", 80, own_save=True),
)

Row = TypeVar("Row", Material, Container, Armour)


@dataclass(frozen=True)
class Tables:
    """A row that a table lacks is read from ours, so a sheet from another table of players still works."""

    materials: tuple[Material, ...] = MATERIALS
    containers: tuple[Container, ...] = CONTAINERS
    locations: tuple[Spot, ...] = SPOTS
    armours: tuple[Armour, ...] = ARMOURS
    own_save: Goal = 11  # what armour's own save has to reach
    factors: dict[str, Annotated[float, Between(0, GREATEST_FACTOR)]] = field(default_factory=dict)

    def material(self, name: str) -> Material:
        return _row(name, (*self.materials, *MATERIALS), Material(name))

    def container(self, name: str) -> Container:
        return _row(name, (*self.containers, *CONTAINERS), Container(name))

    def armour(self, name: str) -> Armour:
        return _row(name, (*self.armours, *ARMOURS), Armour(name))

    def substance(self, kind: str, material: str) -> str:
        """The row of the saves that a thing uses. Armour names a row of its own table instead."""
        return self.armour(material).material if kind == "armour" else material

    def factor(self, system: str) -> float:
        """What brings a rule set's damage to the scale of the thresholds."""
        usual: float = load(system, "rules").damage_factor if system in GAMES else 1
        return self.factors.get(system, usual)

    @property
    def location_die(self) -> list[Location]:
        """Its faces, from 1 up."""
        spots = self.locations if any(spot.faces for spot in self.locations) else SPOTS
        faces = {spot.name: spot.faces for spot in spots}
        return [name for name, count in faces.items() for _face in range(count)]


def _row(name: str, rows: Iterable[Row], otherwise: Row) -> Row:
    return next((row for row in rows if row.name.casefold() == name.casefold()), otherwise)
