"""Adventures in and out of the library's records. They refer to other records by uid."""

import contextlib
from collections.abc import Callable, Collection
from dataclasses import replace

from sqlalchemy import func
from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import ENCOUNTER, DamagedRecord, Operation, document_of
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.storage.tables import LIVE, Record

ADVENTURE = "adventure"


def read(record: Record) -> Adventure:
    try:
        adventure = Reading(DEFAULT_SYSTEM, stored=True).read(
            Adventure, document_of(record), Place(record.name)
        )
    except UserError as error:
        raise DamagedRecord(record.name, error) from error
    return replace(adventure, name=record.name)


def write(operation: Operation, record: Record, adventure: Adventure, undoable: bool = True) -> None:
    operation.write(record, adventure.name, encode(adventure), adventure.phase, undoable=undoable)


def load(desk: Desk, id: int) -> Adventure:
    return read(desk.record(id))


def edit(
    desk: Desk, id: int, label: str, change: Callable[[Adventure], Adventure], merge: object = None
) -> None:
    """`change` gets the adventure as it is under the write lock."""
    with desk.operation(label, merge) as operation:
        record = operation.get(id)
        write(operation, record, change(read(record)))


def mentioning(operation: Operation, uid: str) -> list[Record]:
    """The live adventures in which a uid stands anywhere, the running ones first."""
    found = operation.session.exec(
        select(Record).where(Record.type == ADVENTURE, Record.place == LIVE, func.instr(Record.data, uid) > 0)
    )
    return sorted(found, key=lambda record: record.kind != "running")


def scene_of(operation: Operation, encounter: Record) -> tuple[Record, Scene] | None:
    """The adventure and the scene that an encounter belongs to."""
    for record in mentioning(operation, encounter.uid):
        with contextlib.suppress(DamagedRecord):
            for scene in read(record).scenes:
                if encounter.uid in scene.encounters:
                    return record, scene
    return None


def encounters_of(operation: Operation, *scenes: Scene) -> list[Record]:
    """But for those in the bin."""
    uids = dict.fromkeys(uid for scene in scenes for uid in scene.encounters)
    return [record for uid in uids if (record := operation.find(ENCOUNTER, uid))]


def encounters_in_scenes(operation: Operation) -> set[str]:
    """The uids of those that any adventure has."""
    found: set[str] = set()
    for record in operation.session.exec(
        select(Record).where(Record.type == ADVENTURE, Record.place == LIVE)
    ):
        with contextlib.suppress(DamagedRecord):
            found.update(uid for scene in read(record).scenes for uid in scene.encounters)
    return found


def running(operation: Operation) -> list[Record]:
    query = select(Record).where(Record.type == ADVENTURE, Record.place == LIVE, Record.kind == "running")
    return list(operation.session.exec(query.order_by(col(Record.id))))


def party_of(operation: Operation, adventure: Adventure) -> Record | None:
    return operation.find("party", adventure.party) if adventure.party else None


def members_of(operation: Operation, adventure: Adventure) -> list[int]:
    """The records of its party's members, but for those in the bin."""
    party = party_of(operation, adventure)
    listed = document_of(party).get("members", ()) if party else ()
    records = (operation.session.get(Record, id) for id in listed)
    return [record.id for record in records if record and record.place == LIVE]


def travelled_by(operation: Operation, characters: Collection[int]) -> list[Record]:
    """The running adventures of any of these characters. A damaged one must not stop their play."""
    found = []
    for record in running(operation):
        try:
            if any(id in characters for id in members_of(operation, read(record))):
                found.append(record)
        except DamagedRecord:
            continue
    return found
