"""Why a library cannot be used, in plain words."""

import enum
import sqlite3
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _


class Fault(enum.Enum):
    FULL = N_("the disk is full")
    READ_ONLY = N_("the file or its folder is read-only")
    LOCKED = N_("another program has locked it")
    UNREACHABLE = N_("it cannot be opened: check its folder and its permissions")
    VANISHED = N_("it was moved, replaced or deleted while it was open")
    DISK = N_("the disk is full or failing")
    UNREADABLE = N_("it is not a CoeMa library, or its beginning is damaged")
    FOREIGN = N_("it is not a CoeMa library")
    NEWER = N_("a newer version of CoeMa Desktop wrote it")
    DAMAGED = N_("it is damaged")


_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: Fault.VANISHED,
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
    sqlite3.SQLITE_IOERR: Fault.DISK,
    sqlite3.SQLITE_NOTADB: Fault.UNREADABLE,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
}


class LibraryError(UserError):
    def __init__(self, path: Path, fault: Fault) -> None:
        super().__init__(
            _("The library {file} cannot be used: {cause}").format(file=path, cause=_(fault.value))
        )
        self.path = path
        self.fault = fault


def fault_of(error: BaseException | None) -> Fault | None:
    """None means that the program is at fault, not the file."""
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_ERROR and str(error).startswith(("no such", "unsupported file format")):
        return Fault.DAMAGED
    return _FAULTS.get(code) or _FAULTS.get(code & 0xFF)
