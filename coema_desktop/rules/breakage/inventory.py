"""A sheet's things, and the changes that these rules and the master make to them."""

from dataclasses import replace
from typing import Any, TypeVar

from coema_desktop.rules.belonging import Belonging, kind_of, name_in
from coema_desktop.rules.breakage.things import Inventory, Thing, named
from coema_desktop.rules.breakage_tables import CONTAINERS, Tables
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet

S = TypeVar("S", bound=Sheet)
_ORDER = {"weapon": 0, "shield": 1, "armour": 2, "item": 3}
_NOTED = ("material", "location", "inside", "container", "xp", "dull", "points", "lost", "broken")
_NO_NOTE = Belonging("")
_MADE_OF = {container.name: container.material for container in CONTAINERS}


def inventory_of(sheet: Sheet) -> Inventory:
    kind: type[Inventory] = system_of(sheet).inventory or Inventory
    return kind()


def things_of(sheet: Sheet, tables: Tables) -> list[Thing]:
    """Whole and broken, each with the master's notes laid over its defaults."""
    inventory, notes = inventory_of(sheet), _notes(sheet)
    found = {thing.id: thing for thing in inventory.listed(sheet, notes)}
    for id, note in notes.items():
        if kind_of(id) == "own":
            found[id] = named(id, count=0 if note.broken else 1)
        elif note.broken and id not in found:
            found[id] = inventory.gone(id)
    things = {id: _noted(thing, notes.get(id), tables) for id, thing in found.items()}
    first_of_kind = {t.container: t.id for t in reversed(things.values()) if t.container and not t.points}
    for id, thing in things.items():
        note, usual = notes.get(id, _NO_NOTE), [first_of_kind.get(kind) for kind in thing.belongs_in]
        if any(usual) and note.inside is None and note.location is None:
            things[id] = replace(thing, inside=next(filter(None, usual)))
    stowed = (_stowed(thing, things) for thing in things.values())
    return sorted(stowed, key=lambda thing: _ORDER.get(thing.kind, len(_ORDER)))


def borne_by(combatant: Combatant[Any], tables: Tables) -> list[Thing]:
    """The whole things that are on it now."""
    sheet = combatant.present_sheet()
    inventory = inventory_of(sheet)
    return [t for thing in things_of(sheet, tables) if (t := inventory.as_borne(combatant, thing)).count]


def may_hold(holder: Thing, thing: Thing, things: list[Thing]) -> bool:
    return _may_hold(holder, thing, {each.id: each for each in things})


def holders_for(thing: Thing, things: list[Thing]) -> list[Thing]:
    by_id = {each.id: each for each in things}
    return [holder for holder in things if _may_hold(holder, thing, by_id)]


def noting(sheet: S, id: str, **changes: Any) -> S:
    notes = _notes(sheet)
    notes[id] = replace(notes.get(id) or Belonging(id), **changes)
    return _with_notes(sheet, notes)


def with_own(sheet: S, name: str) -> S:
    """Adds a thing that no list of the sheet has."""
    if f"own:{name}".casefold() in map(str.casefold, _notes(sheet)):
        raise Forbidden("“{named}” is already among the belongings", named=name)
    return noting(sheet, f"own:{name}")


def destroyed(sheet: S, thing: Thing) -> S:
    """Weapons break one at a time. Any other things that are listed together share their fate."""
    notes, count = _notes(sheet), 1 if thing.kind == "weapon" else thing.count
    sheet, note = inventory_of(sheet).take_away(sheet, notes.get(thing.id) or Belonging(thing.id), count)
    notes[thing.id] = replace(note, broken=note.broken + count, lost=0)
    return _with_notes(sheet, notes)


def repaired(sheet: S, id: str) -> S:
    note = _notes(sheet).get(id) or Belonging(id)
    if note.broken and kind_of(id) != "own":
        restored = inventory_of(sheet).put_back(sheet, note)
        if restored is None:
            raise Forbidden(
                "It has no place on the sheet any more: it was removed, or another took its place"
            )
        sheet = restored
    return noting(sheet, id, broken=0, lost=0, was=0, dull=False)


def discarded(sheet: S, id: str) -> S:
    """Throws away the broken ones, or a thing that no list of the sheet has."""
    inventory, notes = inventory_of(sheet), _notes(sheet)
    if id in notes and notes[id].broken:
        sheet = inventory.throw_away(sheet, id)
    if any(thing.id == id for thing in inventory.listed(sheet, {})):
        return noting(sheet, id, broken=0, was=0)
    return _with_notes(sheet, {other: note for other, note in notes.items() if other != id})


def find(things: list[Thing], name: str) -> Thing | None:
    """By its id, or by the id without its kind."""
    wanted = name.casefold()
    exact = (thing for thing in things if thing.id.casefold() == wanted)
    loose = (thing for thing in things if wanted in (name_in(thing.id).casefold(), thing.kind))
    return next(exact, None) or next(loose, None)


def _notes(sheet: Sheet) -> dict[str, Belonging]:
    return {note.id: note for note in sheet.belongings}


def _with_notes(sheet: S, notes: dict[str, Belonging]) -> S:
    kept = (note for id, note in notes.items() if kind_of(id) == "own" or note != Belonging(id))
    return replace(sheet, belongings=tuple(kept))


def _noted(thing: Thing, note: Belonging | None, tables: Tables) -> Thing:
    stated = bool(thing.container) and thing.material != _MADE_OF[thing.container]  # as in “iron box”
    if note:
        thing = replace(thing, **{key: value for key in _NOTED if (value := getattr(note, key)) is not None})
    note = note or _NO_NOTE
    if thing.kind == "armour":
        return replace(thing, points=note.points or tables.armour(thing.material).points, container="")
    if thing.container and note.material is None and not stated:
        return replace(thing, material=tables.container(thing.container).material)
    return thing


def _around(thing: Thing, things: dict[str, Thing]) -> list[Thing]:
    """Itself, and then each container that it is in, up to the outermost."""
    found = {thing.id: thing}
    while thing.inside in things and thing.inside not in found:
        thing = things[thing.inside]
        found[thing.id] = thing
    return list(found.values())


def _may_hold(holder: Thing, thing: Thing, things: dict[str, Thing]) -> bool:
    """Nothing goes inside itself, however many containers lie between."""
    fit = bool(holder.container and holder.count and not holder.points and not thing.points)
    return fit and all(each.id != thing.id for each in _around(holder, things))


def _stowed(thing: Thing, things: dict[str, Thing]) -> Thing:
    """Contents are wherever their container is, and lie loose there once it is broken."""
    holder = things.get(thing.inside)
    if holder is None:
        return replace(thing, inside="") if thing.inside else thing
    inside = holder.id if _may_hold(holder, thing, things) else ""
    return replace(thing, inside=inside, location=_around(holder, things)[-1].location)
