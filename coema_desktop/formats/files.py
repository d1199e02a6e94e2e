"""Reading and writing files without ever leaving half of one."""

import contextlib
import errno
import os
import re
import shutil
import uuid
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.limits import MEGABYTE, MOST_BYTES
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import N_, _

_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
_IN_USE = (5, 32)  # Windows' “access denied” and “sharing violation”
_CAUSES = {
    errno.ENOENT: N_("no such file or folder"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOTDIR: N_("no such file or folder"),
    errno.ENAMETOOLONG: N_("the name is too long"),
    errno.EIO: N_("the disk is full or failing"),
    errno.EFBIG: N_("the disk is full"),
    errno.EPERM: N_("permission denied"),
    errno.EACCES: N_("permission denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
}


def cause_of(error: OSError) -> str:
    # Windows lets no program replace a file that another has open, and calls that a lack of permission.
    if getattr(error, "winerror", 0) in _IN_USE and error.filename2:
        return _("it is open in another program: close it there, and try again")
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # a pipe has none
            data = b"" if size > most else file.read(most + 1)
    except OSError as error:
        raise UserError(
            _("{file}: cannot be read: {cause}").format(file=path, cause=cause_of(error))
        ) from None
    if max(size, len(data)) > most:
        raise UserError(
            _("{file}: larger than the limit of {most} MB").format(file=path, most=most // MEGABYTE)
        )
    return data


def is_database(path: Path) -> bool:
    return _begins_with(path, b"SQLite format 3\0")


def is_zip(path: Path) -> bool:
    return _begins_with(path, b"PK\3\4")


def _begins_with(path: Path, start: bytes) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():  # a pipe can be read only once
            with path.open("rb") as file:
                return file.read(len(start)) == start
    return False


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, `path` is either the whole new file or as it was before."""
    target = Path(os.path.realpath(path))  # through a link, not over it
    draft = target.parent / f".coema-{uuid.uuid4().hex}.tmp"
    try:
        if path.exists() and not path.is_file():  # such as a pipe, which a rename would destroy
            path.write_bytes(data)
            return
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        message = _("{file}: cannot be written: {cause}")
        raise UserError(message.format(file=path, cause=cause_of(error))) from None


def safe_file_name(name: str, suffix: str) -> str:
    """A name that Windows, macOS and Linux all accept."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", clean_text(name)).split())[:56].strip(". ").lstrip("-~. ")
    return f"{'_' if _RESERVED.match(stem) else ''}{stem or 'CoeMa'}{suffix}"
