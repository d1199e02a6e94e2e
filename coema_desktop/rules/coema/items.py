"""What a character carries besides weapons and armour."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.rules.coema.spells import SpellDifficulty, SpellId
from coema_desktop.rules.fields import Amount, Between, Count, Known, Prose

ItemKind = Literal["plain", "ammunition", "scroll", "potion", "magic"]
Boosted = Annotated[str, Known((*SKILLS, *CHARACTERISTICS, "attack", "defence"))]
WEARABLE: dict[str, float] = {  # with what each weighs
    **{f"shield:{kind}": shield.kg for kind, shield in SHIELDS.items()},
    **{f"armour:{part}:{kind}": kg for kind, armour in ARMOURS.items() for part, kg in armour.kg.items()},
}


@dataclass(frozen=True)
class Item:
    name: str
    kg: Amount = 0  # each
    count: Count = 1
    kind: ItemKind = "plain"
    # A scroll or potion holds a spell as it was cast.
    spell: SpellId = ""
    difficulty: SpellDifficulty | None = None
    margin: Count = 0
    # A magic item may help its bearer, and may have a VOL of its own.
    bonuses: dict[Boosted, int] = field(default_factory=dict)
    will: Count = 0
    notes: Prose = ""
    # Armour or a shield that is carried and not worn: `armour:head:metal`, `shield:wood`.
    gear: Annotated[str, Known(WEARABLE)] = ""
    damage: Annotated[int, Between(0, SHIELD_POINTS)] = 0  # of a shield
    extra: dict[str, Any] = field(default_factory=dict)

    def __eq__(self, other: object) -> bool:
        """The first release knew such a piece only by its name and weight, so it equals that plain item."""
        if not isinstance(other, Item):
            return NotImplemented
        if bool(self.gear) == bool(other.gear):
            return vars(self) == vars(other)
        return replace(self, gear="", damage=0) == replace(other, gear="", damage=0)
