"""A Kairon sheet, and its owner in a fight."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple, get_args

from coema_desktop.rules.action import Event
from coema_desktop.rules.belonging import ArmourScale, Possession
from coema_desktop.rules.breakdown import Term
from coema_desktop.rules.fields import Amount, Between, Count, Known
from coema_desktop.rules.freeform.character import FreeformCombatant, FreeformSheet, Gear, not_on_sheet, same
from coema_desktop.rules.kairon.conditions import Ailment, KaironOptions, Kind

MAESTRO = 4
METRES_PER_AGILITY = 3
CHARACTERISTICS = ("vigour", "acumen", "spirit", "agility")
DAMAGE_TYPES = ("slashing", "piercing", "bludgeoning", "fire", "cold", "lightning", "poison")

Level = Annotated[int, Between(0, MAESTRO)]
CharacteristicId = Annotated[str, Known(CHARACTERISTICS)]
DamageType = Annotated[str, Known(DAMAGE_TYPES)]
Ability = Literal["power_attack", "sneak_attack", "heavy_weapons", "two_weapons", "far_shot", "protector"]
Figure = Literal["sneak_ignores", "sneak_damage", "heavy_damage"]
FIGURES: dict[Figure, Ability] = {
    "sneak_ignores": "sneak_attack",
    "sneak_damage": "sneak_attack",
    "heavy_damage": "heavy_weapons",
}
Usage = Literal["draw", "potion", "amulet", "first_healing", "scroll", "wand", "staff", "healing", "spell"]
USAGES: tuple[Usage, ...] = get_args(Usage)
MINOR_USAGES: tuple[Usage, ...] = ("draw", "potion", "amulet", "first_healing")
INTANGIBLE: tuple[Usage, ...] = ("spell", "healing", "first_healing")


class Training(NamedTuple):
    threshold: int
    damage: int
    attacks: int
    low_die: int  # the die is taken from this, for extra damage


LEVELS = (
    Training(0, 0, 1, 5),
    Training(1, 0, 1, 5),
    Training(2, 1, 1, 5),
    Training(3, 2, 2, 5),
    Training(4, 3, 3, 6),
)


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    damage: Count
    type: DamageType = ""
    primary: CharacteristicId
    secondary: CharacteristicId
    level: Level = 0
    range: Amount = 0  # metres; none in melee
    light: bool = False
    versatile: bool = False
    heavy: bool = False
    ignores_defence: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Item:
    """Something to use in a fight, a spell included."""

    name: str
    kind: Usage = "potion"
    heals: Count = 0
    damage: Count = 0
    type: DamageType = ""
    ignores_defence: bool = False
    count: Count = 1  # only potions and scrolls run out
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Skill:
    """One of any name, rolled like an attack."""

    name: str
    primary: CharacteristicId
    secondary: CharacteristicId
    level: Level = 0
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class KaironSheet(FreeformSheet):
    wound_fields = (*FreeformSheet.wound_fields, "lasting_ailments")
    armour_scale = ArmourScale("defence", 0, {1: "leather", 3: "mail", 5: "metal"})

    defence: Count = 0
    characteristics: dict[CharacteristicId, int]
    resistances: tuple[DamageType, ...] = ()
    weaknesses: tuple[DamageType, ...] = ()
    abilities: dict[Ability, Level] = field(default_factory=dict)
    figures: dict[Figure, Count] = field(default_factory=dict)  # where not the ability's level
    weapons: tuple[Weapon, ...] = ()
    items: tuple[Item, ...] = ()
    skills: tuple[Skill, ...] = ()
    equipment: tuple[Gear, ...] = ()
    lasting_ailments: tuple[Ailment, ...] = ()

    @property
    def scores(self) -> dict[str, int]:
        return {f"characteristic:{id}": score for id, score in self.characteristics.items()}

    @property
    def ranks(self) -> dict[str, int]:
        trained: tuple[Skill | Weapon, ...] = (*self.skills, *self.weapons)
        abilities = {f"ability:{id}": level for id, level in self.abilities.items()}
        return abilities | {f"named:{each.name}": each.level for each in trained}

    @property
    def initiative(self) -> int:
        return self.characteristics.get("acumen", 0) + self.characteristics.get("agility", 0)

    @property
    def pace(self) -> int:
        return max(0, METRES_PER_AGILITY * self.characteristics.get("agility", 0))

    def possessions(self) -> dict[str, list[Possession]]:
        return {
            "weapons": [Possession(each.name, weapon=True) for each in self.weapons],
            "items": [
                Possession(each.name, False, each.count, each.kind, each.kind not in INTANGIBLE)
                for each in self.items
            ],
            "equipment": [Possession(each.name, number=each.count) for each in self.equipment],
        }

    def figure(self, figure: Figure) -> int:
        ability = FIGURES[figure]
        return self.figures.get(figure, self.abilities[ability]) if ability in self.abilities else 0

    def reach(self, weapon: Weapon) -> float:
        return weapon.range * (2 if "far_shot" in self.abilities else 1)


@dataclass(frozen=True)
class Turn:
    """What has been spent of a turn."""

    main: bool = False
    attacks: Count = 0  # made with the main action
    second: bool = False  # the attack with a second weapon
    metres: Amount = 0
    minors: Count = 0


FRESH = Turn()


@dataclass(kw_only=True)
class Fighter(FreeformCombatant[KaironSheet]):
    preparable = ("ailments",)

    turn: Turn = FRESH
    ailments: tuple[Ailment, ...] = ()

    @property
    def signs(self) -> list[str]:
        return [f"ailment:{each.kind}" for each in self.ailments]

    @property
    def lasting(self) -> list[str]:
        return [f"ailment:{each.kind}" for each in self.ailments if not each.turns] + super().lasting

    def take_sheet(self, sheet: KaironSheet) -> None:
        if kinds := {each.kind for each in (*self.sheet.lasting_ailments, *sheet.lasting_ailments)}:
            others = (each for each in self.ailments if each.kind not in kinds)
            self.ailments = (*others, *sheet.lasting_ailments)
        super().take_sheet(sheet)

    def present_sheet(self) -> KaironSheet:
        sheet = super().present_sheet()
        if kinds := {each.kind for each in sheet.lasting_ailments}:
            left = tuple(each for each in self.ailments if each.kind in kinds and not each.turns)
            return replace(sheet, lasting_ailments=left)
        return sheet

    def keep(self, names: Collection[str]) -> list[Event]:
        events = super().keep(names)
        self.ailments = tuple(each for each in self.ailments if f"ailment:{each.kind}" in names)
        self.sheet = replace(self.sheet, lasting_ailments=self.ailments)
        return events

    @property
    def defence(self) -> int:
        return max(0, self.sheet.defence + self.defence_modifier)

    def suffers(self, kind: Kind) -> bool:
        """In its first form, rather than on thresholds."""
        return any(each.kind == kind and not each.thresholds for each in self.ailments)

    @property
    def helpless(self) -> Kind | None:
        return next((each.kind for each in self.ailments if each.kind in ("paralysed", "stunned")), None)

    def score(self, name: str) -> Term:
        values = self.sheet.characteristics
        known = name if name in CHARACTERISTICS else next((k for k in values if same(k, name)), None)
        if known is None:
            raise not_on_sheet(name, values, self.id)
        return Term(f"characteristic:{known}", values.get(known, 0))

    def training(self, primary: str, secondary: str, level: int) -> list[Term]:
        """The threshold of a weapon or a skill, before anything changes it."""
        return [self.score(primary), self.score(secondary), Term("level", LEVELS[level].threshold)]

    def hindrances(self, options: KaironOptions, by_sight: bool) -> list[Term]:
        return [Term(f"ailment:{each.kind}", -each.penalty(options, by_sight)) for each in self.ailments]

    def pace(self, options: KaironOptions) -> int:
        return self.sheet.pace // (options.fatigue_divisor if self.suffers("fatigued") else 1)
