"""An adventure's course: it is created, given a party, begun and ended."""

import contextlib
from dataclasses import replace

from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure, Line, Scene
from coema_desktop.formats.scalars import clean_text
from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play import parties
from coema_desktop.play.adventures import diary, store
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.characters import unused_name
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.operation import Content, Operation, new_uid
from coema_desktop.storage.tables import Record


def create(desk: Desk, name: str = "", system: str = DEFAULT_GAME) -> int:
    name = clean_text(name) or unused_name(_("New adventure"), {row.name for row in desk.rows(ADVENTURE)})
    own = [row.id for row in desk.rows(parties.PARTY) if row.system == system]
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        return _add(operation, name, system, operation.get(own[0]).uid if len(own) == 1 else "").id


def _add(operation: Operation, name: str, system: str, party: str) -> Record:
    record = operation.add(ADVENTURE, system=system)
    store.write(operation, record, Adventure(name, party=party, scenes=(Scene(_("First scene"), new_uid()),)))
    return record


def rename(desk: Desk, id: int, name: str) -> None:
    if name := clean_text(name):
        with desk.operation(_("Rename “{name}”").format(name=name)) as operation:
            adventure = replace(store.read(operation.get(id)), name=name)
            store.write(operation, operation.get(id), adventure)
            if adventure.phase == "running" and (party := store.party_of(operation, adventure)):
                parties.write(operation, party.id, replace(parties.read(party), adventure=name))


def choose_party(desk: Desk, id: int, party: int) -> None:
    """The adventure takes the party's rules."""
    with desk.operation(_("Choose the party")) as operation:
        record, theirs = operation.get(id), operation.get(party)
        operation.put(record, Content.of(record)._replace(system=theirs.system))
        store.write(operation, record, replace(store.read(record), party=theirs.uid))


def prepared(desk: Desk, system: str) -> list[Row]:
    return [row for row in desk.rows(ADVENTURE) if (row.kind, row.system) == ("prepared", system)]


def current(operation: Operation, party: int) -> Record | None:
    uid = operation.get(party).uid
    mentioned = store.mentioning(operation, uid)
    return next(
        (each for each in mentioned if each.kind == "running" and store.read(each).party == uid), None
    )


def begin(operation: Operation, party: int, name: str = "", id: int | None = None) -> Record:
    """Without `id`, a new adventure of that name. A party is on one adventure at a time."""
    theirs = operation.get(party)
    if (earlier := current(operation, party)) and earlier.id != id:
        _close(operation, earlier)
    record = operation.get(id) if id else _add(operation, name or _("New adventure"), theirs.system, "")
    store.write(operation, record, replace(store.read(record), phase="running", party=theirs.uid))
    diary.append(operation, record, [Line(_("The adventure begins"), theirs.name, "adventure")])
    if id:
        parties.write(operation, party, replace(parties.read(theirs), adventure=record.name))
    return record


def end(operation: Operation, party: int) -> None:
    if record := current(operation, party):
        _close(operation, record)


def _close(operation: Operation, record: Record) -> None:
    store.write(operation, record, replace(store.read(record), phase="ended"))
    diary.append(operation, record, [Line(_("The adventure ends"), kind="adventure")])


def begin_plainly(desk: Desk, party: int, id: int) -> None:
    """For a game whose rules ask nothing at an adventure's start."""
    with desk.operation(_("Begin the adventure")) as operation:
        begin(operation, party, id=id)


def end_plainly(desk: Desk, id: int) -> None:
    """For a game whose rules ask nothing at its end, or when the party has gone."""
    with desk.operation(_("End the adventure")) as operation:
        record = operation.get(id)
        if party := store.party_of(operation, store.read(record)):
            parties.write(operation, party.id, replace(parties.read(party), adventure=""))
        _close(operation, record)


def adopt_titles(desk: Desk) -> None:
    """The first release kept only the title of a party's adventure. Each such title becomes an adventure."""
    for row in desk.rows(parties.PARTY):
        with contextlib.suppress(UserError):
            party = desk.record(row.id)
            known = select(Record.id).where(Record.type == ADVENTURE, col(Record.data).contains(party.uid))
            with desk.reading() as operation:
                title = "" if operation.session.exec(known).first() else parties.read(party).adventure
            if title:
                with desk.operation() as operation:
                    record = _add(operation, title, party.system, party.uid)
                    store.write(operation, record, replace(store.read(record), phase="running"))
