"""A CoeMa sheet's weapons, shield, armour and items. A broken one leaves its list, so no rule uses it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from coema_desktop.rules.belonging import Belonging, kind_of, name_in
from coema_desktop.rules.body import PARTS, Material, Part
from coema_desktop.rules.breakage.things import PACKS, XP_PER_BONUS, Inventory, Thing, ids_for, named
from coema_desktop.rules.breakage_tables import Location
from coema_desktop.rules.coema.campaign.loot import recounted, without_weapon
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.referee import Played

_WOODEN = ("spear", "lance", "staff")
_MOST_OF_A_KIND = 99
# By a spell's effect.
_SPELLS: dict[str, dict[str, Any]] = {
    "fireball": {"event": "area", "harm": "fire"},
    "shock": {"event": "elemental", "harm": "lightning"},
}


class CoemaInventory(Inventory):
    def listed(self, sheet: Character, notes: dict[str, Belonging]) -> Iterator[Thing]:
        counts, names = Counter(sheet.weapons), list(sheet.weapons)
        for id, note in reversed(notes.items()):
            if note.broken and kind_of(id) == "weapon" and name_in(id) in sheet.known_weapons:
                names.insert(note.was, name_in(id))
        for name in dict.fromkeys(names):
            yield _weapon(sheet.known_weapons[name], counts[name])
        if sheet.shield and sheet.shield_damage < SHIELD_POINTS:
            yield _shield(sheet.shield, 1)
        for part in PARTS if not sheet.beast else ():  # a hide is no belonging
            if part in sheet.armour:
                yield Thing(f"armour:{part}:{sheet.armour[part]}", sheet.armour[part], part)
        yield from map(_item, item_ids(sheet), sheet.items)

    def gone(self, id: str) -> Thing:
        if piece := _piece(id):
            return Thing(id, piece[1], piece[0], 0)
        return _shield(name_in(id), 0) if kind_of(id) == "shield" else super().gone(id)

    def as_borne(self, combatant: Figure, thing: Thing) -> Thing:
        figure, name = combatant, name_in(thing.id)
        held = thing.kind == "shield" and figure.shield_bonus
        if thing.kind == "weapon":
            thing = replace(thing, count=sum(weapon.name == name for weapon in figure.carried))
            held = bool(figure.weapon_in_hand and figure.weapon_in_hand.name == name)
        elif thing.kind == "item":
            thing = replace(thing, count=max(0, thing.count - figure.missiles_spent.get(name, 0)))
        return replace(thing, location="hands", inside="") if held else thing

    def covers(self, thing: Thing) -> tuple[Location, ...]:
        if piece := _piece(thing.id):
            return ("torso", "back", "waist") if piece[0] == "torso" else (piece[0],)
        return super().covers(thing)

    def take_away(self, sheet: Character, note: Belonging, count: int) -> tuple[Character, Belonging]:
        kind = kind_of(note.id)
        if kind == "weapon":
            note = replace(note, was=sheet.weapons.index(name_in(note.id)))
            sheet = without_weapon(sheet, name_in(note.id))
        elif kind == "shield":
            sheet = replace(sheet, shield=None, shield_damage=0)
        elif piece := _piece(note.id):
            sheet = replace(sheet, armour={p: worn for p, worn in sheet.armour.items() if p != piece[0]})
        elif kind == "item":
            sheet = recounted(sheet, item_ids(sheet).index(note.id), -count)
        return sheet, note

    def put_back(self, sheet: Character, note: Belonging) -> Character | None:
        kind, name = kind_of(note.id), name_in(note.id)
        if kind == "weapon" and name in sheet.known_weapons:
            before, after = sheet.weapons[: note.was], sheet.weapons[note.was :]
            return replace(sheet, weapons=(*before, *[name] * min(note.broken, _MOST_OF_A_KIND), *after))
        if kind == "shield" and name in SHIELDS and not sheet.shield:
            return replace(sheet, shield=name, shield_damage=0)
        if (piece := _piece(note.id)) and piece[0] not in sheet.armour:
            return replace(sheet, armour=sheet.armour | {piece[0]: piece[1]})
        if note.id in (ids := item_ids(sheet)):
            return recounted(sheet, ids.index(note.id), note.broken)
        return None

    def throw_away(self, sheet: Character, id: str) -> Character:
        items = zip(item_ids(sheet), sheet.items, strict=True)
        return replace(sheet, items=tuple(item for other, item in items if other != id or item.count))

    def after_breaking(self, fight: CoemaFight, combatant: Figure, thing: Thing) -> None:
        if thing.kind == "weapon" and thing.location == "hands" and fight.options.track_gear:
            combatant.in_hand = ""

    def nature_of(self, played: Played, sheet: Character) -> dict[str, Any]:
        kind, _colon, name = played.result.subject.partition(":")
        if kind == "spell" and (spell := sheet.known_spells.get(name)):
            return _SPELLS.get(spell.effect, {"event": "elemental"})
        return super().nature_of(played, sheet)


def following_edit(before: Character, after: Character) -> Character:
    """Notes follow a renamed item, and go with whatever was taken off the sheet."""
    if not after.belongings:
        return after
    old, new = item_ids(before), item_ids(after)
    renamed = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    listed = {thing.id for thing in CoemaInventory().listed(after, {})}
    notes = (
        replace(note, id=renamed.get(note.id, note.id), inside=renamed.get(note.inside or "", note.inside))
        for note in after.belongings
    )
    kept = (
        note
        for note in notes
        if note.id in listed or kind_of(note.id) == "own" or (note.broken and kind_of(note.id) != "item")
    )
    return replace(after, belongings=tuple(kept))


def item_ids(sheet: Character) -> list[str]:
    return ids_for("item", sheet.items)


def _weapon(weapon: Weapon, count: int) -> Thing:
    wooden = not weapon.is_melee or (weapon.like or weapon.name) in _WOODEN
    location: Location = "back" if wooden or weapon.two_handed else "waist"
    xp = XP_PER_BONUS * max(0, weapon.bonus)
    return Thing(f"weapon:{weapon.name}", "wood" if wooden else "metal", location, count, xp=xp)


def _shield(kind: str, count: int) -> Thing:
    return Thing(f"shield:{kind}", "wood" if kind == "wood" else "metal", "back", count)


def _item(id: str, item: Item) -> Thing:
    match item.kind:
        case "scroll":
            return Thing(id, "paper", "back", item.count, belongs_in=("case", *PACKS))
        case "potion":
            return Thing(id, "glass", "waist", item.count)
        case "ammunition":
            return replace(named(id, count=item.count), container="", belongs_in=("quiver",))
        case "magic":
            xp = XP_PER_BONUS * max(1, sum(item.bonuses.values()))
            return replace(named(id, "metal", "neck", item.count), xp=xp)
    return named(id, count=item.count)


def _piece(id: str) -> tuple[Part, Material] | None:
    part, _colon, material = name_in(id).partition(":")
    known = kind_of(id) == "armour" and part in PARTS and material in ARMOURS
    return (cast(Part, part), cast(Material, material)) if known else None
