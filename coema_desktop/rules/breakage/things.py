"""A thing as the rules meet it, and the way in which a rule set's sheets list theirs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from coema_desktop.rules.belonging import Belonging, Possession, is_natural, kind_of, name_in
from coema_desktop.rules.breakage.guesses import Guess, guess
from coema_desktop.rules.breakage_tables import Location
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet

XP_PER_BONUS, MOST_BONUS = 500, 5
SUIT = "armour:suit"
PACKS = ("backpack", "sack")


@dataclass(frozen=True)
class Thing:
    id: str
    material: str
    location: Location
    count: int = 1  # whole ones
    broken: int = 0
    inside: str = ""
    container: str = ""
    xp: int = 0
    dull: bool = False
    points: int = 0
    lost: int = 0
    belongs_in: tuple[str, ...] = ()  # kinds of container, until the master puts it elsewhere

    @property
    def kind(self) -> str:
        return kind_of(self.id)

    @property
    def magic_bonus(self) -> int:
        return min(MOST_BONUS, self.xp // XP_PER_BONUS)

    @property
    def points_left(self) -> int:
        """A table that was lowered since does not destroy it."""
        return max(1, self.points - self.lost) if self.points and self.count else 0


def named(id: str, material: str = "wood", location: Location = "back", count: int = 1) -> Thing:
    """With whatever its name gives away."""
    material, location, container = guess(name_in(id)) or Guess(material, location)
    packed = location == "back" and not container and kind_of(id) != "weapon"
    belongs_in = ("case", *PACKS) if material == "paper" else PACKS
    return Thing(id, material, location, count, container=container, belongs_in=belongs_in if packed else ())


def ids_for(kind: str, entries: Iterable[Any]) -> list[str]:
    """Entries with one name are numbered. A possession that is a weapon has that kind, whatever its list."""
    seen, ids = Counter[str](), []
    for entry in entries:
        name, own_kind = entry.name, "weapon" if isinstance(entry, Possession) and entry.weapon else kind
        seen[name] += 1
        ids.append(f"{own_kind}:{name}" if seen[name] == 1 else f"{own_kind}#{seen[name]}:{name}")
    return ids


class Inventory:
    """Reads a sheet by what it declares. A broken weapon or item stays in its list.

    A game whose things need more names a subclass as its system's `inventory`.
    """

    def listed(self, sheet: Any, notes: dict[str, Belonging]) -> Iterator[Thing]:
        """With their default materials and locations."""
        hand_free = True
        for entries in _possessions(sheet).values():
            for id, entry in entries.items():
                if not entry.tangible or is_natural(name_in(id)):
                    continue
                count = 0 if id in notes and notes[id].broken else min(1, entry.number)
                if kind_of(id) == "item":
                    like = guess(entry.sort) or Guess("wood")
                    yield named(id, like.material, like.location, count)
                else:
                    thing = named(id, "metal", "waist", count)
                    yield replace(thing, location="hands") if hand_free and count else thing
                    hand_free = hand_free and not count
        if scale := sheet.armour_scale:
            kinds = [kind for least, kind in scale.kinds.items() if getattr(sheet, scale.field) >= least]
            yield from (Thing(SUIT, kind, "torso") for kind in kinds[-1:])

    def gone(self, id: str) -> Thing:
        """A broken one that the sheet lists no longer."""
        return Thing(id, "leather", "torso", 0) if id == SUIT else named(id, count=0)

    def as_borne(self, combatant: Any, thing: Thing) -> Thing:
        """Where it is, and how many there are, at this moment of a fight."""
        return thing

    def covers(self, thing: Thing) -> tuple[Location, ...]:
        """The locations that something with armour points protects. None named means all."""
        if thing.kind == "shield" or thing.location == "hands":
            return ("left_arm",)
        return () if thing.location == "torso" else (thing.location,)

    def take_away(self, sheet: Any, note: Belonging, count: int) -> tuple[Any, Belonging]:
        if note.id == SUIT and (scale := sheet.armour_scale):
            return replace(sheet, **{scale.field: scale.bare}), replace(note, was=getattr(sheet, scale.field))
        return sheet, note

    def put_back(self, sheet: Any, note: Belonging) -> Any | None:
        """None if it has no place on the sheet any more."""
        if note.id == SUIT and (scale := sheet.armour_scale):
            bare = getattr(sheet, scale.field) <= scale.bare
            return replace(sheet, **{scale.field: max(note.was, scale.bare)}) if bare else None
        return sheet if any(note.id in entries for entries in _possessions(sheet).values()) else None

    def throw_away(self, sheet: Any, id: str) -> Any:
        """Takes a broken one off the sheet's own lists."""
        for key, entries in _possessions(sheet).items():
            kept = (each for other, each in zip(entries, getattr(sheet, key), strict=True) if other != id)
            sheet = replace(sheet, **{key: tuple(kept)})
        return sheet

    def after_breaking(self, fight: Any, combatant: Any, thing: Thing) -> None:
        """Whatever else follows in a fight."""

    def nature_of(self, played: Played, sheet: Any) -> dict[str, Any]:
        """The `event`, and perhaps the `harm`, of the check that its owner's action calls for."""
        return {"event": "impact"}


def _possessions(sheet: Sheet) -> dict[str, dict[str, Possession]]:
    return {
        key: dict(zip(ids_for("item", entries), entries, strict=True))
        for key, entries in sheet.possessions().items()
    }
