"""What a character carries besides weapons and armour."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.rules.coema.spells import SpellDifficulty, SpellId
from coema_desktop.rules.fields import Amount, Count, Known, Prose

ItemKind = Literal["plain", "ammunition", "scroll", "potion", "magic"]
Boosted = Annotated[str, Known((*SKILLS, *CHARACTERISTICS, "attack", "defence"))]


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
    extra: dict[str, Any] = field(default_factory=dict)
