"""The keys, defaults and choices of all that is stored, named by where they stand in the JSON.

In a path `.key` is a key, `[]` any item of a list, `{}` any value of a table, `[2:name]` a place in a row.
"""

import dataclasses
import json
import types
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from coema_desktop.formats.actions import _Recorded
from coema_desktop.formats.adventures import Adventure
from coema_desktop.formats.codec import encode
from coema_desktop.formats.coema.house import House
from coema_desktop.formats.encounters import _Body, _Seat
from coema_desktop.formats.state import head_of
from coema_desktop.play.coema.creation.draft import _Stored
from coema_desktop.play.ledger import Cursor
from coema_desktop.play.parties import Party
from coema_desktop.rules.breakage_tables import Tables as BreakageTables
from coema_desktop.rules.fight import Options
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.rolemaster.tables import Tables as RolemasterTables
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.shell.preferences import Preferences

SHARED = {
    "file encounter": _Body,
    "file seat": _Seat,
    "log result": _Recorded,
    "record adventure": Adventure,
    "record encounter.cursor": Cursor,
    "record house": House,
    "record party": Party,
    "record tables": RolemasterTables,
    "setting breakage_tables": BreakageTables,
    "setting forecast.tactics": Tactics,
    "setting window.options": Preferences,
    "setting wizard.draft": _Stored,
}
SCALARS = {int: "whole number", float: "number", str: "text", bool: "truth", Any: "anything"}


def roots():
    found = dict(SHARED)
    for id, system in SYSTEMS.items():
        found[f"{id} sheet"] = system.sheet
        found[f"{id} combatant"] = system.combatant
        found[f"{id} options"] = system.options
        found[f"{id} fight"] = head_of(type(system.new_fight()))
        found |= {f"{id} do:{do}": action for do, action in system.actions.items()}
    return found


def facts():
    for path, kind in roots().items():
        yield path
        yield from facts_of(kind, path)
    for id, system in SYSTEMS.items():
        yield from (f"{id} combatant.{key} may be prepared" for key in system.combatant.preparable)


def facts_of(kind, path):
    """One fact to a line, so that a new key, choice or default only ever adds lines."""
    for step, hint, default in _members(kind):
        yield path + step
        if default is not dataclasses.MISSING:
            yield f"{path}{step} defaults to {json.dumps(encode(default), ensure_ascii=False)}"
        yield from _takes(hint, path + step)


def _members(kind):
    hints = get_type_hints(kind, include_extras=True)
    if issubclass(kind, tuple):
        for n, name in enumerate(kind._fields):
            yield f"[{n}:{name}]", hints[name], kind._field_defaults.get(name, dataclasses.MISSING)
        return
    for each in dataclasses.fields(kind):
        if each.name != "extra" and each.compare:  # what is not compared is not stored
            made = each.default_factory is not dataclasses.MISSING
            yield f".{each.name}", hints[each.name], each.default_factory() if made else each.default


def _takes(hint, path):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        yield from _takes(arguments[0], path)
        if arguments[0] is str:
            yield from (f'{path} takes "{id}"' for id in getattr(arguments[1], "ids", ()))
    elif origin is Literal:
        yield from (f"{path} takes {json.dumps(choice)}" for choice in arguments)
    elif origin in (Union, types.UnionType):
        for option in arguments:
            if option is not type(None):
                yield from _takes(option, path)
    elif origin is dict:
        yield from _takes(arguments[0], path + "{key}")
        yield from _takes(arguments[1], path + "{}")
    elif origin is list or (origin is tuple and arguments[-1] is ...):
        yield from _takes(arguments[0], path + "[]")
    elif origin is tuple:
        for n, item in enumerate(arguments):
            yield from _takes(item, f"{path}[{n}]")
    elif hint in SCALARS:
        yield f"{path} takes {SCALARS[hint]}"
    elif isinstance(hint, TypeVar) or issubclass(hint, Sheet):
        yield f"{path} takes a sheet"
    elif issubclass(hint, Options):
        yield f"{path} takes options"
    else:
        yield from facts_of(hint, path)
