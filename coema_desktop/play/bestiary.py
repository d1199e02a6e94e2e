"""Creatures are templates: a fight gets copies, so nothing that happens there comes back here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from coema_desktop.collation import sort_key
from coema_desktop.games import DEFAULT_GAME, GAMES
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Creature, play_of
from coema_desktop.play.operation import searchable
from coema_desktop.rules.sheet import Sheet

CREATURE = "creature"
OWN, SAMPLES = "own", "samples"

Key = int | str  # the record of one of the master's, or the id of one of ours


class Listed(NamedTuple):
    key: Key
    name: str
    family: str


def _stock(system: str) -> dict[str, Creature]:
    """The keys of the default game's creatures do not name it."""
    prefix = "" if system == DEFAULT_GAME else f"{system}:"
    return {prefix + id: creature for id, creature in play_of(system).creatures().items()}


def _game_of(key: str) -> str:
    return key.partition(":")[0] if ":" in key else DEFAULT_GAME


def game_of(desk: Desk, key: Key) -> str:
    return desk.record(key).system if isinstance(key, int) else _game_of(key)


def built_in(id: str) -> Any:
    return _stock(_game_of(id))[id].sheet


def find_built_in(id: str) -> Sheet | None:
    """For an id out of a file, which may name nothing."""
    creature = _stock(_game_of(id)).get(id) if _game_of(id) in GAMES else None
    return creature.sheet if creature else None


def listing(desk: Desk, search: str = "", system: str = DEFAULT_GAME) -> list[Listed]:
    """The master's first. One of those hides the creature of ours that has the same name."""
    own = [Listed(row.id, row.name, OWN) for row in desk.rows(CREATURE, search) if row.system == system]
    taken, words = {creature.name for creature in own}, searchable(search).split()

    def matches(sheet: Sheet) -> bool:
        text = searchable(f"{sheet.name} {play_of(system).search_words(sheet)}")
        return all(word in text for word in words)

    ours = [
        Listed(id, sheet.name, family)
        for id, (family, sheet) in _stock(system).items()
        if sheet.name not in taken and matches(sheet)
    ]
    families = [creature.family for creature in ours]
    return own + sorted(ours, key=lambda each: (families.index(each.family), sort_key(each.name)))


def load(desk: Desk, key: Key) -> Sheet:
    """Ours fight with the weapons as the master has defined them."""
    if isinstance(key, int):
        return characters.load(desk, key)
    return play_of(_game_of(key)).with_house_rules(desk, built_in(key))


def original_of(name: str, system: str = DEFAULT_GAME) -> str | None:
    """The creature of ours that one of the master's with this name stands in for."""
    return next((id for id, creature in _stock(system).items() if creature.sheet.name == name), None)


def create(desk: Desk, system: str = DEFAULT_GAME) -> int:
    name = _unused(desk, _("New creature"), system)
    return characters.create(desk, play_of(system).new_creature(name), CREATURE)


def edit(desk: Desk, key: Key, change: Callable[[Any], Sheet], merge: object = None) -> Key:
    """Gives the creature's key from now on: the first change to one of ours makes it the master's."""
    if isinstance(key, int):
        characters.edit(desk, key, change, merge=merge)
        return key
    ours = load(desk, key)
    changed = change(ours)
    return key if changed == ours else characters.create(desk, changed, CREATURE)


def duplicate(desk: Desk, key: Key) -> int:
    sheet = load(desk, key)
    name = _unused(desk, sheet.name, game_of(desk, key))
    return characters.create(desk, replace(sheet, name=name), CREATURE)


def _unused(desk: Desk, name: str, system: str) -> str:
    return characters.unused_name(name, {creature.name for creature in listing(desk, system=system)})
