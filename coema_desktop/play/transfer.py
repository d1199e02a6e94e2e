"""Files into the library, and out of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json
from coema_desktop.formats.documents import SECRETS, write_character
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation, searchable
from coema_desktop.play.stored_sheets import add_sheet, sheet_of, write_sheet
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record
from coema_desktop.words.creation import broken_rules


@dataclass
class Imported:
    added: list[Record] = field(default_factory=list)
    updated: list[Record] = field(default_factory=list)
    skipped: list[Record] = field(default_factory=list)  # their uid was there already
    warnings: list[str] = field(default_factory=list)


def import_files(desk: Desk, paths: Iterable[Path], update: bool = False) -> Imported:
    """All or nothing."""
    files, report = [read_file(path) for path in paths], Imported()
    with desk.operation(_("Import")) as operation:
        for contents in files:
            report.warnings += contents.warnings
            for item in contents.items:
                _import(operation, item, contents.place, update, report)
    return report


def _import(
    operation: Operation, item: Sheet | EncounterFile, place: Place, update: bool, report: Imported
) -> None:
    existing = operation.find(CHARACTER if isinstance(item, Sheet) else ENCOUNTER, item.uid)
    if existing and not update:
        report.skipped.append(existing)
        return
    if isinstance(item, EncounterFile):
        if existing:
            operation.delete(existing.id)  # its history stays whole, in the bin
        record = operation.get(encounters.add_file(operation, item, place))
    else:
        report.warnings += map(place.say, broken_rules(item))
        record = existing or add_sheet(operation, item)
        if existing:
            write_sheet(operation, existing, _with_secrets(item, existing, place))
    (report.updated if existing else report.added).append(record)


def _with_secrets(sheet: Sheet, existing: Record, place: Place) -> Sheet:
    """A player's file has no luck in it, and must not wipe the master's."""
    if system_of(sheet).id != existing.system:
        raise place.error(_("“{name}” has the same uid, under other rules").format(name=existing.name))
    old = sheet_of(existing)
    return replace(sheet, **{k: getattr(sheet, k) or getattr(old, k) for k in SECRETS if hasattr(sheet, k)})


def export(desk: Desk, id: int, for_player: bool = False) -> Json:
    with desk.reading() as operation:
        record = operation.get(id)
        if record.type != ENCOUNTER:
            return write_character(sheet_of(record), for_player)
        if for_player:
            raise UserError(_("An encounter holds the master’s secrets, and has no version for players"))
        return encounters.to_document(operation, record)


def exportable(desk: Desk) -> list[Row]:
    return [*desk.rows(CHARACTER), *desk.rows(ENCOUNTER)]


def find(desk: Desk, key: str) -> Row:
    """By id, or else by a name that only one entry has."""
    rows, key = exportable(desk), key.strip()
    found = (
        [row for row in rows if str(row.id) == key]
        or [row for row in rows if row.name == key]
        or [row for row in rows if searchable(row.name) == searchable(key)]
    )
    if not found:
        raise UserError(_("Nothing in the library has the id or name “{key}”").format(key=key))
    if len(found) > 1:
        ids = ", ".join(str(row.id) for row in found)
        raise UserError(
            _("“{key}” is the name of several entries: use one of the ids {ids}").format(key=key, ids=ids)
        )
    return found[0]
