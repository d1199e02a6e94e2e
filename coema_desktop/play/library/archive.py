"""Another library, to take records from: a backup, or an export from another computer."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sqlmodel import col, delete, insert, select

from coema_desktop.play.desk import Desk
from coema_desktop.play.library.records import type_of
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import owner_of
from coema_desktop.storage import pictures
from coema_desktop.storage.faults import Fault, LibraryError
from coema_desktop.storage.sqlite import APPLICATION_ID, copy_checked, opened
from coema_desktop.storage.tables import DISCARDED, Entry, Record


@contextlib.contextmanager
def open_archive(path: Path) -> Iterator[Desk]:
    """A checked copy is opened, so that migrating an old one never changes the file."""
    with tempfile.TemporaryDirectory(prefix="coema-") as folder:
        copy = Path(folder, "library.sqlite")
        with opened(path) as source:
            if source.execute("PRAGMA application_id").fetchall() != [(APPLICATION_ID,)]:
                raise LibraryError(path, Fault.FOREIGN)
            copy_checked(source, path, copy)
        try:
            with contextlib.closing(Desk(copy)) as desk:
                desk.library.pictures = pictures.folder_of(path)
                yield desk
        except LibraryError as error:
            raise LibraryError(path if error.path == copy else error.path, error.fault) from error


def records_of(source: Operation) -> list[Record]:
    """Those that refer to others come after them."""
    records = source.session.exec(select(Record).where(Record.place != DISCARDED).order_by(col(Record.id)))
    return sorted(records, key=lambda record: bool(type_of(record.type).references))


def namesakes(operation: Operation, record: Record) -> list[Record]:
    """The records with its type and uid: the live one first, then those in the bin."""
    same = (Record.uid == record.uid, Record.type == record.type, Record.place != DISCARDED)
    order = (col(Record.place).desc(), col(Record.id).desc())
    return list(operation.session.exec(select(Record).where(*same).order_by(*order)))


def copy_entries(source: Operation, origin: int, operation: Operation, target: int) -> None:
    rows = source.session.exec(select(Entry.number, Entry.data).where(Entry.encounter_id == origin)).all()
    operation.session.exec(delete(Entry).where(col(Entry.encounter_id) == target))
    if rows:
        values = [{"encounter_id": target, "number": number, "data": data} for number, data in rows]
        operation.session.connection().execute(insert(Entry), values)


def link_fighters(source: Operation, operation: Operation, ids: dict[int, int], fights: set[int]) -> None:
    """A character follows a fight that was brought in only if it is free, and as that fight left it."""
    for theirs in source.session.exec(select(Record).where(col(Record.owner_id).is_not(None))):
        if theirs.owner_id in fights and theirs.id in ids:
            mine = operation.get(ids[theirs.id])
            if mine.data == theirs.data and not owner_of(operation, mine):
                mine.owner_id = ids[theirs.owner_id]
                operation.touch(mine)
