"""The SQLite file, and transactions on it. SQLModel is slow to load, and waits for the first of those."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.storage import backups, migrations, pictures, sqlite
from coema_desktop.storage.faults import Fault, LibraryError
from coema_desktop.storage.sqlite import APPLICATION_ID, explained

if TYPE_CHECKING:
    from sqlalchemy import Engine
    from sqlmodel import Session


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.pictures = pictures.folder_of(path)
        self._session: Session | None = None
        self._writing = False
        with contextlib.suppress(OSError):  # SQLite then says that it cannot open the file
            path.parent.mkdir(parents=True, exist_ok=True)
        self._open()
        try:
            self._check_schema()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()
        self._connection.close()

    def reading(self) -> contextlib.AbstractContextManager["Session"]:
        return self._transaction(writing=False)

    def writing(self) -> contextlib.AbstractContextManager["Session"]:
        """Takes the write lock first, so what is read inside cannot go stale."""
        return self._transaction(writing=True)

    @property
    def in_transaction(self) -> bool:
        return self._session is not None

    @property
    def vanished(self) -> bool:
        """Whether the path has stopped leading to the file that is open."""
        try:
            return not os.path.samestat(self.path.stat(), self._identity)
        except OSError:
            return True

    def outside_version(self) -> int | None:
        """A number that changes when another process writes. It never waits: None means “ask later”."""
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            return int(self._connection.execute("PRAGMA data_version").fetchall()[0][0])
        except sqlite3.DatabaseError:
            return None
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {round(sqlite.PATIENCE * 1000)}")

    def check(self) -> None:
        """Reads every page. Backups get the slower check, which covers the indexes too."""
        with explained(self.path):
            if not sqlite.is_sound(self._connection, "quick_check"):
                raise LibraryError(self.path, Fault.DAMAGED)

    def select(self, query: str, *values: object) -> list[Any]:
        """Plain rows, which need no SQLModel and are far quicker by the thousand."""
        with explained(self.path):
            if self._session:
                self._session.flush()
            return self._connection.execute(query, values).fetchall()

    def picture(self, id: str) -> bytes | None:
        with explained(self.path):
            return pictures.read(self.pictures, self._connection, id)

    def pictures_in_use(self) -> set[str]:
        with explained(self.path):
            return pictures.named_in(self._connection)

    def copy_to(self, target: Path) -> None:
        """One file, with the pictures inside it."""
        self.refuse_as_target(target)
        sqlite.copy_checked(self._connection, self.path, target, partial(pictures.pack, self.pictures))

    def refuse_as_target(self, target: Path) -> None:
        with contextlib.suppress(OSError):
            if os.path.samestat(target.stat(), self._identity):
                raise UserError(_("{file} is the library itself").format(file=target))

    def put_back(self) -> None:
        """A vanished file can still be read while it is open, so it is written out again."""
        with contextlib.suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.vanished:
            if self.path.exists():
                backups.set_aside(self.path, "replaced")
            sqlite.copy_checked(self._connection, self.path, self.path)
        self.reopen()

    def reopen(self) -> None:
        engine, connection = self._engine, self._connection
        self._open()
        if engine:
            engine.dispose()
        connection.close()
        self._check_schema()

    def _open(self) -> None:
        with explained(self.path):
            self._connection = sqlite.connect(self.path, create=True)
        self._identity = self.path.stat()
        self._engine: Engine | None = None

    def _new_session(self) -> "Session":
        from sqlalchemy import StaticPool
        from sqlmodel import Session, create_engine

        if not self._engine:
            connection = self._connection
            self._engine = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
        return Session(self._engine, expire_on_commit=False)

    @contextlib.contextmanager
    def _transaction(self, writing: bool) -> Iterator["Session"]:
        if self._session:  # one connection has one transaction, which the inner block joins
            if writing and not self._writing:
                raise RuntimeError("A reading cannot turn into a writing")
            yield self._session
            return
        try:
            with explained(self.path), self._new_session() as session:
                session.connection().exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._session, self._writing = session, writing
                yield session
                session.commit()
        finally:
            self._session = None
            if self._connection.in_transaction:  # a commit that was refused leaves it open
                self._connection.rollback()

    def _check_schema(self) -> None:
        if (version := self._version()) != migrations.schema_version():
            self._bring_up(version)

    def _bring_up(self, version: int) -> None:
        from coema_desktop.storage.tables import Record

        if version:
            backups.take(self.path, "migration")
        # Rebuilding a table drops it first, which would take along every row that refers to it.
        self._connection.execute("PRAGMA foreign_keys = OFF")
        with self.writing() as session:
            connection = session.connection()
            if version := self._version():  # again: another process may have been quicker
                migrations.upgrade(connection, version)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").all():
                    raise LibraryError(self.path, Fault.DAMAGED)
            else:
                Record.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {migrations.schema_version()}")
        self._connection.execute("PRAGMA foreign_keys = ON")

    def _version(self) -> int:
        """0 for a file with nothing in it yet. One query, since another process may be filling it."""
        application, version, tables = self.select(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        )[0]
        if not application and not tables:
            return 0
        if application != APPLICATION_ID:
            raise LibraryError(self.path, Fault.FOREIGN)
        if not 1 <= version <= migrations.schema_version():
            raise LibraryError(self.path, Fault.NEWER if version > 0 else Fault.DAMAGED)
        return int(version)
