"""The tables that a library's encounters start from, when they switch breakage on."""

from dataclasses import replace
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, UnknownKey, encode
from coema_desktop.play.desk import Desk
from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.rules.registry import DEFAULT_SYSTEM

_SETTING = "breakage_tables"


def usual_tables(desk: Desk) -> Tables:
    try:
        return Reading(DEFAULT_SYSTEM).read(Tables, desk.setting(_SETTING, {}))
    except UserError:
        return Tables()


def make_usual(desk: Desk, tables: Tables) -> None:
    """Refused while the stored ones have a key that would be lost. Damaged ones are replaced."""
    try:
        Reading(DEFAULT_SYSTEM, stored=True).read(Tables, desk.setting(_SETTING, {}))
    except UserError as error:
        if isinstance(error, UnknownKey):
            raise
    desk.set_setting(_SETTING, encode(tables) or None)


def with_usual_tables(desk: Desk, before: Any, after: Any) -> Any:
    """An encounter's new options. Tables that it has already changed stay its own."""
    switched_on = after.breakage and not before.breakage and after.breakage_tables == Tables()
    return replace(after, breakage_tables=usual_tables(desk)) if switched_on else after
