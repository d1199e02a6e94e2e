"""What a character sheet has in every rule set."""

from collections.abc import Collection, Iterator
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Annotated, Any, ClassVar, Literal, Self

from coema_desktop.rules.belonging import ArmourScale, Belonging, Possession, broken
from coema_desktop.rules.body import Shape
from coema_desktop.rules.fields import Between, Prose
from coema_desktop.rules.refusal import Forbidden

Kind = Literal["pc", "npc"]
_UNREAD_SECRETS = ("private_notes", "own_private_notes")  # among the unknown keys, if they are not text


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Sheets never change, their dictionaries included: an edit is `dataclasses.replace`."""

    wound_fields: ClassVar[tuple[str, ...]] = ()  # what harm changes, and full health leaves at its default
    secret_fields: ClassVar[tuple[str, ...]] = ("private_notes",)  # what never leaves in a player's copy
    definition_fields: ClassVar[tuple[str, ...]] = ()  # lists that define what its other fields may name
    armour_scale: ClassVar[ArmourScale | None] = None

    name: str
    kind: Kind = "pc"
    uid: str = ""
    notes: Prose = ""
    private_notes: Prose = ""
    portrait: str = ""  # a JPEG, in base 64
    portrait_crop: Annotated[int, Between(0, 100)] | None = None  # percent along its longer side
    belongings: tuple[Belonging, ...] = ()  # what item breakage notes about its things
    # Only on its way to or from a file: see `formats/lineage.py`.
    lineage: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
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
        return self._without(self.wound_fields)

    def without_secrets(self) -> Self:
        public = {key: value for key, value in self.extra.items() if key not in _UNREAD_SECRETS}
        return replace(self._without(self.secret_fields), extra=public)

    def with_secrets_of(self, home: Self, names: Collection[str] | None = None) -> Self:
        """All of them, or those named."""
        unread = {key: value for key, value in home.extra.items() if key in _UNREAD_SECRETS}
        return replace(
            self,
            extra=unread | self.extra,
            **{name: getattr(home, name) for name in self.secret_fields if names is None or name in names},
        )

    def _without(self, names: Collection[str]) -> Self:
        defaults: dict[str, Any] = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(self)
            if each.name in names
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
