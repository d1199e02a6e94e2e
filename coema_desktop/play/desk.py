"""An open library: operations, their undo, and one notice after each.

Listing, glancing and reading a setting are plain SQL, so that the first sheet is shown before SQLModel loads.
"""

import contextlib
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from coema_desktop.collation import searchable, sort_key
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.operation import Content, Glance, MissingRecord, Operation, to_json
from coema_desktop.storage.library import Library
from coema_desktop.storage.places import BINNED, LIVE

if TYPE_CHECKING:
    from coema_desktop.storage.tables import Record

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


def by_name(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (sort_key(row.name), row.id))


class _Step(NamedTuple):
    label: str
    changes: dict[int, tuple[Content, Content]]
    merge: object = None
    setting: tuple[str, Any] | None = None  # a key, and the value that turning back gives it


class Desk:
    def __init__(self, path: Path) -> None:
        self.library = Library(path)
        self._listeners: list[Callable[[Notice], None]] = []
        self.just_did = ""  # the undo step that the latest operation made, if it made one
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._revisions: dict[int, tuple[int, str]] | None = None  # as listeners know them, once watched
        self._outside_version: int | None = None

    def close(self) -> None:
        self._listeners.clear()
        self.library.close()

    def listen(self, listener: Callable[[Notice], None]) -> Callable[[], None]:
        """Gives the function that stops listening."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    def announce(self, notice: Notice) -> None:
        """A listener that fails does not keep the news from the others."""
        failure = None
        for listener in list(self._listeners):
            try:
                if listener in self._listeners:
                    listener(notice)
            except Exception as error:
                failure = failure or error
        if failure:
            raise failure

    def catch_up(self, reopened: bool = False) -> None:
        """Announces what other processes have changed since the last call. It is cheap enough to poll."""
        version = None if self.library.in_transaction else self.library.outside_version()
        if version is None or (version == self._outside_version and not reopened):
            return
        found = self.library.select("SELECT id, revision, type FROM record")
        now = {id: (revision, type) for id, revision, type in found}
        before, self._revisions, self._outside_version = self._revisions, now, version
        if before is not None:
            changed = {id: seen[1] for id, seen in now.items() if reopened or before.get(id) != seen}
            if changed:
                self.announce(Notice(changed))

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
        from coema_desktop.play.ledger import follow_sheet
        from coema_desktop.play.linking import reunite

        if self.library.in_transaction:
            raise RuntimeError("Operations do not nest")
        with self.library.writing() as session:
            operation = Operation(session)
            yield operation
            reunite(operation)
            changes = operation.changes()
            for id, (before, after) in changes.items():
                if before.data != after.data and operation.get(id).owner_id:
                    follow_sheet(operation, operation.get(id))
        if self._revisions is not None:
            self._revisions |= {id: (each.revision, each.type) for id, each in operation.touched.items()}
        self.just_did = label if changes else ""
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

    def forget_history(self) -> None:
        self._done, self._undone = [], []

    def _remember(self, step: _Step) -> None:
        last = self._done[-1] if self._done else None
        if last and step.merge and last.merge == step.merge and _continues(last, step):
            step = step._replace(changes={id: (last.changes[id][0], c[1]) for id, c in step.changes.items()})
            self._done.pop()
        self._done = [*self._done, step][-MOST_UNDO:]
        self._undone = []

    def _turn_back(self, source: list[_Step], sink: list[_Step]) -> None:
        if source and source[-1].setting:
            sink.append(self._turn_setting_back(source[-1].label, *source[-1].setting))
            source.pop()
            self._tell_of_setting("")
        elif source:
            self._turn_records_back(source, sink)

    def _turn_setting_back(self, label: str, key: str, value: Any) -> _Step:
        """Gives the opposite step."""
        now = self.setting(key)
        self.set_setting(key, value)
        return _Step(label, {}, setting=(key, now))

    def _turn_records_back(self, source: list[_Step], sink: list[_Step]) -> None:
        from coema_desktop.storage.tables import Record

        step = source[-1]
        inverse = _Step(step.label, {id: (after, before) for id, (before, after) in step.changes.items()})

        def move() -> None:
            source.pop()
            sink.append(inverse)

        def refuse(name: str) -> UserError:
            source.pop()  # or it would block every earlier step for good
            message = _("“{name}” has changed since, so this cannot be taken back: {what}")
            return UserError(message.format(name=name, what=step.label))

        with self.operation(committed=move) as operation:
            for id, (before, after) in step.changes.items():
                record = operation.session.get(Record, id)
                if record and record.place == after.place and _only_binning(before, after):
                    operation.move(record, before.place)  # a fight may have written to it since
                elif record and Content.of(record) == after:
                    operation.put(record, before)
                else:
                    raise refuse(after.name)
            for id, (before, after) in step.changes.items():
                if before.place == LIVE != after.place and operation.has_twin(operation.get(id)):
                    raise refuse(before.name)

    def rows(self, type: str | None = None, search: str = "", place: str = LIVE) -> list[Row]:
        """By name. Every word of `search` has to match, whatever its case or accents."""
        query = f"SELECT search, {', '.join(Row._fields)} FROM record WHERE place = ?"
        select, words = self.library.select, searchable(search).split()
        found = select(f"{query} AND type = ?", place, type) if type else select(query, place)
        for word in words:
            found = [each for each in found if word in each[0]]
        return by_name(Row._make(each[1:]) for each in found)

    def glance(self, id: int) -> Glance:
        for found in self.library.select(f"SELECT {', '.join(Glance._fields)} FROM record WHERE id = ?", id):
            return Glance._make(found)
        raise MissingRecord

    def record(self, id: int) -> "Record":
        with self.reading() as operation:
            return operation.get(id)

    def delete(self, id: int) -> None:
        with self.operation(_("Delete “{name}”").format(name=self.record(id).name)) as operation:
            operation.delete(id)

    def setting(self, key: str, default: Any = None) -> Any:
        found = self.library.select("SELECT value FROM setting WHERE key = ?", key)
        try:
            value = json.loads(found[0][0]) if found else None
        except ValueError:
            value = None
        return default if value is None else value

    def set_setting(self, key: str, value: Any) -> None:
        """Preferences and drafts: saved at once, with no undo and no notice. None forgets it."""
        from coema_desktop.storage.tables import Setting

        with self.library.writing() as session:
            session.merge(Setting(key=key, value=to_json(value)))

    def change_setting(self, key: str, value: Any, label: str) -> None:
        """A setting that is part of the rules, as an undo step. Successive changes undo together."""
        before = self.setting(key)
        if value == before:
            return
        self.set_setting(key, value)
        if not self._done or self._done[-1].merge != key:
            self._remember(_Step(label, {}, key, (key, before)))
        self._undone = []
        self._tell_of_setting(label)

    def _tell_of_setting(self, label: str) -> None:
        self.just_did = label
        self.announce(Notice({}))

    def update_setting(self, key: str, values: dict[str, Any]) -> None:
        """Sets some keys of a setting that is an object, and keeps its others."""
        with self.library.writing():
            stored = self.setting(key)
            self.set_setting(key, stored | values if isinstance(stored, dict) else values)


def _only_binning(before: Content, after: Content) -> bool:
    return {before.place, after.place} == {LIVE, BINNED} and before._replace(place=after.place) == after


def _continues(last: _Step, step: _Step) -> bool:
    return {id: c[1] for id, c in last.changes.items()} == {id: c[0] for id, c in step.changes.items()}
