"""A Rolemaster sheet."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from coema_desktop.rules.belonging import ArmourScale, Possession
from coema_desktop.rules.fields import Amount, Between, Count
from coema_desktop.rules.freeform.character import FreeformSheet, Gear
from coema_desktop.rules.refusal import Forbidden

ARMOUR_TYPES = 20
ARMOURS = ("clothes", "soft_leather", "rigid_leather", "chain", "plate")  # four types each

Category = Literal["edged", "concussion", "thrown", "missile", "two_handed", "pole_arm"]


class Range(NamedTuple):
    metres: Amount  # up to so far
    modifier: int


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """An attack: a weapon, and its wielder's offensive bonus with it."""

    name: str
    ob: int = 0
    fumble: Annotated[int, Between(0, 100)] = 0  # the highest roll that fumbles
    code: str = ""
    category: Category = "edged"
    length: Amount = 0  # metres
    weight: Amount = 0  # kilograms
    breakage: Annotated[int, Between(0, 10)] = 0  # the highest of its breakage numbers
    strength: str = ""  # such as “75 w”
    ranges: tuple[Range, ...] = ()
    table: str = ""  # by default, the one with its name or code
    critical: str = ""  # the type of the criticals for which its table names none
    extra: dict[str, Any] = field(default_factory=dict)

    def may_break(self, face: int) -> bool:
        """On the doubles of its numbers. The double of 10 is 00, which is 100."""
        return (
            face == 100
            if face > 99 and self.breakage == 10
            else face in range(11, 11 * self.breakage + 1, 11)
        )

    def flies(self, metres: float) -> bool:
        """Whether an attack from so far is a missile's, rather than a blow."""
        return self.category in ("missile", "thrown") or bool(metres and self.ranges)

    def at(self, metres: float) -> int:
        if not (metres and self.ranges):
            return 0
        for band in sorted(self.ranges):
            if metres <= band.metres:
                return band.modifier
        raise Forbidden("“{name}” reaches {metres} m", name=self.name, metres=max(self.ranges).metres)


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Its bonus is the modifier of a manoeuvre."""

    name: str
    bonus: int = 0
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class RolemasterSheet(FreeformSheet):
    wound_fields = (*FreeformSheet.wound_fields, "bleeding", "penalty", "beyond", "dying", "injuries")
    armour_scale = ArmourScale("armour_type", 1, {2: "padded", 5: "leather", 13: "mail", 17: "metal"})

    quickness: int = 0
    db: int = 0
    armour_type: Annotated[int, Between(1, ARMOUR_TYPES)] = 1
    pace: Amount = 15  # metres in a round
    attacks: tuple[Weapon, ...] = ()
    equipment: tuple[Gear, ...] = ()
    bleeding: Count = 0  # this and the rest outlast a fight
    penalty: Count = 0
    beyond: Count = 0  # hits lost after the last one
    dying: Count = 0  # rounds left to live, after a mortal critical
    injuries: tuple[str, ...] = ()  # the texts of the criticals that it has taken
    skills: tuple[Skill, ...] = ()

    @property
    def scores(self) -> dict[str, int]:
        return {"quickness": self.quickness, "db": self.db}

    @property
    def ranks(self) -> dict[str, int]:
        skills = {f"named:{each.name}": each.bonus for each in self.skills}
        return skills | {f"named:{each.name}": each.ob for each in self.attacks}

    @property
    def armour(self) -> str:
        return ARMOURS[(self.armour_type - 1) // 4]

    def possessions(self) -> dict[str, list[Possession]]:
        return {
            "attacks": [Possession(each.name, weapon=True) for each in self.attacks],
            "equipment": [Possession(each.name, number=each.count) for each in self.equipment],
        }
