"""Reading and writing files without ever leaving half of one."""

import contextlib
import errno
import os
import re
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.json_text import MOST_BYTES
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import N_, _

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_CAUSES = {
    errno.ENOENT: N_("no such file or folder"),
    errno.EISDIR: N_("it is a folder"),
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


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.parent / f".coema-{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        message = _("{file}: cannot be written: {cause}")
        raise UserError(message.format(file=path, cause=cause_of(error))) from None


def safe_file_name(name: str, suffix: str) -> str:
    """A name that Windows, macOS and Linux all accept."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", clean_text(name)).split())[:60].strip(". ")
    return f"{'_' * bool(_RESERVED.match(stem))}{stem or 'CoeMa'}{suffix}"
