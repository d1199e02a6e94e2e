"""An open library: operations, their undo, and one notice after each."""

import contextlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import func
from sqlalchemy import select as select_columns
from sqlmodel import col

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.ledger import follow_sheet
from coema_desktop.play.operation import Content, Operation, searchable, to_json
from coema_desktop.storage.library import Library
from coema_desktop.storage.tables import LIVE, Record, Setting

MOST_UNDO = 200


class Notice(NamedTuple):
    """What an operation changed: each record's type, by its id."""

    records: dict[int, str]

    def concerns(self, type: str) -> bool:
        return type in self.records.values()


class Row(NamedTuple):
    id: int
    type: str
    system: str
    name: str
    kind: str
    revision: int


class _Step(NamedTuple):
    label: str
    changes: dict[int, tuple[Content, Content]]
    merge: object = None


class Desk:
    def __init__(self, path: Path) -> None:
        self.library = Library(path)
        self._listeners: list[Callable[[Notice], None]] = []
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def close(self) -> None:
        self._listeners.clear()
        self.library.close()

    def listen(self, listener: Callable[[Notice], None]) -> Callable[[], None]:
        """Gives the function that stops listening."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def announce(self, notice: Notice) -> None:
        for listener in list(self._listeners):
            if listener in self._listeners:
                listener(notice)

    @contextlib.contextmanager
    def reading(self) -> Iterator[Operation]:
        with self.library.reading() as session:
            yield Operation(session)

    @contextlib.contextmanager
    def operation(
        self, label: str = "", merge: object = None, committed: Callable[[], None] | None = None
    ) -> Iterator[Operation]:
        """One transaction, one undo step called `label`, one notice. Operations do not nest.

        Successive ones with the same `merge` key, such as typing in one field, undo together.
        `committed` runs once it is on disk, before anybody is told.
        """
        with self.library.writing() as session:
            operation = Operation(session)
            yield operation
            changes = operation.changes()
            for id, (before, after) in changes.items():
                if before.data != after.data and operation.get(id).owner_id:
                    follow_sheet(operation, operation.get(id))
        if label and changes:
            self._remember(_Step(label, changes, merge))
        if committed:
            committed()
        if operation.touched:
            self.announce(Notice({id: record.type for id, record in operation.touched.items()}))

    @property
    def undo_label(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def undo(self) -> None:
        self._turn_back(self._done, self._undone)

    def redo(self) -> None:
        self._turn_back(self._undone, self._done)

    def _remember(self, step: _Step) -> None:
        last = self._done[-1] if self._done else None
        if last and step.merge and last.merge == step.merge and _continues(last, step):
            step = step._replace(changes={id: (last.changes[id][0], c[1]) for id, c in step.changes.items()})
            self._done.pop()
        self._done = [*self._done[-MOST_UNDO:], step]
        self._undone = []

    def _turn_back(self, source: list[_Step], sink: list[_Step]) -> None:
        if not source:
            return
        step = source[-1]
        inverse = _Step(step.label, {id: (after, before) for id, (before, after) in step.changes.items()})

        def move() -> None:
            source.pop()
            sink.append(inverse)

        with self.operation(committed=move) as operation:
            for id, (before, after) in step.changes.items():
                record = operation.session.get(Record, id)
                if record is None or Content.of(record) != after:
                    source.pop()  # or it would block every earlier step for good
                    message = _("“{name}” has changed since, so this cannot be taken back: {what}")
                    raise UserError(message.format(name=after.name, what=step.label))
                operation.put(record, before)

    def rows(self, type: str | None = None, search: str = "", place: str = LIVE) -> list[Row]:
        """By name. Every word of `search` has to match, whatever its case or accents."""
        query = select_columns(*(getattr(Record, name) for name in Row._fields)).where(
            col(Record.place) == place
        )
        if type:
            query = query.where(col(Record.type) == type)
        for word in searchable(search).split():
            query = query.where(func.instr(Record.search, word) > 0)
        with self.library.reading() as session:
            found = session.connection().execute(query.order_by(col(Record.search), col(Record.id)))
            return [Row(*row) for row in found]

    def record(self, id: int) -> Record:
        with self.reading() as operation:
            return operation.get(id)

    def delete(self, id: int) -> None:
        with self.operation(_("Delete “{name}”").format(name=self.record(id).name)) as operation:
            operation.delete(id)

    def setting(self, key: str, default: Any = None) -> Any:
        with self.library.reading() as session:
            setting = session.get(Setting, key)
        try:
            value = json.loads(setting.value) if setting else None
        except ValueError:
            value = None
        return default if value is None else value

    def set_setting(self, key: str, value: Any) -> None:
        """Preferences and drafts: saved at once, with no undo and no notice. None forgets it."""
        with self.library.writing() as session:
            session.merge(Setting(key=key, value=to_json(value)))


def _continues(last: _Step, step: _Step) -> bool:
    return {id: c[1] for id, c in last.changes.items()} == {id: c[0] for id, c in step.changes.items()}
