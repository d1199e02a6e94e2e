"""Sheets in and out of the library's records."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked, read_character, write_character
from coema_desktop.formats.place import Place
from coema_desktop.play.operation import CHARACTER, DamagedRecord, Glance, Operation, parsed
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.places import LIVE

if TYPE_CHECKING:
    from coema_desktop.storage.tables import Record


def sheet_of(record: Record | Glance) -> Sheet:
    return _read(record.name, record.data)


@lru_cache(8)
def _read(name: str, data: str) -> Sheet:
    """The list, the sheet and its commands all ask for the same one, which may be very long."""
    try:
        return read_character(parsed(name, data), Place(name), stored=True)
    except UserError as error:
        raise DamagedRecord(name, error) from error


def add_sheet(operation: Operation, sheet: Sheet, type: str = CHARACTER) -> Record:
    record = operation.add(type, sheet.uid, system_of(sheet).id)
    write_sheet(operation, record, sheet)
    return record


def as_stored(sheet: Sheet) -> Sheet:
    """Through a combatant, so that a wound is never deeper than its part."""
    stored: Sheet = system_of(sheet).combatant.of(checked(sheet)).present_sheet()
    return stored


def write_sheet(operation: Operation, record: Record, sheet: Sheet, undoable: bool = True) -> None:
    sheet = as_stored(replace(sheet, uid=record.uid, lineage={}))
    operation.write(record, sheet.name, write_character(sheet), sheet.kind, sheet.keywords, undoable)


def owner_of(operation: Operation, record: Record) -> Record | None:
    """The running fight that a character is in."""
    owner = operation.get(record.owner_id) if record.owner_id else None
    return owner if owner and owner.place == LIVE else None
