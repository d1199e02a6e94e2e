"""What a character sheet has in every rule set."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Any, ClassVar, Literal, Self

from coema_desktop.rules.belonging import ArmourScale, Belonging, Possession, broken
from coema_desktop.rules.body import Shape
from coema_desktop.rules.fields import Prose
from coema_desktop.rules.refusal import Forbidden

Kind = Literal["pc", "npc"]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Sheets never change, their dictionaries included: an edit is `dataclasses.replace`."""

    wound_fields: ClassVar[tuple[str, ...]] = ()  # what harm changes, and full health leaves at its default
    secret_fields: ClassVar[tuple[str, ...]] = ()  # what a player's copy lacks
    armour_scale: ClassVar[ArmourScale | None] = None

    name: str
    kind: Kind = "pc"
    uid: str = ""
    notes: Prose = ""
    portrait: str = ""  # a JPEG, in base 64
    belongings: tuple[Belonging, ...] = ()  # what item breakage notes about its things
    extra: dict[str, Any] = field(default_factory=dict)  # unknown keys, kept for the next export

    @property
    def keywords(self) -> tuple[str, ...]:
        """What a search finds it by."""
        return (self.name,)

    @property
    def outline(self) -> Shape:
        return "humanoid"

    @property
    def is_dead(self) -> bool:
        return False

    def healed(self) -> Self:
        defaults: dict[str, Any] = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(self)
            if each.name in self.wound_fields
        }
        return replace(self, **defaults)

    def possessions(self) -> dict[str, list[Possession]]:
        """By the name of each field that lists things at hand: one for each of its entries, in order."""
        return {}

    def is_broken(self, name: str) -> bool:
        """Whether item breakage has destroyed the weapon or item of this name."""
        ids = (f"weapon:{name}", f"item:{name}")
        return any(note.broken and note.id in ids for note in self.belongings)

    def require_whole(self, name: str) -> None:
        if self.is_broken(name):
            raise broken(name)

    def flaws(self) -> Iterator[tuple[str, Forbidden]]:
        """What makes the sheet unusable, such as an unknown weapon, each with the key where it is."""
        return iter(())
