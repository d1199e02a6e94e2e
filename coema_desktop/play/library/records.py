"""The one registry of the library's types of record, and what is true of a record of any type."""

import contextlib
from collections.abc import Callable, Mapping
from functools import reduce
from operator import getitem

from sqlalchemy import func
from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json
from coema_desktop.games import GAMES
from coema_desktop.i18n import N_
from coema_desktop.play import parties
from coema_desktop.play.adventures import store
from coema_desktop.play.bestiary import CREATURE
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.game import play_of
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import (
    CHARACTER,
    ENCOUNTER,
    Content,
    Operation,
    document_of,
    searchable,
    to_json,
)
from coema_desktop.play.record_type import RecordType
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.storage.tables import LIVE, Record

Ids = Mapping[int, int]  # from a record's id in one library to its id in another


def _check_sheet(_operation: Operation, record: Record) -> None:
    sheet_of(record)


def _check_encounter(operation: Operation, record: Record) -> None:
    ledger = Ledger.stored(record)
    ledger.entries(operation, 0, ledger.cursor.length)


def _searched_encounter(document: Json, other: Callable[[int | str], Json]) -> object:
    """A prepared one has its characters as they are now."""
    cursor, state = document["cursor"], document["state"]
    if cursor.get("first") is None or cursor.get("position", 0) <= cursor["first"]:
        for id, record in cursor.get("links", {}).items():
            with contextlib.suppress(LookupError, UserError):
                state["combatants"][id]["sheet"] = other(record) | {"history": []}
    return state


def _searched_adventure(document: Json, other: Callable[[int | str], Json]) -> object:
    """With the names of its encounters and of their combatants."""
    names = []
    for uid in (uid for scene in document.get("scenes", ()) for uid in scene.get("encounters", ())):
        with contextlib.suppress(LookupError, UserError):
            encounter = other(uid)
            names.append(encounter["name"])
            names += (each["sheet"]["name"] for each in encounter["state"]["combatants"].values())
    return [document, names]


_SHARED = (
    RecordType(CHARACTER, N_("Character"), _check_sheet),
    RecordType(CREATURE, N_("Creature"), _check_sheet),
    RecordType(
        ENCOUNTER, N_("Encounter"), _check_encounter, (("cursor", "links"),), searched=_searched_encounter
    ),
    RecordType(
        store.ADVENTURE,
        N_("Adventure"),
        lambda _operation, record: store.read(record),
        searched=_searched_adventure,
    ),
    RecordType(parties.PARTY, N_("Party"), lambda _operation, record: parties.read(record), (("members",),)),
)


def record_types() -> dict[str, RecordType]:
    own = (each for game in GAMES for each in play_of(game).record_types())
    return {each.id: each for each in (*_SHARED, *own)}


def type_of(id: str) -> RecordType:
    """A type from a later version is carried along as it is."""
    shared = next((each for each in _SHARED if each.id == id), None)
    return (
        shared or record_types().get(id) or RecordType(id, id, lambda _operation, record: document_of(record))
    )


def remapped(record: Record, ids: Ids) -> Content:
    """Its content, as it has to be in another library."""
    content, references = Content.of(record), type_of(record.type).references
    if not references:
        return content
    document = document_of(record)
    for *path, key in references:
        holder = reduce(getitem, path, document)
        match holder.get(key):
            case dict(table):
                holder[key] = {name: ids[id] for name, id in table.items() if id in ids}
            case list(listed):
                holder[key] = [ids[id] for id in listed if id in ids]
    return content._replace(data=to_json(document))


def is_damaged(operation: Operation, record: Record) -> bool:
    try:
        type_of(record.type).check(operation, record)
    except UserError:
        return True
    return False


def as_another(record: Record, content: Content, uid: str, name: str) -> Content:
    """So that it can stand beside the record whose uid it had."""
    document = document_of(Record(type=record.type, uid=uid, name=name, data=content.data))
    document |= {key: value for key, value in (("uid", uid), ("name", name)) if key in document}
    keywords = content.search.removeprefix(searchable(content.name))
    return content._replace(uid=uid, name=name, search=searchable(name) + keywords, data=to_json(document))


def garbled(desk: Desk) -> list[Row]:
    """The live records that are not even JSON, which SQLite finds quickly."""
    query = select(Record).where(col(Record.place) == LIVE, func.json_valid(Record.data) == 0)
    with desk.reading() as operation:
        return [row_of(record) for record in operation.session.exec(query)]


def row_of(record: Record) -> Row:
    return Row(*(getattr(record, name) for name in Row._fields))
