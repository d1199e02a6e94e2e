"""One transaction on the library, which remembers what it touched."""

from __future__ import annotations

import json
import time
import uuid
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from coema_desktop.collation import searchable as searchable
from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json, UnknownKey
from coema_desktop.i18n import _
from coema_desktop.storage.places import BINNED, DISCARDED, LIVE

if TYPE_CHECKING:  # the first sheet is shown before these are loaded
    from sqlmodel import Session

    from coema_desktop.storage.tables import Record

CHARACTER, ENCOUNTER = "character", "encounter"


class Content(NamedTuple):
    """All of a record that an undo puts back."""

    uid: str
    system: str
    name: str
    kind: str
    search: str
    place: str
    data: str
    merged: str = ""

    @classmethod
    def of(cls, record: Record) -> Content:
        return cls(*(getattr(record, name) for name in cls._fields))


class Glance(NamedTuple):
    """What it takes to show a record, read without SQLModel."""

    name: str
    place: str
    owner_id: int | None
    data: str


def new_uid() -> str:
    return str(uuid.uuid4())


def to_json(document: Any) -> str:
    return json.dumps(document, separators=(",", ":"))


class MissingRecord(UserError):
    def __init__(self) -> None:
        super().__init__(_("That entry is no longer in the library"))


class DamagedRecord(UserError):
    def __init__(self, name: str, cause: Exception | None = None) -> None:
        message = _("“{name}” is damaged in the library. You can restore it from Backups.")
        super().__init__(str(cause) if isinstance(cause, UnknownKey) else message.format(name=name))


def document_of(record: Record | Glance) -> Json:
    return parsed(record.name, record.data)


def parsed(name: str, data: str) -> Json:
    try:
        document = json.loads(data)
    except (ValueError, TypeError):
        document = None
    if not isinstance(document, dict):
        raise DamagedRecord(name)
    return document


class Operation:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.touched: dict[int, Record] = {}
        self.before: dict[int, Content | None] = {}  # None for what it created
        self._read: dict[int, Record] = {}  # the session forgets a record that nobody holds, and asks again

    def get(self, id: int) -> Record:
        from coema_desktop.storage.tables import Record

        record = self.session.get(Record, id)
        if record is None:
            raise MissingRecord
        self._read[id] = record
        return record

    def find(self, type: str, uid: str) -> Record | None:
        return next(iter(self._live(type, uid)), None)

    def has_twin(self, record: Record) -> bool:
        """Whether another live record has its uid."""
        return any(other.id != record.id for other in self._live(record.type, record.uid))

    def _live(self, type: str, uid: str) -> Iterable[Record]:
        from sqlmodel import select

        from coema_desktop.storage.tables import Record

        query = select(Record).where(Record.uid == uid, Record.type == type, Record.place == LIVE)
        return self.session.exec(query).all()

    def add(self, type: str, uid: str = "", system: str = "") -> Record:
        """An empty record, for `write` to fill."""
        from coema_desktop.storage.tables import Record

        record = Record(type=type, uid=uid or new_uid(), system=system)
        self.session.add(record)
        self.session.flush()
        self.before[record.id] = None
        return record

    def write(
        self,
        record: Record,
        name: str,
        document: Json,
        kind: str = "",
        keywords: Iterable[str] = (),
        undoable: bool = True,
    ) -> None:
        """A fight keeps its own history, so what it writes is not `undoable` here."""
        search = searchable("\n".join(keywords or (name,)))
        content = Content.of(record)._replace(name=name, kind=kind, search=search, data=to_json(document))
        self.put(record, content, undoable)

    def delete(self, id: int) -> None:
        self.move(self.get(id), BINNED)

    def move(self, record: Record, place: str) -> None:
        self.put(record, Content.of(record)._replace(place=place))

    def put(self, record: Record, content: Content, undoable: bool = True) -> None:
        if content == Content.of(record):
            return
        if undoable:
            self.before.setdefault(record.id, Content.of(record))
        for name, value in content._asdict().items():
            setattr(record, name, value)
        self.touch(record)

    def touch(self, record: Record) -> None:
        record.revision += 1
        record.changed_at = time.time()
        self.touched[record.id] = record

    def changes(self) -> dict[int, tuple[Content, Content]]:
        """Before and after, by record."""
        after = {id: Content.of(self.get(id)) for id in self.before}
        return {id: (self.before[id] or now._replace(place=DISCARDED), now) for id, now in after.items()}
