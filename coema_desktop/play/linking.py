"""Fights that have lost hold of a character: finding them, and joining the two again."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from sqlmodel import col, select

from coema_desktop.play.custody import living_twin, set_owner, to_the_living
from coema_desktop.play.fight_sheets import after_edit, is_remembered
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, DamagedRecord, Operation
from coema_desktop.play.stored_sheets import add_sheet, owner_of, sheet_of, write_sheet
from coema_desktop.rules.fight import PARTY
from coema_desktop.storage.places import BINNED, LIVE
from coema_desktop.storage.tables import Record

Cause = Literal["apart", "busy", "deleted"]


class Unlinked(NamedTuple):
    """A combatant who stands for a library character, but whose wounds reach no live sheet."""

    id: str
    name: str
    cause: Cause
    record: int | None = None  # the one that linking would give it
    fight: str = ""  # where it is `busy`


def unlinked(operation: Operation, ledger: Ledger) -> list[Unlinked]:
    if ledger.phase == "ended":
        return []
    fight, links = ledger.state.fight, ledger.cursor.links
    query = select(Record.id).where(col(Record.id).in_(links.values()), Record.place == LIVE)
    held = set(operation.session.exec(query.where(Record.owner_id == ledger.id) if ledger.started else query))
    loose = [each for id, each in fight.combatants.items() if links.get(id) not in held]
    if not any(each.id in links or each.sheet.uid for each in loose):
        return []
    links, found = to_the_living(operation, fight, links), []
    taken = {links[id] for id in fight.combatants if id in links}
    for each in loose:
        if each.id in links:
            record = operation.session.get(Record, links[each.id])
        elif record := living_twin(operation, each.sheet.uid, fight):
            if record.id in taken:
                continue  # a second figure of the same character is only a copy
            taken.add(record.id)
        elif not (each.sheet.uid and each.side == PARTY and ledger.started):
            continue
        if record is None or record.place != LIVE:
            found.append(Unlinked(each.id, each.name, "deleted", record.id if record else None))
        elif ledger.started and (owner := owner_of(operation, record)):
            found.append(Unlinked(each.id, each.name, "busy", record.id, owner.name))
        else:
            found.append(Unlinked(each.id, each.name, "apart", record.id))
    return found


def link(operation: Operation, ledger: Ledger, ids: Collection[str]) -> Ledger:
    """At the master's word: each character leaves the bin or its other fight, and gets this one's wounds."""
    for each in unlinked(operation, ledger):
        if each.id in ids:
            record = _revived(operation, ledger, each)
            ledger = _claim(operation, ledger, each.id, record, with_wounds=True)
    return ledger.refreshed(operation)


def adopt(operation: Operation, ledger: Ledger, id: str, record: Record) -> Ledger:
    """From now on a combatant is this character. Only a running fight keeps the step in its own history."""
    cursor = replace(ledger.cursor, links=ledger.cursor.links | {id: record.id})
    if ledger.phase != "running":
        return replace(ledger, cursor=cursor).refreshed(operation).save(operation, undoable=True)
    set_owner(operation, record, ledger.id)
    held, stored = ledger.state.fight[id].present_sheet(), sheet_of(record)
    cursor = replace(cursor, linked_at=cursor.linked_at | {id: cursor.position})
    return replace(ledger, cursor=cursor).follow(operation, id, record, after_edit(held, stored, stored))


def disown(operation: Operation, ledger: Ledger, id: str, record: Record) -> Ledger:
    """For a running fight that has just undone `adopt`."""
    operation.move(record, BINNED)
    links = {other: linked for other, linked in ledger.cursor.links.items() if other != id}
    return replace(ledger, cursor=replace(ledger.cursor, links=links)).save(operation)


def adopt_again(operation: Operation, ledger: Ledger, id: str) -> Ledger:
    """For one that has just redone it. Only a character that still lies in the bin as it was comes back."""
    held, cursor = ledger.state.fight[id].present_sheet(), ledger.cursor
    query = select(Record).where(Record.type == CHARACTER, Record.uid == held.uid, Record.place == BINNED)
    record = operation.session.exec(query).first()
    if not record or operation.has_twin(record) or not is_remembered(sheet_of(record), held):
        return ledger
    operation.move(record, LIVE)
    set_owner(operation, record, ledger.id)
    links, linked_at = cursor.links | {id: record.id}, cursor.linked_at | {id: cursor.position - 1}
    return replace(ledger, cursor=replace(cursor, links=links, linked_at=linked_at)).save(operation)


def reunite(operation: Operation) -> None:
    """After an operation that brought a running fight or a character into the library, or back."""
    come = [
        record
        for id, before in operation.before.items()
        if (record := operation.get(id)).place == LIVE and (before is None or before.place != LIVE)
    ]
    characters = {record.id for record in come if record.type == CHARACTER}
    fights = {record.id for record in come if (record.type, record.kind) == (ENCOUNTER, "running")}
    if not (characters or fights):
        return
    running = (Record.type == ENCOUNTER, Record.place == LIVE, Record.kind == "running")
    for record in operation.session.exec(select(Record).where(*running).order_by(col(Record.id))).all():
        if characters or record.id in fights:
            try:
                _reclaim(operation, Ledger.stored(record), None if record.id in fights else characters)
            except DamagedRecord:
                continue  # it says so when it is opened


def _reclaim(operation: Operation, ledger: Ledger, only: set[int] | None) -> None:
    """Whichever of the two stayed in the library has the later wounds."""
    fight = ledger.state.fight
    for id, linked in to_the_living(operation, fight, ledger.cursor.links).items():
        if id in fight.combatants and (only is None or linked in only):
            record = operation.session.get(Record, linked)
            owner = record and owner_of(operation, record)
            if record and record.place == LIVE and (owner is None or owner.id == ledger.id):
                ledger = _claim(operation, ledger, id, record, with_wounds=only is not None)


def _revived(operation: Operation, ledger: Ledger, loose: Unlinked) -> Record:
    sheet = ledger.state.fight[loose.id].present_sheet()
    record = operation.get(loose.record) if loose.record else None
    if record and not operation.has_twin(record):
        operation.move(record, LIVE)
        return record
    return add_sheet(operation, replace(sheet, uid="") if operation.find(CHARACTER, sheet.uid) else sheet)


def _claim(operation: Operation, ledger: Ledger, id: str, record: Record, with_wounds: bool) -> Ledger:
    """The library's sheet stands, and the fight takes it over as an edit."""
    stored, held, links = sheet_of(record), ledger.state.fight[id].present_sheet(), ledger.cursor.links
    if links.get(id) != record.id:
        former = operation.session.get(Record, links[id]) if id in links else None
        if former and former.owner_id == ledger.id:
            set_owner(operation, former, None)
        ledger = replace(ledger, cursor=replace(ledger.cursor, links=links | {id: record.id})).save(operation)
    if not ledger.started:
        return ledger
    if with_wounds:
        write_sheet(operation, record, replace(stored, **{k: getattr(held, k) for k in held.wound_fields}))
        stored = sheet_of(record)
    set_owner(operation, record, ledger.id)
    if is_remembered(stored, held):
        return ledger
    cursor = replace(ledger.cursor, linked_at=ledger.cursor.linked_at | {id: ledger.cursor.position})
    return replace(ledger, cursor=cursor).follow(operation, id, record, after_edit(held, stored, stored))
