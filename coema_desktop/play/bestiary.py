"""Creatures are templates: a fight gets copies, so nothing that happens there comes back here."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from coema_desktop.formats.codec import Reading
from coema_desktop.i18n import _, language, speaking
from coema_desktop.locator import resource
from coema_desktop.play import characters
from coema_desktop.play.coema.house.rules import embed, house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import searchable
from coema_desktop.play.samples.casts import cast_of
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.coema.catalogue.creatures import creature_words, item_name

CREATURE = "creature"
OWN, SAMPLES = "own", "samples"

Key = int | str  # the record of one of the master's, or the id of one of ours


class Listed(NamedTuple):
    key: Key
    name: str
    family: str


class _BuiltIn(NamedTuple):
    family: str
    sheet: Any


@cache
def _catalogue(code: str) -> dict[str, _BuiltIn]:
    found = {}
    with speaking(code):
        words = creature_words()
        for entry in json.loads(resource("catalogues", "bestiary.json").read_bytes()):
            family = entry.pop("group")
            sheet = Reading(COEMA).read(Character, entry)
            name, notes = words[sheet.name]
            items = tuple(replace(item, name=item_name(item.name)) for item in sheet.items)
            found[sheet.name] = _BuiltIn(
                family, replace(sheet, name=name, notes=notes, kind="npc", items=items)
            )
    return found


def _stock(system: str) -> dict[str, _BuiltIn]:
    """Other rule sets have no bestiary, but lend the foes of their sample fight."""
    if system == COEMA.id:
        return _catalogue(language())
    foes = {characters.unnumbered(sheet.name): sheet for sheet in cast_of(system).foes().values()}
    return {f"{system}:{name}": _BuiltIn(SAMPLES, replace(sheet, name=name)) for name, sheet in foes.items()}


def built_in(id: str) -> Character:
    sheet: Character = _catalogue(language())[id].sheet
    return sheet


def listing(desk: Desk, search: str = "", system: str = COEMA.id) -> list[Listed]:
    """The master's first. One of those hides the creature of ours that has the same name."""
    own = [Listed(row.id, row.name, OWN) for row in desk.rows(CREATURE, search) if row.system == system]
    taken, words = {creature.name for creature in own}, searchable(search).split()
    ours = [
        Listed(id, sheet.name, family)
        for id, (family, sheet) in _stock(system).items()
        if sheet.name not in taken and all(word in searchable(sheet.name) for word in words)
    ]
    families = [creature.family for creature in ours]
    return own + sorted(ours, key=lambda each: (families.index(each.family), searchable(each.name)))


def load(desk: Desk, key: Key) -> Sheet:
    """Ours fight with the weapons as the master has defined them."""
    if isinstance(key, int):
        return characters.load(desk, key)
    system, other, _name = key.partition(":")
    sheet: Sheet = _stock(system)[key].sheet if other else embed(built_in(key), house_rules(desk))
    return sheet


def original_of(name: str) -> str | None:
    """The creature of ours that one of the master's with this name stands in for."""
    return next((id for id, creature in _catalogue(language()).items() if creature.sheet.name == name), None)


def create(desk: Desk) -> int:
    name = _unused(desk, _("New creature"))
    sheet = Character(name=name, kind="npc", characteristics=dict.fromkeys(CHARACTERISTICS, 6))
    return characters.create(desk, sheet, CREATURE)


def edit(desk: Desk, key: Key, change: Callable[[Character], Character], merge: object = None) -> Key:
    """Gives the creature's key from now on: the first change to one of ours makes it the master's."""
    if isinstance(key, int):
        characters.edit(desk, key, change, merge=merge)
        return key
    ours = embed(built_in(key), house_rules(desk))
    changed = change(ours)
    return key if changed == ours else characters.create(desk, changed, CREATURE)


def duplicate(desk: Desk, key: Key) -> int:
    sheet = load(desk, key)
    return characters.create(desk, replace(sheet, name=_unused(desk, sheet.name)), CREATURE)


def _unused(desk: Desk, name: str) -> str:
    return characters.unused_name(name, {creature.name for creature in listing(desk)})
