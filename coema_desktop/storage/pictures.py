"""Pictures, each stored once in a folder beside the library, which its backups share.

A picture's id is its file's name there: the SHA-256 of its bytes, and a suffix. A record refers to it by
holding that id anywhere in its document. Only an export has the bytes inside it, in a table `picture`.
"""

import contextlib
import os
import sqlite3
import time
import uuid
from collections.abc import Iterable
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.picture_ids import id_of, ids_in, is_id
from coema_desktop.storage.faults import Fault, LibraryError
from coema_desktop.storage.sqlite import opened, sync_folder

UNUSED_FOR = 30 * 24 * 3600  # seconds for which a picture stays, though nothing refers to it
_NAMING = """
    SELECT data FROM record WHERE data LIKE '%.jpg"%' OR data LIKE '%.png"%' OR data LIKE '%.webp"%' UNION ALL
    SELECT data FROM entry WHERE data LIKE '%.jpg"%' OR data LIKE '%.png"%' OR data LIKE '%.webp"%'
"""


def folder_of(library: Path) -> Path:
    """A backup has that of its library."""
    name = library.parent.name
    if name.endswith(".backups"):
        return library.parent.with_name(f"{name.removesuffix('.backups')}.pictures")
    return library.with_name(f"{library.name}.pictures")


def named_in(connection: sqlite3.Connection) -> set[str]:
    """Every picture that a record or a fight's history refers to."""
    return {id for (data,) in connection.execute(_NAMING) for id in ids_in(str(data))}


def read(folder: Path, connection: sqlite3.Connection, id: str) -> bytes | None:
    """None if it is missing or damaged."""
    if not is_id(id):
        return None
    with contextlib.suppress(OSError):
        if id_of(data := (folder / id).read_bytes()) == id:
            return data
    if _carries_pictures(connection):
        for (data,) in connection.execute("SELECT CAST(data AS BLOB) FROM picture WHERE id = ?", (id,)):
            if data and id_of(data) == id:
                return bytes(data)
    return None


def write(folder: Path, data: bytes) -> str:
    """Gives its id once it is on disk, so that no record refers to a picture that a power cut could lose."""
    id = id_of(data)
    with contextlib.suppress(OSError):
        if (folder / id).read_bytes() == data:
            (folder / id).touch()
            return id
    draft = folder / f".coema-{uuid.uuid4().hex}.tmp"
    try:
        folder.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / id)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        cause = _((Fault.READ_ONLY if isinstance(error, PermissionError) else Fault.DISK).value)
        raise UserError(_("{file}: cannot be written: {cause}").format(file=folder, cause=cause)) from error
    sync_folder(folder)
    sync_folder(folder.parent)
    return id


def pack(folder: Path, export: sqlite3.Connection) -> None:
    """Puts into a copy of the library the pictures that it refers to."""
    if named := named_in(export):
        export.execute("BEGIN")
        export.execute("CREATE TABLE IF NOT EXISTS picture (id TEXT PRIMARY KEY, data BLOB NOT NULL)")
        for id in sorted(named):
            if data := read(folder, export, id):
                export.execute("INSERT OR REPLACE INTO picture VALUES (?, ?)", (id, data))
        export.execute("COMMIT")


def unpack(folder: Path, backup: sqlite3.Connection) -> None:
    """Keeps small the backups of an export that is in use as a library."""
    if _carries_pictures(backup):
        for id in named_in(backup):
            if not (folder / id).exists() and (data := read(folder, backup, id)):
                write(folder, data)
        backup.execute("DROP TABLE picture")
        backup.execute("VACUUM")


def sweep(folder: Path, libraries: Iterable[Path]) -> None:
    """Removes the old files that none of these refers to. If one cannot be read, everything stays."""
    with contextlib.suppress(OSError, LibraryError):
        unused = {
            path.name
            for path in folder.iterdir()
            if (is_id(path.name) or path.name.startswith(".coema-"))
            and time.time() - path.stat().st_mtime > UNUSED_FOR
        }
        for library in libraries:
            if unused:
                with opened(library) as connection:
                    unused -= named_in(connection)
        for name in unused:
            if time.time() - (folder / name).stat().st_mtime > UNUSED_FOR:  # not dropped in again meanwhile
                (folder / name).unlink()


def _carries_pictures(connection: sqlite3.Connection) -> bool:
    query = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'picture'"
    return bool(connection.execute(query).fetchall())
