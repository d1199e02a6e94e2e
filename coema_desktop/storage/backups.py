"""Checked copies of a library, in a folder beside it."""

import contextlib
import glob
import re
import shutil
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from coema_desktop.storage import pictures
from coema_desktop.storage.faults import Fault, LibraryError
from coema_desktop.storage.sqlite import copy_checked, is_sound, opened

Reason = Literal["automatic", "manual", "migration", "restore", "update"]

ALWAYS_KEPT = 5
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
# Up to each age, one backup is kept for each period of that length.
_THINNING = ((DAY, HOUR), (14 * DAY, DAY), (91 * DAY, 7 * DAY), (730 * DAY, 30 * DAY))
_SPARED_FOR = {"manual": 365 * DAY, "migration": 365 * DAY, "restore": 14 * DAY, "update": DAY}
_IN_USE = 32  # Windows will not rename a file that another program has open
_STAMP = "%Y-%m-%dT%H%M%S.%fZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}\.\d{6}Z)-([a-z]+)\.sqlite")


class Backup(NamedTuple):
    taken: datetime
    reason: str
    path: Path


def folder_of(library: Path) -> Path:
    return library.parent / f"{library.name}.backups"


def backups_of(library: Path) -> list[Backup]:
    """The newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder_of(library).iterdir():
            if match := _NAME.fullmatch(path.name):
                with contextlib.suppress(ValueError):
                    found.append(Backup(datetime.fromisoformat(match[1]), match[2], path))
    return sorted(found, reverse=True)


def take(library: Path, reason: Reason, now: datetime | None = None) -> Backup:
    """It has a connection of its own, so any thread may call it."""
    now = now or datetime.now(UTC)
    backup = Backup(now, reason, folder_of(library) / f"{now.strftime(_STAMP)}-{reason}.sqlite")
    with opened(library) as source:
        with contextlib.suppress(OSError):  # the copy then says what is wrong
            backup.path.parent.mkdir(exist_ok=True)
        copy_checked(source, library, backup.path, partial(pictures.unpack, pictures.folder_of(library)))
    return backup


def take_if_due(library: Path, now: datetime | None = None) -> Backup | None:
    """If anything was written since the last one. An empty library would only crowd out good backups."""
    now = now or datetime.now(UTC)
    last = next((backup for backup in backups_of(library) if backup.taken <= now), None)
    with opened(library) as connection:
        if not connection.execute("SELECT 1 FROM record LIMIT 1").fetchall():
            return None
    if last and last.taken.timestamp() > library.stat().st_mtime:
        return None
    backup = take(library, "automatic", now)
    thin(library, now)
    return backup


def thin(library: Path, now: datetime) -> None:
    with contextlib.suppress(OSError):
        for backup in surplus(backups_of(library), now):
            backup.path.unlink()
        for draft in folder_of(library).glob(".coema-*"):  # of a backup that was cut short
            if time.time() - draft.stat().st_mtime > DAY.total_seconds():
                draft.unlink()
    _sweep_pictures(library)


def _sweep_pictures(library: Path) -> None:
    folder = pictures.folder_of(library)
    if folder.parent != library.parent:  # a backup opened as a library only borrows the folder
        return
    aside = library.parent.glob(f"{glob.escape(library.stem)}-*Z{glob.escape(library.suffix)}")
    pictures.sweep(folder, [library, *(backup.path for backup in backups_of(library)), *aside])


def surplus(backups: Sequence[Backup], now: datetime) -> list[Backup]:
    """The older they are, the fewer are kept. They come newest first."""
    periods, extra = set(), []
    for number, backup in enumerate(backups):
        age = now - backup.taken
        length = next((length for most, length in _THINNING if age < most), 365 * DAY)
        period = (length, backup.taken.timestamp() // length.total_seconds())
        if period in periods and number >= ALWAYS_KEPT and age >= _SPARED_FOR.get(backup.reason, 0 * DAY):
            extra.append(backup)
        periods.add(period)
    return extra


def last_good(library: Path) -> Backup | None:
    for backup in backups_of(library):
        with contextlib.suppress(LibraryError), opened(backup.path) as connection:
            if is_sound(connection) and connection.execute("SELECT 1 FROM record LIMIT 1").fetchall():
                return backup
    return None


def set_aside(library: Path, why: str = "damaged") -> Path:
    """Moves a library to a name that nothing has, and gives it."""
    stamp = datetime.now(UTC).strftime(_STAMP)
    aside = library.with_name(f"{library.stem}-{why}-{stamp}{library.suffix}")
    try:
        library.rename(aside)
        # Left behind, its journal would be played into the library that takes its place.
        with contextlib.suppress(FileNotFoundError):
            shutil.move(f"{library}-journal", f"{aside}-journal")
    except OSError as error:
        locked = getattr(error, "winerror", 0) == _IN_USE
        raise LibraryError(library, Fault.LOCKED if locked else Fault.READ_ONLY) from error
    return aside


def start_from(library: Path, backup: Backup | None) -> Path | None:
    """Puts a backup, or nothing, in the place of a damaged or missing library. Gives where that went."""
    aside = set_aside(library) if library.exists() else None
    if backup:
        with opened(backup.path) as source:
            copy_checked(source, backup.path, library)
    return aside


def is_lost(library: Path) -> bool:
    """Whether it is missing or has been cut to nothing, though it once had backups."""
    try:
        return library.stat().st_size == 0 and bool(backups_of(library))
    except OSError as error:
        return isinstance(error, FileNotFoundError) and bool(backups_of(library))
