"""The versions of one character that a library has sent or received. They are only ever added to."""

import json
from collections.abc import Iterable
from typing import Any

from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json
from coema_desktop.formats.deltas import applied, delta
from coema_desktop.formats.documents import read_character, write_character
from coema_desktop.formats.lineage import Step
from coema_desktop.play.operation import CHARACTER, Content, Operation, new_uid, to_json
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record, Version


class Versions:
    def __init__(self, operation: Operation, uid: str) -> None:
        self._session, self._uid = operation.session, uid
        query = select(Version).where(Version.uid == uid).order_by(col(Version.number))
        self._rows = {row.id: row for row in self._session.exec(query)}
        self._documents: dict[str, Any] = {"": None}

    def __contains__(self, id: str) -> bool:
        return id in self._rows

    def step(self, id: str) -> Step:
        row = self._rows[id]
        settled: Any = dict(pair.split(":") for pair in row.settled.split())
        return Step(id, tuple(row.parents.split()), settled)

    def in_order(self, ids: set[str]) -> list[str]:
        """Parents first."""
        return [id for id in self._rows if id in ids]

    def ancestry(self, ids: Iterable[str]) -> set[str]:
        """These, and all that they descend from."""
        found, waiting = set(), list(ids)
        while waiting:
            if (id := waiting.pop()) in self._rows and id not in found:
                found.add(id)
                waiting += self._rows[id].parents.split()
        return found

    def has_sheet(self, id: str) -> bool:
        """Of a version that went only between others, just the id is known."""
        return id in self._rows and bool(self._rows[id].delta)

    def sheet(self, id: str) -> Sheet | None:
        document = self._document(id) if self.has_sheet(id) else None
        try:
            return read_character(document) if document else None
        except UserError:
            return None

    def add(self, step: Step, sheet: Sheet | None = None) -> Version:
        """What is known of a version already stays as it is."""
        if step.id not in self._rows:
            settled = " ".join(map(":".join, step.settled.items()))
            row = Version(uid=self._uid, id=step.id, parents=" ".join(step.parents), settled=settled)
            self._session.add(self._rows.setdefault(step.id, row))
        row = self._rows[step.id]
        if sheet and not row.delta:
            latest = next(filter(self.has_sheet, reversed(self._rows)), "")
            old = self._document(latest)
            row.against, row.delta = latest if old else "", to_json(delta(old, write_character(sheet)))
        return row

    def head(self, record: Record) -> str:
        """The latest version that the record's sheet descends from, or nothing."""
        since = (row.id for row in reversed(self._rows.values()) if row.sent_from == record.merged)
        id = next(since, record.merged.partition(" ")[0])
        return id if id in self._rows else ""

    def was_sent(self, id: str) -> bool:
        return self._rows[id].sent_from is not None

    def keep_edited_file(self, id: str, lineage: Json) -> None:
        for row in self._rows.values():
            row.lineage = to_json(lineage) if row.id == id else ""

    def take_edited_file(self, id: str) -> Json:
        if id not in self._rows or not self._rows[id].lineage:
            return {}
        lineage: Json = json.loads(self._rows[id].lineage)
        self._rows[id].lineage = ""
        return lineage

    def _document(self, id: str) -> Any:
        """None if it is damaged: a merge then asks about every difference."""
        chain, link = list[Version](), id
        try:
            while link not in self._documents and len(chain) <= len(self._rows):
                chain.append(self._rows[link])
                link = chain[-1].against
            document = self._documents[link]
            for row in reversed(chain):
                document = applied(document, json.loads(row.delta))
        except (LookupError, TypeError, ValueError, AttributeError):
            document = None
        self._documents[id] = document
        return document


def set_merged(operation: Operation, record: Record, id: str) -> None:
    """Each mark is unique, so that what was sent after a merge that is then undone does not count."""
    operation.put(record, Content.of(record)._replace(merged=f"{id} {new_uid()[:8]}"))


def carry_over(source: Operation, theirs: Record, operation: Operation, mine: Record) -> None:
    """For a character from a backup or another library: its changes count from where they did there."""
    if theirs.type != CHARACTER or theirs.uid != mine.uid:
        return
    there, here = Versions(source, theirs.uid), Versions(operation, mine.uid)
    head = there.head(theirs)
    for id in there.in_order(there.ancestry([head])):
        here.add(there.step(id), None if here.has_sheet(id) else there.sheet(id))
    if here.head(mine) != head:
        set_merged(operation, mine, head)
