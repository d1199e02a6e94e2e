"""An encounter in the library: its present state, and an entry for each action that led there.

An entry holds the change both ways, so undo and redo neither roll a die nor run a rule.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sqlmodel import col, delete, select

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import read_step, write_step
from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State, difference, patched
from coema_desktop.play.custody import Links, hand_over, set_owner, to_the_living, with_present_sheets
from coema_desktop.play.fight_sheets import Past, after_edit, past_of
from coema_desktop.play.operation import ENCOUNTER, Content, DamagedRecord, Operation, document_of, to_json
from coema_desktop.play.stored_sheets import owner_of, sheet_of
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Edit
from coema_desktop.rules.referee import Played, play_script
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Entry, Record

Phase = Literal["prepared", "running", "ended"]


class Logged(NamedTuple):
    played: Played
    change: Json
    undo: Json
    amends: bool = False  # it takes the place of the action before it, as when luck is spent
    start: Json | None = None  # the whole state before it, if it started the fight
    joined: bool = False  # it is undone and redone with the entry before it
    replaces: int | None = None  # it takes the place of the entry of this number, and of all that follow
    merged: list[str] | None = None  # for an edit that a merge made: `Record.merged` before it, and after


class Outline(NamedTuple):
    kind: str  # the same for entries with the same action, chosen keys, outcome and events
    amends: bool
    replaces: int | None


def standing(entries: list[Logged], first: int) -> list[int]:
    """The places of those that no luck or correction has replaced. `first` is the number of the first."""
    places: list[int] = []
    for place, entry in enumerate(entries):
        if entry.amends:
            places.pop()
        while entry.replaces is not None and places and first + places[-1] >= entry.replaces:
            places.pop()
        places.append(place)
    return places


@dataclass(frozen=True)
class Cursor:
    position: int = 0  # entries from here on have been undone
    length: int = 0
    first: int | None = None  # the entry that started the fight
    links: Links = field(default_factory=dict)
    unknown_keys: Json = field(default_factory=dict)
    # By combatant, the entry with which a character that had changed meanwhile was linked again.
    linked_at: dict[str, int] = field(default_factory=dict)
    ended_on: str = ""  # the evening
    pasts: dict[str, Past] = field(default_factory=dict)  # by combatant: its history as it entered the fight


@dataclass(frozen=True)
class Ledger:
    """A value: each write gives the next one, which counts only once its transaction has committed."""

    id: int
    revision: int
    name: str
    state: State
    cursor: Cursor

    @classmethod
    def create(
        cls, operation: Operation, name: str, fight: AnyFight, cursor: Cursor, uid: str = ""
    ) -> "Ledger":
        record = operation.add(ENCOUNTER, uid, fight.system.id)
        return (
            cls(record.id, record.revision, name, State.of(fight), cursor)
            .refreshed(operation)
            .save(operation)
        )

    @classmethod
    def load(cls, operation: Operation, record: Record) -> "Ledger":
        return cls.stored(record).refreshed(operation)

    @classmethod
    def stored(cls, record: Record) -> "Ledger":
        """As it was written, whatever its characters have become since."""
        try:
            document, system, place = document_of(record), SYSTEMS[record.system], Place(record.name)
            reading = Reading(system, stored=True)
            cursor = reading.read(Cursor, document.pop("cursor"), place)
            state = State.read(system, document.pop("state"), place)
            reading.leave_out(document, place)
        except (UserError, KeyError) as error:
            raise DamagedRecord(record.name, error) from error
        return cls(record.id, record.revision, record.name, state, cursor)

    @property
    def started(self) -> bool:
        return self.cursor.first is not None and self.cursor.position > self.cursor.first

    @property
    def phase(self) -> Phase:
        return "ended" if self.state.fight.ended else "running" if self.started else "prepared"

    def refreshed(self, operation: Operation) -> "Ledger":
        if self.started:
            return self
        links = to_the_living(operation, self.state.fight, self.cursor.links)
        state = with_present_sheets(operation, self.state, links)
        return replace(self, state=state, cursor=replace(self.cursor, links=links))

    def save(self, operation: Operation, undoable: bool = False) -> "Ledger":
        record = operation.get(self.id)
        document = {"cursor": encode(self.cursor), "state": self.state.document}
        operation.write(record, self.name, document, self.phase, undoable=undoable)
        return replace(self, revision=record.revision)

    def entries(self, operation: Operation, start: int, stop: int) -> list[Logged]:
        reading, place, entries = Reading(self.state.fight.system, stored=True), Place(self.name), []
        for row in self._rows(operation, start, stop):
            try:
                document = json.loads(row)
                step = read_step(document.pop("step"), place, reading)
                reading.leave_out({k: v for k, v in document.items() if k not in Logged._fields}, place)
                if not step.recorded or step.change is None:
                    raise DamagedRecord(self.name)
                entries.append(Logged(step.recorded, step.change, **document))
            except (UserError, ValueError, KeyError, TypeError, AttributeError) as error:
                raise DamagedRecord(self.name, error) from None
        return entries

    def outlines(self, operation: Operation, keys: Sequence[str]) -> list[Outline]:
        """Of every entry that is not undone. Far quicker than `entries`, since no action is read."""
        outlines = []
        for row in self._rows(operation, 0, self.cursor.position):
            try:
                document = json.loads(row)
                step, result = document["step"], document["step"]["result"]
                events = [event[:2] for event in result.get("events", ())]
                kind = repr((step["do"], [step.get(key) for key in keys], result["outcome"], events))
                outlines.append(Outline(kind, document.get("amends", False), document.get("replaces")))
            except (ValueError, KeyError, TypeError, AttributeError) as error:
                raise DamagedRecord(self.name, error) from None
        return outlines

    def _rows(self, operation: Operation, start: int, stop: int) -> Sequence[str]:
        within = (Entry.encounter_id == self.id, Entry.number >= start, Entry.number < stop)
        rows = operation.session.exec(select(Entry.data).where(*within).order_by(col(Entry.number))).all()
        if len(rows) != stop - start:
            raise DamagedRecord(self.name)
        return rows

    def entry_for(self, played: Played, after: State, amends: bool = False, starts: bool = False) -> Logged:
        before = self.state.document
        start = before if not self.started and (starts or not played.action.setup) else None
        return Logged(
            played, difference(before, after.document), difference(after.document, before), amends, start
        )

    def append(self, operation: Operation, entries: list[Logged], after: State) -> "Ledger":
        """Whatever could have been redone is forgotten."""
        position, first = self.cursor.position, self.cursor.first
        if not self.started:
            first = next((n for n, entry in enumerate(entries, position) if entry.start), None)
        cursor = replace(
            self.cursor, position=position + len(entries), length=position + len(entries), first=first
        )
        if first is not None:
            cursor = replace(cursor, pasts=cursor.pasts | self._pasts(operation, after))
        # What could not be read back, such as a total beyond the limits, is refused before it is stored.
        reading, place = Reading(after.fight.system), Place(self.name)
        State.read(reading.system, after.document, place, self.state)
        moved = self._move(operation, after, cursor)
        if position < self.cursor.length:
            undone = (col(Entry.encounter_id) == self.id, col(Entry.number) >= position)
            operation.session.exec(delete(Entry).where(*undone))
        for number, entry in enumerate(entries, position):
            step = write_step(entry.played, entry.change)
            read_step(step, place / "actions" / number, reading)
            data = {"step": step, "undo": entry.undo, "amends": entry.amends, "start": entry.start}
            if entry.joined:
                data["joined"] = True
            if entry.replaces is not None:
                data["replaces"] = entry.replaces
            if entry.merged:
                data["merged"] = entry.merged
            operation.session.add(Entry(encounter_id=self.id, number=number, data=to_json(data)))
        return moved

    def undo(self, operation: Operation) -> "Ledger":
        position, document, joined = self.cursor.position, self.state.document, True
        while joined:
            position -= 1
            (entry,) = self.entries(operation, position, position + 1)
            document, joined = patched(document, entry.undo), entry.joined
            self._turn_merge(operation, entry, back=True)
        after = State.read(self.state.fight.system, document, Place(self.name), self.state)
        # Before that point the fight has an older sheet, which must not overwrite the library's.
        linked_at = {id: number for id, number in self.cursor.linked_at.items() if number < position}
        for id in self.cursor.linked_at.keys() - linked_at.keys():
            record = operation.session.get(Record, self.cursor.links.get(id, 0))
            if record and record.owner_id == self.id:
                set_owner(operation, record, None)
        return self._move(operation, after, replace(self.cursor, position=position, linked_at=linked_at))

    def redo(self, operation: Operation) -> "Ledger":
        position, place = self.cursor.position, Place(self.name)
        base, document = self.state, self.state.document
        while position < self.cursor.length:
            (entry,) = self.entries(operation, position, position + 1)
            if position > self.cursor.position and not entry.joined:
                break
            if entry.start:  # the dice fell on the sheets as they were at the start, whatever they say now
                base, document = State.read(base.fight.system, entry.start, place), entry.start
            position, document = position + 1, patched(document, entry.change)
            self._turn_merge(operation, entry, back=False)
        after = State.read(base.fight.system, document, place, base)
        return replace(self, state=base)._move(operation, after, replace(self.cursor, position=position))

    def follow(self, operation: Operation, id: str, record: Record, sheet: Sheet) -> "Ledger":
        """Enters as an edit what the character's record says already."""
        fight, content = self.state.fight.clone(), Content.of(record)
        played = play_script(fight, Edit(on=id, sheet=sheet), ())
        after = State.of(fight, self.state)
        entry, before = self.entry_for(played, after), operation.before.get(record.id)
        if before and before.merged != record.merged:
            entry = entry._replace(merged=[before.merged, record.merged])
        moved = self.append(operation, [entry], after)
        operation.put(record, content, undoable=False)  # or its new lines of history would be added twice
        return moved

    def _pasts(self, operation: Operation, after: State) -> dict[str, Past]:
        """Of the characters that the fight is about to take over."""
        entering = after.fight.combatants.keys() - (self.state.fight.combatants if self.started else ())
        return {
            id: past_of(record)
            for id, linked in self.cursor.links.items()
            if id in entering and (record := operation.session.get(Record, linked))
        }

    def _turn_merge(self, operation: Operation, entry: Logged, back: bool) -> None:
        """A file whose changes are undone here no longer counts as merged."""
        if entry.merged and isinstance(entry.played.action, Edit):
            old, new = reversed(entry.merged) if back else entry.merged
            record = operation.session.get(Record, self.cursor.links.get(entry.played.action.on, 0))
            if record and record.owner_id == self.id and record.merged == old:
                operation.put(record, Content.of(record)._replace(merged=new), undoable=False)

    def _move(self, operation: Operation, after: State, cursor: Cursor) -> "Ledger":
        moved = replace(self, state=after, cursor=cursor).save(operation)
        running = (self.phase == "running", moved.phase == "running")
        links = cursor.links
        if self.phase == moved.phase == "ended":  # a correction takes back, for a moment, whom it changes
            old, new = self.state.document["combatants"], after.document["combatants"]
            links = {id: record for id, record in links.items() if old.get(id) != new.get(id)}
            hand_over(operation, self.id, links, self.state, self.state, (False, True))
            running = True, False
        hand_over(operation, self.id, links, self.state, after, running)
        return moved.refreshed(operation)


def follow_sheet(operation: Operation, record: Record) -> None:
    """An edit to a character who is fighting becomes an action of that fight."""
    owner = owner_of(operation, record)
    if owner is None:
        record.owner_id = None
        return
    ledger, sheet, content = Ledger.load(operation, owner), sheet_of(record), operation.before.get(record.id)
    try:
        before = sheet_of(Record(type=record.type, **content._asdict())) if content else sheet
    except DamagedRecord:
        before = sheet
    for id, combatant in ledger.state.fight.combatants.items():
        if ledger.cursor.links.get(id) == record.id:
            held = combatant.present_sheet()
            if (edited := after_edit(held, before, sheet)) != held:
                ledger.follow(operation, id, record, edited)
