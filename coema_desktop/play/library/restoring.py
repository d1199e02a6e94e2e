"""From a backup into the open library: one record, or everything."""

from pathlib import Path
from typing import Literal, NamedTuple

from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.exchange.versions import carry_over
from coema_desktop.play.library.archive import (
    copy_entries,
    link_fighters,
    namesakes,
    open_archive,
    records_of,
)
from coema_desktop.play.library.records import is_damaged, remapped, type_of
from coema_desktop.play.operation import ENCOUNTER, Content, Operation
from coema_desktop.storage import backups
from coema_desktop.storage.backups import Backup
from coema_desktop.storage.faults import LibraryError
from coema_desktop.storage.tables import BINNED, DISCARDED, LIVE, Record

Standing = Literal["changed", "gone", "same"]


class Kept(NamedTuple):
    """A record of a backup, and how the library's stands beside it."""

    row: Row
    standing: Standing


def compare(desk: Desk, archive: Desk) -> list[Kept]:
    """What differs comes first."""
    theirs = {id: (key, digest) for id, key, digest in _digests(archive)}
    mine = {key: digest for _id, key, digest in _digests(desk)}
    kept = []
    for row in archive.rows():
        key, digest = theirs[row.id]
        kept.append(Kept(row, "gone" if key not in mine else "same" if mine[key] == digest else "changed"))
    return sorted(kept, key=lambda each: each.standing == "same")


def _digests(desk: Desk) -> list[tuple[int, tuple[str, str], int]]:
    columns = Record.__table__.c  # type: ignore[attr-defined]
    query = select(columns.id, columns.type, columns.uid, columns.name.concat(columns.data))
    with desk.reading() as operation:
        rows = operation.session.connection().execute(query.where(col(Record.place) == LIVE))
        return [(id, (type, uid), hash(content)) for id, type, uid, content in rows]


def restore_one(desk: Desk, archive: Desk, id: int) -> Record:
    """`id` is the record's in the backup."""
    label = _("Restore “{name}”").format(name=archive.record(id).name)
    pictures.copy_over(archive, desk)
    with archive.reading() as source, desk.operation(label) as operation:
        theirs = source.get(id)
        if is_damaged(source, theirs):
            raise UserError(_("“{name}” is damaged in this backup too").format(name=theirs.name))
        ids = _shared_ids(source, operation) if type_of(theirs.type).references else {}
        mine = next(iter(namesakes(operation, theirs)), None)
        if mine and theirs.type == ENCOUNTER:  # an undo could not bring back its actions, but the bin can
            operation.delete(mine.id)
            mine = None
        mine = mine or operation.add(theirs.type, theirs.uid, theirs.system)
        operation.put(mine, remapped(theirs, ids))
        carry_over(source, theirs, operation, mine)
        if theirs.type == ENCOUNTER:
            copy_entries(source, id, operation, mine.id)
            link_fighters(source, operation, ids | {id: mine.id}, {id})
        return mine


def restore_damaged(desk: Desk, id: int) -> Backup:
    """From the latest backup in which the record is whole."""
    record = desk.record(id)
    for backup in backups.backups_of(desk.library.path):
        try:
            with open_archive(backup.path) as archive:
                with archive.reading() as source:
                    whole = [each for each in namesakes(source, record) if each.place == LIVE]
                    whole = [each for each in whole if not is_damaged(source, each)]
                if whole:
                    restore_one(desk, archive, whole[0].id)
                    return backup
        except LibraryError as error:
            if error.path != backup.path:
                raise
    raise UserError(_("No backup has a whole copy of “{name}”").format(name=record.name))


def restore_all(desk: Desk, path: Path) -> Backup:
    """What the backup lacks goes to the bin. Gives the backup that undoes this, taken just before."""
    with open_archive(path) as archive, archive.reading() as source:
        way_back = backups.take(desk.library.path, "restore")
        pictures.copy_over(archive, desk)
        with desk.operation(committed=desk.forget_history) as operation:
            records, ids = records_of(source), _shared_ids(source, operation)
            for theirs in records:
                if theirs.id not in ids:
                    ids[theirs.id] = operation.add(theirs.type, theirs.uid, theirs.system).id
            kept = set(ids.values())
            for mine in operation.session.exec(select(Record).where(Record.place != DISCARDED)).all():
                if mine.id not in kept:
                    operation.put(mine, Content.of(mine)._replace(place=BINNED), undoable=False)
            for theirs in records:
                _overwrite(source, operation, theirs, ids)
    return way_back


def _overwrite(source: Operation, operation: Operation, theirs: Record, ids: dict[int, int]) -> None:
    mine = operation.get(ids[theirs.id])
    try:
        content = remapped(theirs, ids)
    except (UserError, LookupError, TypeError):  # damaged then, and so restored as it was
        content = Content.of(theirs)
    operation.put(mine, content, undoable=False)
    carry_over(source, theirs, operation, mine)
    owner = ids.get(theirs.owner_id or 0)
    if theirs.type == ENCOUNTER:
        copy_entries(source, theirs.id, operation, mine.id)
    if theirs.type == ENCOUNTER or mine.owner_id != owner:
        mine.owner_id = owner
        operation.touch(mine)


def _shared_ids(source: Operation, operation: Operation) -> dict[int, int]:
    """Records keep their ids, unless the library was begun afresh since: then their uids pair them."""
    query = select(Record.id, Record.type, Record.uid).where(Record.place != DISCARDED)
    query = query.order_by(col(Record.place).desc(), col(Record.id))
    theirs = {id: (type, uid) for id, type, uid in source.session.exec(query)}
    mine = {id: (type, uid) for id, type, uid in operation.session.exec(query)}
    ids = {id: id for id, key in theirs.items() if mine.get(id) == key}
    free = {key: id for id, key in reversed(mine.items()) if id not in ids}
    return ids | {id: free.pop(key) for id, key in theirs.items() if id not in ids and key in free}
