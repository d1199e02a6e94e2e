"""Brings a file's changes into the library's copy of a character, and keeps the library's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from coema_desktop.formats.lineage import Step, shared, version_id
from coema_desktop.play.exchange.common_version import common_version, question_id
from coema_desktop.play.exchange.lineage import Arrival, receive
from coema_desktop.play.exchange.versions import Versions, set_merged
from coema_desktop.play.game import play_of
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import owner_of, sheet_of, write_sheet
from coema_desktop.rules.merging.keys import Unknown, name_of
from coema_desktop.rules.merging.three_way import Answer, Change, Merger
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record


@dataclass
class Merge:
    """What a file brings to a character."""

    uid: str
    id: int  # the record's
    system: str
    file: str
    arrival: Arrival
    ours: Sheet  # as `shared` gives it
    fight: str = ""  # the running one that the character is in
    old: bool = False  # it was merged before, or a newer one was
    related: bool = True  # a common version is known
    incoming: list[Change] = field(default_factory=list)
    conflicts: list[Change] = field(default_factory=list)
    unanswered: list[Change] = field(default_factory=list)
    at_most: Sheet | None = None  # the sheet if the file won every conflict


def answer_key(conflict: Change) -> str:
    """An answer holds only for the very values that were asked about."""
    return repr(conflict[:4])


def merge_sheet(
    operation: Operation,
    record: Record,
    sheet: Sheet,
    file: str,
    answers: Mapping[str, Answer],
    prefer: Answer | None = None,
    note_edits: bool = False,
) -> Merge:
    """An unanswered conflict takes the file's value; the caller then gives up the operation, and asks."""
    home, versions = sheet_of(record), Versions(operation, record.uid)
    head, owner = versions.head(record), owner_of(operation, record)
    arrival = receive(versions, sheet, head)
    merge = Merge(
        record.uid, record.id, record.system, file, arrival, shared(home), owner.name if owner else ""
    )
    if arrival.id in versions.ancestry([head]):
        merge.old = True
        return merge
    settled: dict[str, Answer] = {}

    def settle(conflict: Change) -> Answer:
        answer = answers.get(answer_key(conflict), prefer)
        if answer is None:
            merge.unanswered.append(conflict)
        return settled.setdefault(question_id(conflict), answer or "file")

    base, merger = common_version(versions, head, arrival.id), Merger(settle)
    if type(base) is not type(home):
        base = Unknown()
    merged = _with_definitions(merger.merge(base, merge.ours, arrival.sheet), merge.ours, arrival.sheet)
    merge.related, merge.incoming, merge.conflicts = (
        isinstance(base, Sheet),
        merger.incoming,
        merger.conflicts,
    )
    merge.at_most = merged
    if set(settled.values()) - {"file"}:
        at_most = Merger(lambda _conflict: "file").merge(base, merge.ours, arrival.sheet)
        merge.at_most = _with_definitions(at_most, merge.ours, arrival.sheet)
    if note_edits and arrival.edited and (written := versions.sheet(versions.step(arrival.id).parents[0])):
        merged = play_of(record.system).with_edits_noted(merge.ours, merged, written, arrival.sheet)
    portrait = home.portrait if merged.portrait == merge.ours.portrait else sheet.portrait
    write_sheet(operation, record, replace(merged, portrait=portrait).with_secrets_of(home))
    content, parents = shared(sheet_of(record)), (head, arrival.id) if head else (arrival.id,)
    # Only a version that is sent can become a common one, so this one's sheet is not kept.
    step = Step(version_id(parents, content), parents, settled)
    set_merged(operation, record, versions.add(step).id)
    return merge


def _with_definitions(merged: Sheet, *sides: Sheet) -> Sheet:
    """One side may have dropped the definition of a home-made thing that the other began to use."""
    flaws = len(list(merged.flaws()))
    for side in sides:
        for name in merged.definition_fields:
            held = set(map(name_of, getattr(merged, name)))
            for definition in getattr(side, name):
                if flaws and name_of(definition) not in held:
                    restored: dict[str, Any] = {name: (*getattr(merged, name), definition)}
                    mended = replace(merged, **restored)
                    if (fewer := len(list(mended.flaws()))) < flaws:
                        merged, flaws = mended, fewer
    return merged
