"""Making, copying and unpacking whole encounters."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import write_step
from coema_desktop.formats.codec import Json
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.encounters import EncounterFile, write_encounter
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import clean_text
from coema_desktop.formats.state import State, difference, patched
from coema_desktop.i18n import _
from coema_desktop.play.characters import unused_name
from coema_desktop.play.desk import Desk
from coema_desktop.play.ledger import Cursor, Ledger, Logged, standing
from coema_desktop.play.operation import ENCOUNTER, Operation
from coema_desktop.play.pasts import Pasts
from coema_desktop.play.recorded import as_recorded
from coema_desktop.play.replay import play_step
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.rules.system import System
from coema_desktop.storage.tables import Record


def create(desk: Desk, name: str = "", system: System = DEFAULT_SYSTEM) -> int:
    name = clean_text(name) or unused_name(_("Encounter"), _names(desk), numbered=True)
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        return Ledger.create(operation, name, system.new_fight(system.table_options()), Cursor()).id


def rename(desk: Desk, id: int, name: str) -> None:
    if name := clean_text(name):
        with desk.operation(_("Rename “{name}”").format(name=name)) as operation:
            replace(Ledger.load(operation, operation.get(id)), name=name).save(operation, undoable=True)


def duplicate(desk: Desk, id: int) -> int:
    """A prepared copy, with everybody as they stood before the first action."""
    name = unused_name(desk.record(id).name, _names(desk))
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        ledger = Ledger.load(operation, operation.get(id))
        fight = _start(operation, ledger).fight
        links = {id: record for id, record in ledger.cursor.links.items() if id in fight.combatants}
        return Ledger.create(operation, name, fight, Cursor(links=links)).id


def add_file(operation: Operation, file: EncounterFile, place: Place) -> int:
    """Recorded results are kept, so that a corrected rule never rewrites history."""
    name = file.name or clean_text(Path(place.file).stem) or _("Encounter")
    ledger = walker = Ledger.create(operation, name, file.start, Cursor(unknown_keys=file.extra), file.uid)
    entries: list[Logged] = []
    for n, step in enumerate(file.steps):
        if step.recorded and step.change is not None:
            played, after = step.recorded, as_recorded(walker.state, step, place / "actions" / n)
        else:
            fight = walker.state.fight.clone()
            played, after = play_step(fight, step, place / "actions" / n), State.of(fight, walker.state)
        entries.append(walker.entry_for(played, after, starts=True))
        walker = replace(walker, state=after, cursor=Cursor(position=n + 1, first=0))
    if entries:
        try:
            ledger.append(operation, entries, walker.state)
        except UserError as error:
            raise place.error(str(error)) from None
    return ledger.id


def to_document(operation: Operation, record: Record) -> Json:
    ledger = Ledger.load(operation, record)
    start, cursor = _start(operation, ledger), ledger.cursor
    entries = ledger.entries(operation, cursor.first or 0, cursor.position) if ledger.started else []
    pasts = Pasts(operation, cursor)
    fight = pasts.in_fight(start.fight) if ledger.started else _with_histories(operation, ledger)
    file = EncounterFile(record.name, fight, uid=record.uid, extra=cursor.unknown_keys)
    return write_encounter(file, list(_steps(start.document, entries, cursor.first or 0, pasts)))


def _with_histories(operation: Operation, ledger: Ledger) -> AnyFight:
    fight = ledger.state.fight.clone()
    for id, linked in ledger.cursor.links.items():
        if id in fight.combatants and (record := operation.session.get(Record, linked)):
            fight[id].take_sheet(without_portrait(sheet_of(record)))
    return fight


def _steps(state: Json, entries: list[Logged], first: int, pasts: Pasts) -> Iterator[Json]:
    """An amended or corrected action is written once, as it finally stood."""
    states, written = list(accumulate((entry.change for entry in entries), patched, initial=state)), state
    for place in standing(entries, first):
        entry, after = entries[place], states[place + 1]
        rewrites = entry.amends or entry.replaces is not None
        change = difference(written, after) if rewrites else entry.change
        yield write_step(pasts.in_action(entry.played), pasts.in_change(change, written))
        written = after


def _start(operation: Operation, ledger: Ledger) -> State:
    if not ledger.started:
        return ledger.state
    first = ledger.cursor.first or 0
    (entry,) = ledger.entries(operation, first, first + 1)
    return State.read(ledger.state.fight.system, entry.start or {}, Place(ledger.name))


def _names(desk: Desk) -> set[str]:
    return {row.name for row in desk.rows(ENCOUNTER)}
