"""What a sheet says about its things, for item breakage."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from coema_desktop.rules.breakage_tables import Location, Points
from coema_desktop.rules.fields import Count
from coema_desktop.rules.refusal import Forbidden


class Possession(NamedTuple):
    """An entry in one of a sheet's lists of things."""

    name: str
    weapon: bool = False
    number: int = 1
    sort: str = ""  # a word such as “potion”, which hints at its material where its name does not
    tangible: bool = True


class ArmourScale(NamedTuple):
    """How a sheet states its armour as one number."""

    field: str
    bare: int
    kinds: dict[int, str]  # rows of the armour table, by the least number that stands for each


@dataclass(frozen=True)
class Belonging:
    """The master's notes on one thing. Whatever is left out has its default."""

    # A kind, then what the sheet calls it: `weapon:sword`, `item:Rope`, `shield:wood`, `armour:torso:metal`.
    # One of the kind `own` is listed nowhere else on the sheet.
    id: str
    material: str | None = None  # for armour, a row of the armour table
    location: Location | None = None
    inside: str | None = None  # the id of its container, or "" for none
    container: str | None = None  # the kind of container that it is, or "" for none
    xp: Count | None = None  # its value, if it is magic
    dull: bool = False  # a fine weapon that has lost its edge
    points: Points | None = None  # with any, it wears out as armour does
    lost: Count = 0  # of those points
    broken: Count = 0  # how many
    was: Count = 0  # for a repair: a weapon's place in its list, or the figure that armour had
    extra: dict[str, Any] = field(default_factory=dict)


def broken(name: str) -> Forbidden:
    id = f"weapon:{name}"
    return Forbidden("{thing}: in pieces", thing=id)


def kind_of(id: str) -> str:
    """The second item of one name is `item#2:Rope`."""
    return id.partition(":")[0].partition("#")[0]


def name_in(id: str) -> str:
    return id.partition(":")[2] or id


_NATURAL = re.compile(
    r"(bite|claw|fang|fist|punch|kick|talon|sting|tail)s?|horns"
    r"|mors[oi]|artigli|artiglio|zanne|pugn[oi]|calci|calcio|corna|pungiglione|coda"
)


def is_natural(name: str) -> bool:
    """An attack that a sheet lists among its weapons, though it is no object."""
    return bool(_NATURAL.fullmatch(name.casefold()))
