"""The library's pictures. A record refers to one by holding its id as a string, anywhere in its document."""

from pathlib import Path
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.pictures import METRES_A_SQUARE, check_kept, fitted, read_picture
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.formats.reading import Contents
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.storage import pictures


class Picture(NamedTuple):
    id: str
    width: int  # in pixels, as it is stored
    height: int
    name: str = ""  # of the file that it came from
    scaled_down: bool = False
    squares: float | None = None  # across its width, from a Universal VTT file

    @property
    def metres_wide(self) -> float | None:
        return self.squares and self.squares * METRES_A_SQUARE


def add_file(desk: Desk, path: Path) -> Picture:
    """It does not use the library's connection, so any thread may call it."""
    file = read_picture(path)
    id = pictures.write(desk.library.pictures, file.data)
    return Picture(id, file.width, file.height, path.stem, file.scaled_down, file.squares)


def add(desk: Desk, data: bytes) -> Picture:
    file = fitted(data, NOWHERE)
    return Picture(pictures.write(desk.library.pictures, file.data), file.width, file.height)


def load(desk: Desk, id: str) -> bytes:
    """JPEG, PNG or WebP."""
    data = desk.library.picture(id)
    if data is None:
        message = _("A picture is missing from {folder}, or damaged. Add it again, or import its export.")
        raise UserError(message.format(folder=desk.library.pictures))
    return data


def unpack(desk: Desk, contents: Contents) -> list[str]:
    """Stores the pictures that came with a file, and warns of those that it names but nobody has."""
    missing = 0
    for id in sorted(contents.pictures):
        if contents.zipped and id in contents.zipped:
            pictures.write(desk.library.pictures, contents.zipped.picture(id))
        elif desk.library.picture(id) is None:
            missing += 1
    message = _("pictures that it names were not with it ({count}): import the whole ZIP to have them")
    return [contents.place.say(message.format(count=missing))] if missing else []


def copy_over(source: Desk, desk: Desk) -> None:
    """From a backup or another library. One that is missing there stays missing."""
    if source.library.pictures == desk.library.pictures:
        return
    for id in source.library.pictures_in_use():
        if data := source.library.picture(id):
            check_kept(data, Place(id))
            pictures.write(desk.library.pictures, data)
