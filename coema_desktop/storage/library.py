"""The SQLite file, and transactions on it."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel, create_engine

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _
from coema_desktop.storage import tables  # noqa: F401 (it fills SQLModel.metadata)

APPLICATION_ID = 0x436F654D  # "CoeM"
SCHEMA_VERSION = 1
PATIENCE = 5  # seconds to wait for another process

_CAUSES = {
    sqlite3.SQLITE_FULL: N_("the disk is full"),
    sqlite3.SQLITE_READONLY: N_("it is read-only"),
    sqlite3.SQLITE_BUSY: N_("another program has locked it"),
    sqlite3.SQLITE_CANTOPEN: N_("it cannot be opened"),
    sqlite3.SQLITE_NOTADB: N_("it is not a CoeMa library"),
    sqlite3.SQLITE_CORRUPT: N_("it is damaged"),
}


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
        try:
            self._check_schema()
        except UserError:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    def reading(self) -> contextlib.AbstractContextManager[Session]:
        return self._transaction("BEGIN")

    def writing(self) -> contextlib.AbstractContextManager[Session]:
        """Takes the write lock first, so what is read inside cannot go stale."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        try:
            with Session(self._engine, expire_on_commit=False) as session:
                session.connection().exec_driver_sql(begin)
                yield session
                session.commit()
        except DBAPIError as error:
            cause = _CAUSES.get(getattr(error.orig, "sqlite_errorcode", 0) & 0xFF)
            raise self._error(_(cause) if cause else str(error.orig)) from error

    def _connect(self) -> sqlite3.Connection:
        with contextlib.suppress(OSError):  # SQLite then says that it cannot open the file
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _check_schema(self) -> None:
        with self.reading() as session:
            if self._has_schema(session):
                return
        with self.writing() as session:
            if not self._has_schema(session):
                connection = session.connection()
                SQLModel.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def _has_schema(self, session: Session) -> bool:
        ask = session.connection().exec_driver_sql
        application = ask("PRAGMA application_id").scalar_one()
        if not application and not ask("SELECT count(*) FROM sqlite_master").scalar_one():
            return False
        if application != APPLICATION_ID:
            raise self._error(_("it is not a CoeMa library"))
        if ask("PRAGMA user_version").scalar_one() > SCHEMA_VERSION:
            raise self._error(_("a newer version of CoeMa Desktop wrote it"))
        return True

    def _error(self, cause: str) -> UserError:
        return UserError(_("The library {file} cannot be used: {cause}").format(file=self.path, cause=cause))
