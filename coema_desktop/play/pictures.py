"""The library's pictures. A record refers to one by holding its id as a string, anywhere in its document."""

from collections.abc import Iterable
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.pictures import check_kept, fitted
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.formats.reading import Contents
from coema_desktop.i18n import _, language, ngettext
from coema_desktop.play.desk import Desk
from coema_desktop.play.picture_worker import Picture as Picture
from coema_desktop.play.picture_worker import store_file
from coema_desktop.storage import pictures


def add_file(desk: Desk, path: Path) -> Picture:
    return store_file(desk.library.pictures, path, language())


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


def lost_warnings(desk: Desk, ids: Iterable[str]) -> list[str]:
    """For an export that should hold these pictures."""
    lost = sum(desk.library.picture(id) is None for id in ids)
    message = ngettext(
        "The export lacks a picture, which is missing from the library or damaged.",
        "The export lacks {count} pictures, which are missing from the library or damaged.",
        lost,
    )
    return [message.format(count=lost)] if lost else []


def copy_over(source: Desk, desk: Desk) -> None:
    """From a backup or another library. One that is missing there stays missing."""
    if source.library.pictures == desk.library.pictures:
        return
    for id in source.library.pictures_in_use():
        if data := source.library.picture(id):
            check_kept(data, Place(id))
            pictures.write(desk.library.pictures, data)
