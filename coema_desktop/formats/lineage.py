"""A file's `lineage`: who wrote it, the sheet as it was written, and the versions that it descends from.

All of it is made from the sheet without its secrets, and of earlier versions it holds only ids.
"""

import base64
import hashlib
import json
import re
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.formats import json_text
from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.documents import read_character, write_character
from coema_desktop.formats.limits import MOST_BYTES
from coema_desktop.formats.place import NOWHERE
from coema_desktop.rules.merging.three_way import Answer
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet

_ID = re.compile(r"[0-9a-f.]{1,64}")


@dataclass(frozen=True)
class Step:
    """A version's place in the lineage. A merge's last parent is the file."""

    id: str
    parents: tuple[str, ...] = ()
    settled: dict[str, Answer] = field(default_factory=dict)  # a merge's answers, by the digest of each path


@dataclass(frozen=True)
class Origin:
    by: str
    written: str  # only ever shown
    copy: str  # tells this file from others of the same version
    steps: tuple[Step, ...]  # parents first; the last is the file's own
    sheet: Sheet  # as `shared` gives it


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def shared(sheet: Sheet) -> Sheet:
    """What two copies have in common. A digest stands for the portrait."""
    portrait = digest(sheet.portrait) if sheet.portrait else ""
    return replace(sheet.without_secrets(), uid="", lineage={}, portrait=portrait)


def version_id(parents: tuple[str, ...], content: Sheet) -> str:
    return digest([parents, write_character(content)])


def with_origin(edited: Sheet, printed: Sheet, copy: str) -> Sheet:
    """Each printed form is a copy of its own, and says what it held even if its sheet had no lineage."""
    if not edited.uid or replace(printed, uid=edited.uid) == edited:
        return edited
    content = shared(system_of(printed).combatant.of(printed).present_sheet())
    origin = read_origin(printed) or Origin("", "", copy, (Step(version_id((), content)),), content)
    if origin.sheet != content:  # printed from an edited export, whose edits these continue
        return edited
    return replace(edited, lineage=write_origin(replace(origin, copy=copy), edited.uid))


def write_origin(origin: Origin, uid: str) -> Json:
    """Packed, so that whoever edits the file finds each key once."""
    content = {
        "uid": uid,
        "copy": origin.copy,
        "steps": encode(origin.steps),
        "sheet": write_character(origin.sheet),
    }
    data = zlib.compress(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
    return {"by": origin.by, "written": origin.written, "data": base64.b64encode(data).decode()}


def read_origin(sheet: Sheet) -> Origin | None:
    """None if it has none, or it is damaged, or it was copied from another character's file."""
    try:
        data = zlib.decompressobj().decompress(base64.b64decode(sheet.lineage["data"]), MOST_BYTES)
        content = json_text.parse(data, NOWHERE)
        steps = Reading(system_of(sheet)).read(tuple[Step, ...], content["steps"])
        written, copy = read_character(content["sheet"]), digest(content["copy"])
        if content["uid"] != sheet.uid or type(written) is not type(sheet) or not _in_order(steps):
            return None
    except (UserError, LookupError, TypeError, ValueError, zlib.error):
        return None
    by, when = (str(sheet.lineage.get(key) or "")[:80] for key in ("by", "written"))
    return Origin(" ".join(by.split()), when, copy, steps, replace(written.without_secrets(), lineage={}))


def _in_order(steps: tuple[Step, ...]) -> bool:
    seen: set[str] = set()
    for step in steps:
        names = (step.id, *step.settled)
        if step.id in seen or not seen.issuperset(step.parents) or not all(map(_ID.fullmatch, names)):
            return False
        seen.add(step.id)
    return bool(seen)
