"""A Kairon sheet, which is typed in freely, and its owner in a fight."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from coema_desktop.rules.fields import Between, Count, Known
from coema_desktop.rules.fight import Combatant, Fight, Options
from coema_desktop.rules.sheet import Sheet

MAESTRO = 4
CHARACTERISTICS = ("vigour", "acumen", "spirit", "agility")
DAMAGE_TYPES = ("slashing", "piercing", "bludgeoning", "fire", "cold", "lightning", "poison")

Level = Annotated[int, Between(0, MAESTRO)]
CharacteristicId = Annotated[str, Known(CHARACTERISTICS)]
DamageType = Annotated[str, Known(DAMAGE_TYPES)]
Ability = Literal["power_attack", "sneak_attack", "heavy_weapons", "two_weapons", "far_shot", "protector"]


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    damage: Count
    type: DamageType = ""
    primary: CharacteristicId
    secondary: CharacteristicId
    level: Level = 0
    heavy: bool = False
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class KaironSheet(Sheet):
    hp: Count
    defence: Count = 0
    characteristics: dict[CharacteristicId, int]
    resistances: tuple[DamageType, ...] = ()
    weaknesses: tuple[DamageType, ...] = ()
    abilities: dict[Ability, Level] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    lost: Count = 0
    dead: bool = False


@dataclass(kw_only=True)
class Fighter(Combatant[KaironSheet]):
    @property
    def hp(self) -> int:
        return max(0, self.sheet.hp - self.sheet.lost)

    @property
    def status(self) -> str:
        return "dead" if self.sheet.dead else "able" if self.hp else "down"

    @property
    def able(self) -> bool:
        return self.status == "able" and self.in_fight

    def lose(self, points: int) -> None:
        self.sheet = replace(self.sheet, lost=min(self.sheet.hp, self.sheet.lost + points))


KaironFight = Fight[Fighter, Options]
