"""SQLite's full-text index of a library, in a file beside it.

It is only a cache: it stays out of backups and exports, saving never waits for it, and it is made again
whenever it is missing, damaged or from another version.
"""

import contextlib
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from coema_desktop import __version__
from coema_desktop.collation import words_in
from coema_desktop.storage.faults import Fault, fault_of
from coema_desktop.storage.sqlite import PATIENCE

T = TypeVar("T")
Stamp = tuple[int, float]  # a record's revision, and when it changed

# `words_in` has done the folding and splitting, so the plainest tokenizer serves.
_SCHEMA = (
    "CREATE VIRTUAL TABLE words USING fts5(folded, tokenize = ascii, detail = none, columnsize = 0)",
    "CREATE TABLE stamp (id INTEGER PRIMARY KEY, revision, changed_at)",
    "CREATE TABLE complete (fingerprint)",
    "CREATE TABLE passages (id INTEGER PRIMARY KEY, text)",
    "CREATE TABLE quotes (id, source, PRIMARY KEY (id, source)) WITHOUT ROWID",
)
_VERSION = zlib.crc32(f"{__version__} {_SCHEMA}".encode()) >> 1


class Indexed(NamedTuple):
    id: int
    stamp: Stamp
    text: str  # a passage on each line
    sources: Iterable[int] = ()  # the other records whose text it quotes


class SearchIndex:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def is_complete(self, fingerprint: str) -> bool:
        return self._run("SELECT * FROM complete").fetchall() == [(fingerprint,)]

    def mark_complete(self, fingerprint: str) -> None:
        """Until anything is added or forgotten."""
        self._run("DELETE FROM complete")
        self._run("INSERT INTO complete VALUES (?)", (fingerprint,))

    def stale(self, stamps: dict[int, Stamp]) -> list[int]:
        """Forgets what has changed or gone, and gives the records that it now lacks."""
        known = {id: (revision, time) for id, revision, time in self._run("SELECT * FROM stamp")}
        if known == stamps:
            return []
        changed = {id for id, stamp in known.items() if stamps.get(id) != stamp}
        changed |= {id for id, source in self._run("SELECT * FROM quotes") if source in changed}
        for id in changed:
            self._forget(id)
        return [id for id in stamps if id in changed or id not in known]

    def add(self, record: Indexed) -> None:
        self._forget(record.id)
        words = " ".join(set(words_in(record.text)))
        self._run("INSERT INTO words (rowid, folded) VALUES (?, ?)", (record.id, words))
        self._run("INSERT INTO stamp VALUES (?, ?, ?)", (record.id, *record.stamp))
        self._run("INSERT INTO passages VALUES (?, ?)", (record.id, record.text.encode(errors="replace")))
        for source in set(record.sources):
            self._run("INSERT INTO quotes VALUES (?, ?)", (record.id, source))

    def holding(self, text: str) -> list[int]:
        """The records in which each of its words begins some word."""
        query = " ".join(f'"{word}"*' for word in set(words_in(text)))
        return [id for (id,) in self._run("SELECT rowid FROM words(?)", (query,))] if query else []

    def passages(self, ids: list[int]) -> dict[int, str]:
        query = "SELECT * FROM passages WHERE id IN (SELECT value FROM json_each(?))"
        return {id: text.decode(errors="replace") for id, text in self._run(query, (json.dumps(ids),))}

    def _forget(self, id: int) -> None:
        self._run("DELETE FROM complete")
        if self._run("DELETE FROM stamp WHERE id = ?", (id,)).rowcount:
            self._run("DELETE FROM words WHERE rowid = ?", (id,))
            self._run("DELETE FROM passages WHERE id = ?", (id,))
            self._run("DELETE FROM quotes WHERE id = ?", (id,))


def path_of(library: Path) -> Path:
    return library.with_name(f"{library.name}.search")


def with_index(library: Path, work: Callable[[SearchIndex], T]) -> T:
    """Does `work` in one transaction. Where the file cannot be written, the index is made in memory."""
    path = path_of(library)
    for _attempt in range(2):
        try:
            return _transaction(path, work)
        except sqlite3.DatabaseError as error:
            if fault_of(error) not in (None, Fault.DAMAGED, Fault.UNREADABLE):
                break
            with contextlib.suppress(OSError):
                path.unlink()
    return _transaction(":memory:", work)


def _transaction(path: Path | str, work: Callable[[SearchIndex], T]) -> T:
    with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if not version:
            for statement in (*_SCHEMA, f"PRAGMA user_version = {_VERSION}"):
                connection.execute(statement)
        elif version != _VERSION:
            raise sqlite3.DatabaseError("another version wrote this index")
        result = work(SearchIndex(connection))
        connection.execute("COMMIT")
        return result
