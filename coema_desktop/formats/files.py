"""Reading and writing files without ever leaving half of one."""

import contextlib
import errno
import os
import re
import shutil
import uuid
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.limits import MOST_BYTES
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import N_, _

_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)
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
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(
            _("{file}: cannot be read: {cause}").format(file=path, cause=cause_of(error))
        ) from None
    if len(data) > MOST_BYTES:
        raise UserError(_("{file}: larger than the limit of 20 MB").format(file=path))
    return data


def is_database(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if path.is_file():  # a pipe can be read only once
            with path.open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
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
