"""What is true of a stored record of any type."""

from collections.abc import Callable, Mapping

from sqlalchemy import func
from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json, Reading
from coema_desktop.formats.house import read_house
from coema_desktop.play.campaign import parties
from coema_desktop.play.desk import Desk, Row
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
from coema_desktop.play.preparation.bestiary import CREATURE
from coema_desktop.play.preparation.house import HOUSE_RULES
from coema_desktop.play.rolemaster.shelf import TABLES
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.rolemaster.system import ROLEMASTER
from coema_desktop.rules.rolemaster.tables import Tables
from coema_desktop.storage.tables import LIVE, Record

Ids = Mapping[int, int]  # from a record's id in one library to its id in another


def _remap_links(document: Json, ids: Ids) -> None:
    cursor = document["cursor"]
    if "links" in cursor:
        cursor["links"] = {seat: ids[id] for seat, id in cursor["links"].items() if id in ids}


def _remap_members(document: Json, ids: Ids) -> None:
    if "members" in document:
        document["members"] = [ids[id] for id in document["members"] if id in ids]


def tables_of(record: Record) -> Tables:
    return Reading(ROLEMASTER, stored=True).read(Tables, document_of(record))


# The types whose data holds the ids of other records.
REFERRING: dict[str, Callable[[Json, Ids], None]] = {ENCOUNTER: _remap_links, parties.PARTY: _remap_members}
_READERS: dict[str, Callable[[Record], object]] = {
    CHARACTER: sheet_of,
    CREATURE: sheet_of,
    TABLES: tables_of,
    parties.PARTY: parties.read,
    HOUSE_RULES: lambda record: read_house(document_of(record), stored=True),
}


def remapped(record: Record, ids: Ids) -> Content:
    """Its content, as it has to be in another library."""
    content = Content.of(record)
    if record.type not in REFERRING:
        return content
    document = document_of(record)
    REFERRING[record.type](document, ids)
    return content._replace(data=to_json(document))


def as_another(record: Record, content: Content, uid: str, name: str) -> Content:
    """So that it can stand beside the record whose uid it had."""
    document = document_of(Record(type=record.type, uid=uid, name=name, data=content.data))
    document |= {key: value for key, value in (("uid", uid), ("name", name)) if key in document}
    keywords = content.search.removeprefix(searchable(content.name))
    return content._replace(uid=uid, name=name, search=searchable(name) + keywords, data=to_json(document))


def is_damaged(operation: Operation, record: Record) -> bool:
    try:
        if record.type == ENCOUNTER:
            ledger = Ledger.stored(record)
            ledger.entries(operation, 0, ledger.cursor.length)
        else:
            _READERS.get(record.type, document_of)(record)
    except UserError:
        return True
    return False


def garbled(desk: Desk) -> list[Row]:
    """The live records that are not even JSON, which SQLite finds quickly."""
    query = select(Record).where(col(Record.place) == LIVE, func.json_valid(Record.data) == 0)
    with desk.reading() as operation:
        return [row_of(record) for record in operation.session.exec(query)]


def row_of(record: Record) -> Row:
    return Row(*(getattr(record, name) for name in Row._fields))
