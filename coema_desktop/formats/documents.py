"""The envelope of every file, and the character inside one."""

from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from coema_desktop.formats.codec import Json, Reading, encode, split_keys
from coema_desktop.formats.later_keys import all_but_unread
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.formats.scalars import fold, read_id, read_whole
from coema_desktop.i18n import _
from coema_desktop.rules.fields import Between
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS, system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System

VERSION = 1
CHARACTER, ENCOUNTER, HOUSE = "coema.character", "coema.encounter", "coema.house"
ADVENTURE = "coema.adventure"
_ENVELOPE = ("format", "version", "system")

S = TypeVar("S", bound=Sheet)


class Envelope(NamedTuple):
    format: str
    system: System
    body: Json


def open_envelope(document: Any, place: Place, formats: tuple[str, ...] = (CHARACTER, ENCOUNTER)) -> Envelope:
    head, body = split_keys(document, _ENVELOPE, place)
    for key in ("format", "version"):
        if key not in head:
            raise place.error(_("not a CoeMa file: “{key}” is missing").format(key=key))
    format = read_id(head["format"], place / "format", {fold(name): name for name in formats})
    version = read_whole(head["version"], place / "version", Between(1))
    if version > VERSION:
        message = _("version {version} is newer than this program reads ({known}): update CoeMa Desktop")
        raise place.error(message.format(version=version, known=VERSION))
    system = read_id(head.get("system", DEFAULT_SYSTEM.id), place / "system", {id: id for id in SYSTEMS})
    return Envelope(format, SYSTEMS[system], body)


def seal(format: str, system: System, body: Json) -> Json:
    return {"format": format, "version": VERSION, "system": system.id} | body


def unsealed(document: Any, place: Place) -> Json:
    """Without the envelope, which a file brings along when it is pasted whole into another."""
    return split_keys(document, _ENVELOPE, place)[1]


def read_character(document: Any, place: Place = NOWHERE, stored: bool = False) -> Sheet:
    """For documents of our own, where there is nothing to warn about."""
    envelope = open_envelope(document, place, (CHARACTER,))
    return Reading(envelope.system, stored=stored).read(Sheet, envelope.body, place)


def write_character(sheet: Sheet, for_player: bool = False) -> Json:
    body = encode(sheet.without_secrets() if for_player else sheet)
    # These come last, out of the way of anyone who edits the file.
    body |= {key: body.pop(key) for key in ("lineage", "portrait") if key in body}
    return seal(CHARACTER, system_of(sheet), body)


def checked(sheet: S) -> S:
    """The sheet as it would read back from a file: clean text, and nothing unknown or out of range."""
    return Reading(system_of(sheet), strict=all_but_unread(sheet)).read(type(sheet), encode(sheet))


def without_portrait(sheet: S) -> S:
    return replace(sheet, portrait="") if sheet.portrait else sheet
