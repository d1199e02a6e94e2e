"""Deleted things wait here until the bin is emptied."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import col, delete, select

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.library.records import as_another
from coema_desktop.play.operation import Content, new_uid
from coema_desktop.storage.tables import BINNED, DISCARDED, LIVE, Record, Version

GRACE = 7 * 24 * 3600  # seconds for which an undo can still bring back what was discarded


class Binned(NamedTuple):
    id: int
    type: str
    name: str
    when: float


def contents(desk: Desk) -> list[Binned]:
    """The latest first."""
    query = select(Record.id, Record.type, Record.name, Record.changed_at).where(Record.place == BINNED)
    with desk.reading() as operation:
        rows = operation.session.exec(query.order_by(col(Record.changed_at).desc(), col(Record.id).desc()))
        return [Binned(*row) for row in rows]


def restore(desk: Desk, ids: Iterable[int]) -> None:
    """One whose uid is in use again comes back beside its twin."""
    with desk.operation(_("Restore from the bin")) as operation:
        for record in map(operation.get, ids):
            if record.place != BINNED:
                continue
            content = Content.of(record)._replace(place=LIVE)
            if operation.has_twin(record):
                content = as_another(
                    record, content, new_uid(), _("{name} (restored)").format(name=record.name)
                )
                record.owner_id = None
            operation.put(record, content)


def empty(desk: Desk) -> None:
    with desk.operation(_("Empty the bin")) as operation:
        for record in operation.session.exec(select(Record).where(Record.place == BINNED)).all():
            operation.move(record, DISCARDED)


def purge(desk: Desk, now: float | None = None) -> None:
    """Removes for good what was discarded long ago."""
    old = (col(Record.place) == DISCARDED, col(Record.changed_at) < (now or time.time()) - GRACE)
    with desk.reading() as operation:
        if operation.session.exec(select(Record.id).where(*old)).first() is None:
            return
    with desk.operation() as operation:
        operation.session.exec(delete(Record).where(*old))
        operation.session.exec(delete(Version).where(col(Version.uid).not_in(select(Record.uid))))
