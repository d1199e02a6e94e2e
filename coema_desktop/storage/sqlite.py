"""Plain connections, for what is done to the file as a whole."""

import contextlib
import os
import sqlite3
import sys
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from coema_desktop.collation import searchable
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.storage.faults import Fault, LibraryError, fault_of

APPLICATION_ID = 0x436F654D  # "CoeM"
PATIENCE = 5.0  # seconds to wait for another process


def connect(path: Path, create: bool = False) -> sqlite3.Connection:
    if not (create or os.path.isfile(path)):  # noqa: PTH113 (Path.is_file raises if a folder is shut)
        raise LibraryError(path, Fault.UNREACHABLE)
    connection = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
    connection.text_factory = lambda data: data.decode(errors="replace")  # a bad byte spoils one record only
    connection.create_function("searchable", 1, searchable, deterministic=True)
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = EXTRA")  # FULL may lose the last commit to a power cut
        connection.execute("PRAGMA fullfsync = ON")
    except UnicodeDecodeError as error:  # SQLite's complaint quotes a damaged schema
        connection.close()
        raise LibraryError(path, Fault.DAMAGED) from error
    except BaseException:
        connection.close()
        raise
    return connection


@contextlib.contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what SQLite says about the file into a `LibraryError`."""
    try:
        yield
    except Exception as error:
        if fault := fault_of(getattr(error, "orig", error)):
            raise LibraryError(path, fault) from error
        raise


@contextlib.contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    with explained(path), contextlib.closing(connect(path)) as connection:
        yield connection


def is_sound(connection: sqlite3.Connection, check: str = "integrity_check") -> bool:
    return connection.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]


def copy_checked(
    source: sqlite3.Connection,
    origin: Path,
    target: Path,
    finish: Callable[[sqlite3.Connection], None] | None = None,
) -> None:
    """`target` is either a whole, sound copy, or as it was before. `finish` may change the checked copy."""
    draft = target.parent / f".coema-{uuid.uuid4().hex}.tmp"
    try:
        with explained(origin):
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master")  # or the copy would wait for a lock for ever
        with explained(draft), contextlib.closing(connect(draft, create=True)) as copy:
            source.backup(copy)
            source.rollback()
            if not is_sound(copy):
                raise LibraryError(draft, Fault.DAMAGED)
            if finish:
                finish(copy)
        draft.replace(target)
        sync_folder(target.parent)
    except LibraryError as error:
        if error.path == origin or error.fault is Fault.DAMAGED:
            raise LibraryError(origin, error.fault) from error
        raise _unwritable(target, error.fault) from error
    except OSError as error:
        raise _unwritable(target, Fault.UNREACHABLE) from error
    finally:
        source.rollback()
        with contextlib.suppress(OSError):
            draft.unlink()


def _unwritable(target: Path, fault: Fault) -> UserError:
    return UserError(_("{file}: cannot be written: {cause}").format(file=target, cause=_(fault.value)))


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
