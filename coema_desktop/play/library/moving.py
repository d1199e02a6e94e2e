"""Brings in a whole library. It only adds: whatever is here already stays as it is."""

import uuid
from collections.abc import Iterator
from typing import Literal

from coema_desktop.i18n import _
from coema_desktop.play.exchange.versions import carry_over
from coema_desktop.play.library.archive import copy_entries, link_fighters, namesakes, records_of
from coema_desktop.play.library.records import as_another, is_damaged, remapped, type_of
from coema_desktop.play.operation import ENCOUNTER, Content, Operation
from coema_desktop.storage.tables import LIVE, Record

Fate = Literal["added", "beside", "merged", "same", "damaged"]


def merge(source: Operation, operation: Operation) -> Iterator[tuple[Fate, Record]]:
    """What became of each live record. One that differs from its namesake here is added beside it."""
    ids: dict[int, int] = {}
    added: set[int] = set()
    for theirs in records_of(source):
        fate, mine = _bring(source, operation, theirs, ids)
        if fate != "damaged":
            ids[theirs.id] = mine.id
        if fate in ("added", "beside"):
            added.add(theirs.id)
        if theirs.place == LIVE:
            yield fate, mine
    link_fighters(source, operation, ids, added)


def _bring(
    source: Operation, operation: Operation, theirs: Record, ids: dict[int, int]
) -> tuple[Fate, Record]:
    if is_damaged(source, theirs):
        return "damaged", theirs
    content, here = remapped(theirs, ids), namesakes(operation, theirs)
    if theirs.place != LIVE:
        if same := [mine for mine in here if mine.data == content.data]:
            return "same", same[0]
        return "added", _add(source, operation, theirs, content)
    if not here or here[0].place != LIVE:
        return "added", _add(source, operation, theirs, content)
    if (here[0].name, here[0].data) == (content.name, content.data):
        return "same", here[0]
    if fold_in := type_of(theirs.type).fold_in:
        fold_in(operation, theirs, here[0])
        return "merged" if here[0].id in operation.touched else "same", here[0]
    # The uid follows from the content, so importing the same file again adds no further copy.
    uid = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{content.uid}\n{content.name}\n{content.data}"))
    if copy := operation.find(theirs.type, uid):
        return "same", copy
    name = _("{name} (imported)").format(name=theirs.name)
    return "beside", _add(source, operation, theirs, as_another(theirs, content, uid, name))


def _add(source: Operation, operation: Operation, theirs: Record, content: Content) -> Record:
    mine = operation.add(theirs.type, content.uid, theirs.system)
    operation.put(mine, content)
    carry_over(source, theirs, operation, mine)
    if theirs.type == ENCOUNTER:
        copy_entries(source, theirs.id, operation, mine.id)
    return mine
