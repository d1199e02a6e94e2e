"""A thing as the rules meet it, and the way in which a rule set's sheets list theirs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from coema_desktop.rules.belonging import Belonging, kind_of, name_in
from coema_desktop.rules.breakage.guesses import Guess, guess, is_natural
from coema_desktop.rules.breakage_tables import Location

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
    return Thing(id, material, location, count, container=container, belongs_in=belongs_in * packed)


def ids_for(kind: str, entries: Iterable[Any]) -> list[str]:
    """An entry that says that it is a weapon is one, whatever its list."""
    seen, ids = Counter[str](), []
    for entry in entries:
        name, own_kind = entry.name, "weapon" if getattr(entry, "weapon", False) else kind
        seen[name] += 1
        ids.append(f"{own_kind}:{name}" if seen[name] == 1 else f"{own_kind}#{seen[name]}:{name}")
    return ids


# By the sheet's key: the kind of thing that it lists.
_LISTS = {"weapons": "weapon", "attacks": "weapon", "carried": "item", "items": "item"}
_INTANGIBLE = ("spell", "healing", "first_healing")  # kinds of item
# By the sheet's key: the figure of somebody with no armour, and the least one for each kind.
_ARMOUR = {
    "armour": (0, {1: "leather", 3: "mail", 5: "metal"}),
    "defence": (0, {1: "leather", 3: "mail", 5: "metal"}),
    "armour_type": (1, {2: "padded", 5: "leather", 13: "mail", 17: "metal"}),
}


class Inventory:
    """Reads any sheet by the usual names of its keys. A broken weapon or item stays in its list."""

    def listed(self, sheet: Any, notes: dict[str, Belonging]) -> Iterator[Thing]:
        """With their default materials and locations."""
        hand_free = True
        for key in _LISTS:
            for id, entry in self._entries(sheet, key).items():
                usage = getattr(entry, "kind", "")
                if usage in _INTANGIBLE or is_natural(name_in(id)):
                    continue
                count = 0 if id in notes and notes[id].broken else min(1, getattr(entry, "count", 1))
                if kind_of(id) == "item":
                    like = guess(usage) or Guess("wood")
                    yield named(id, like.material, like.location, count)
                else:
                    thing = named(id, "metal", "waist", count)
                    yield replace(thing, location="hands") if hand_free and count else thing
                    hand_free = hand_free and not count
        if key := self._armour_key(sheet):
            kinds = [kind for least, kind in _ARMOUR[key][1].items() if getattr(sheet, key) >= least]
            yield from (Thing(SUIT, kind, "torso") for kind in kinds[-1:])

    def gone(self, id: str) -> Thing:
        """A broken one that the sheet lists no longer."""
        return Thing(id, "leather", "torso", 0) if id == SUIT else named(id, count=0)

    def as_borne(self, combatant: Any, thing: Thing) -> Thing:
        """Where it is, and how many there are, at this moment of a fight."""
        dropped = "disarmed" in getattr(combatant, "marks", ()) and thing.kind == "weapon"
        return replace(thing, count=0) if dropped and thing.location == "hands" else thing

    def covers(self, thing: Thing) -> tuple[Location, ...]:
        """The locations that something with armour points protects. None named means all."""
        if thing.kind == "shield" or thing.location == "hands":
            return ("left_arm",)
        return () if thing.location == "torso" else (thing.location,)

    def take_away(self, sheet: Any, note: Belonging, count: int) -> tuple[Any, Belonging]:
        if note.id == SUIT and (key := self._armour_key(sheet)):
            return replace(sheet, **{key: _ARMOUR[key][0]}), replace(note, was=getattr(sheet, key))
        return sheet, note

    def put_back(self, sheet: Any, note: Belonging) -> Any | None:
        """None if it has no place on the sheet any more."""
        if note.id == SUIT and (key := self._armour_key(sheet)):
            bare = getattr(sheet, key) <= _ARMOUR[key][0]
            return replace(sheet, **{key: max(note.was, _ARMOUR[key][0])}) if bare else None
        return sheet if any(note.id in self._entries(sheet, key) for key in _LISTS) else None

    def throw_away(self, sheet: Any, id: str) -> Any:
        """Takes a broken one off the sheet's own lists."""
        for key in _LISTS:
            if id in (entries := self._entries(sheet, key)):
                sheet = replace(sheet, **{key: tuple(e for other, e in entries.items() if other != id)})
        return sheet

    def after_breaking(self, fight: Any, combatant: Any, thing: Thing) -> None:
        """Whatever else follows in a fight."""

    def _entries(self, sheet: Any, key: str) -> dict[str, Any]:
        entries = getattr(sheet, key, ())
        return dict(zip(ids_for(_LISTS[key], entries), entries, strict=True))

    def _armour_key(self, sheet: Any) -> str:
        return next((key for key in _ARMOUR if isinstance(getattr(sheet, key, None), int)), "")
