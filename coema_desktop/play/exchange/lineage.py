"""Gives a sheet its lineage when it leaves the library, and finds its place when one arrives."""

import contextlib
import getpass
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from coema_desktop.formats.lineage import Origin, Step, read_origin, shared, version_id, write_origin
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange.differences import differences
from coema_desktop.play.exchange.versions import Versions, set_merged
from coema_desktop.play.operation import CHARACTER, Operation, new_uid
from coema_desktop.play.stored_sheets import as_stored, sheet_of
from coema_desktop.rules.merging.three_way import Merger
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record

SENDER = "sender"  # the setting
# Before an edited file's id, in no file: it was imported without a merge; it was then exported as it came.
_TAKEN_WHOLE, _SENT_ON = "~whole ", "~sent "


class Arrival(NamedTuple):
    id: str  # of its version
    sheet: Sheet  # as `shared` gives it
    origin: Origin | None

    @property
    def edited(self) -> bool:
        return self.origin is not None and self.origin.steps[-1].id != self.id


def sender(desk: Desk) -> str:
    """The name that files are signed with: by default, that of the computer's account."""
    with contextlib.suppress(OSError, KeyError, ImportError):
        return str(desk.setting(SENDER) or getpass.getuser())
    return ""


def to_send(desk: Desk, id: int) -> Sheet:
    """The sheet with its lineage. The library keeps this version, to count later changes from it."""
    by, written = sender(desk), datetime.now(UTC).isoformat(timespec="minutes")
    with desk.operation() as operation:
        record = operation.get(id)
        sheet, versions = sheet_of(record), Versions(operation, record.uid)
        content, head = shared(sheet), versions.head(record)
        unchanged = versions.sheet(head) == content
        if (as_it_came := versions.take_edited_file(head)) and unchanged:
            versions.add(Step(_SENT_ON + head))
            return replace(sheet, lineage=as_it_came)
        if not unchanged or not versions.was_sent(head):
            step = Step(version_id((head, record.merged) if head else (), content), (head,) if head else ())
            versions.add(step, content).sent_from = record.merged
            head = step.id
        steps = tuple(map(versions.step, versions.in_order(versions.ancestry([head]))))
    return replace(sheet, lineage=write_origin(Origin(by, written, new_uid(), steps, content), sheet.uid))


def as_sent(desk: Desk, fighter: Sheet) -> Sheet:
    """If they agree, a fight's copy gives way to the library's character, with its history and lineage."""
    with desk.reading() as operation:
        record = operation.find(CHARACTER, fighter.uid)
    if record is None:
        return fighter
    differing = (
        {each.field for each in differences(sheet_of(record), fighter)}
        if record.system == system_of(fighter).id
        else {""}
    )
    return to_send(desk, record.id) if differing <= {"history", "portrait"} else fighter


def receive(versions: Versions, sheet: Sheet, head: str) -> Arrival:
    """Notes the versions that a file tells of. `head` is where the library's copy stands."""
    content, origin = shared(as_stored(sheet)), read_origin(sheet)
    if origin is None:
        return Arrival(versions.add(Step(version_id((), content)), content).id, content, None)
    for step in origin.steps:
        versions.add(step)
    written = versions.add(origin.steps[-1], origin.sheet).id
    if content == origin.sheet:
        return Arrival(written, content, origin)
    # Edits count from the last edited copy of the same file that was merged here.
    family = f"{origin.copy}."
    copies = [id for id in versions.in_order(versions.ancestry([head])) if id.startswith(family)]
    earlier = (id for id in reversed(copies) if _is_continued(versions, id, content))
    step = Step(family + version_id((), content), (next(earlier, written),))
    return Arrival(versions.add(step, content).id, content, origin)


def _is_continued(versions: Versions, id: str, content: Sheet) -> bool:
    """A copy that was taken whole may be somebody else's. Only a file that has all its edits follows it."""
    if _TAKEN_WHOLE + id not in versions or _SENT_ON + id in versions:
        return True
    before, edited = versions.sheet(versions.step(id).parents[0]), versions.sheet(id)
    if before is None or edited is None:
        return False
    merger = Merger(lambda _conflict: "library")
    merger.merge(before, content, edited)
    return not merger.incoming and not merger.conflicts


def adopt(operation: Operation, record: Record, sheet: Sheet, merged: bool = False) -> None:
    """The record has just been made a copy of this file, so its changes count from there."""
    versions = Versions(operation, record.uid)
    head = versions.head(record)
    arrival = receive(versions, sheet, head)
    if arrival.edited and not merged and arrival.id not in versions.ancestry([head]):
        versions.add(Step(_TAKEN_WHOLE + arrival.id))
    set_merged(operation, record, arrival.id)
    # One's own export, edited and taken back, exports again as it came. That is safe once, for a first edit.
    if arrival.origin and arrival.edited:
        written = arrival.origin.steps[-1].id
        if versions.was_sent(written) and versions.step(arrival.id).parents == (written,):
            versions.keep_edited_file(arrival.id, sheet.lineage)
