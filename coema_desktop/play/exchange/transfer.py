"""Entries in and out of the library, as the commands move them."""

from collections.abc import Iterable
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats import json_text
from coema_desktop.formats.adventures import write_adventure
from coema_desktop.formats.codec import Json
from coema_desktop.formats.documents import write_character
from coema_desktop.formats.files import write_atomically
from coema_desktop.formats.limits import MOST_BYTES
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import clean_text
from coema_desktop.formats.zipped import write_zip
from coema_desktop.i18n import _
from coema_desktop.picture_ids import ids_in, ids_within
from coema_desktop.play import encounters, pictures
from coema_desktop.play.adventures import carrying
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.exchange.importing import Choice, Imported, import_parcel, namesake, read_parcel
from coema_desktop.play.exchange.lineage import to_send
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, searchable
from coema_desktop.rules.merging.three_way import Answer
from coema_desktop.storage import backups
from coema_desktop.storage.tables import Record


def import_files(
    desk: Desk, paths: Iterable[Path], update: bool = False, merge: bool = False, prefer: Answer | None = None
) -> Imported:
    """All or nothing. A command has no undo, so a backup is taken before it replaces anything."""
    parcel = read_parcel(paths)
    with desk.reading() as operation:
        replaces = (update or merge) and any(
            file.houses or file.adventures or any(namesake(operation, item) for item in file.items)
            for file in parcel.files
        )
    if replaces:
        backups.thin(desk.library.path, backups.take(desk.library.path, "update").taken)
    return import_parcel(
        desk, parcel, otherwise=Choice("merge" if merge else "update" if update else "skip", prefer=prefer)
    )


def export(desk: Desk, id: int, for_player: bool = False) -> Json:
    if desk.record(id).type == ADVENTURE:
        if for_player:
            raise UserError(_("An adventure holds the master’s secrets. For the players, print its recap."))
        return write_adventure(carrying.to_file(desk, id))
    if desk.record(id).type != ENCOUNTER:
        return write_character(to_send(desk, id), for_player)
    with desk.reading() as operation:
        record = operation.get(id)
        if for_player:
            raise UserError(_("An encounter holds the master’s secrets, and has no version for players"))
        return encounters.to_document(operation, record)


def export_to(desk: Desk, id: int, path: Path, for_player: bool = False) -> None:
    desk.library.refuse_as_target(path)
    data = json_text.dump(export(desk, id, for_player))
    if len(data) > MOST_BYTES:
        message = _("“{name}” would make a file over the limit of 20 MB. Export the whole library instead.")
        raise UserError(message.format(name=desk.record(id).name))
    write_atomically(path, _with_pictures(desk, data, desk.record(id)))


def export_warnings(desk: Desk, id: int | None = None) -> list[str]:
    """Of an entry's export, or else of the whole library's."""
    if id is None:
        return pictures.lost_warnings(desk, desk.library.pictures_in_use())
    if desk.record(id).type == CHARACTER:
        return []
    return pictures.lost_warnings(desk, ids_within(export(desk, id)))


def suffix_of(desk: Desk, id: int) -> str:
    """What the name of its export should end with."""
    if desk.record(id).type == CHARACTER:
        return ".json"
    return ".zip" if any(map(desk.library.picture, ids_within(export(desk, id)))) else ".json"


def _with_pictures(desk: Desk, document: bytes, record: Record) -> bytes:
    """A picture that the library has lost does not stop the rest from being exported."""
    named = sorted(ids_in(document.decode()))
    if not any(map(desk.library.picture, named)):
        return document
    found = ((id, data) for id in named if (data := desk.library.picture(id)))
    return write_zip(f"{record.type}.json", document, found, Place(record.name))


def exportable(desk: Desk) -> list[Row]:
    return [*desk.rows(CHARACTER), *desk.rows(ENCOUNTER)]


def find(desk: Desk, key: str) -> Row:
    """By id, or else by a name that only one entry has."""
    rows, key = [*exportable(desk), *desk.rows(ADVENTURE)], clean_text(key)
    folded = searchable(key)
    found = (
        [row for row in rows if str(row.id) == key]
        or [row for row in rows if row.name == key]
        or [row for row in rows if searchable(row.name) == folded]
    )
    if not found:
        raise UserError(_("Nothing in the library has the id or name “{key}”").format(key=key))
    if len(found) > 1:
        ids = ", ".join(str(row.id) for row in found)
        raise UserError(
            _("“{key}” is the name of several entries: use one of the ids {ids}").format(key=key, ids=ids)
        )
    return found[0]
