"""An open encounter: what the window acts on and redraws from."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.custody import Links
from coema_desktop.play.desk import Desk, Notice
from coema_desktop.play.ledger import Ledger, Logged, Phase
from coema_desktop.play.operation import Operation, searchable
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Edit, Entrant, Join
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.speaker import refusing


class Arrival(NamedTuple):
    sheet: Sheet
    side: str
    copies: int = 1
    character: int | None = None  # the library character whose sheet is to follow the fight
    hidden: bool = False
    real_dice: bool = False


class Encounter:
    def __init__(self, desk: Desk, id: int, dice: Dice | None = None) -> None:
        self.desk = desk
        self.id = id
        self.dice = dice or RandomDice()
        self.listeners: list[Callable[[], None]] = []
        self._entries: dict[int, Logged] = {}
        self._load()
        self.close = desk.listen(self._on_notice)

    @property
    def fight(self) -> AnyFight:
        """Never change it: play on a clone, or `perform`."""
        return self._ledger.state.fight

    @property
    def name(self) -> str:
        return self._ledger.name

    @property
    def phase(self) -> Phase:
        return self._ledger.phase

    @property
    def links(self) -> Links:
        return {id: record for id, record in self._ledger.cursor.links.items() if id in self.fight.combatants}

    @property
    def can_undo(self) -> bool:
        return self._ledger.cursor.position > 0

    @property
    def can_redo(self) -> bool:
        return self._ledger.cursor.position < self._ledger.cursor.length

    def perform(self, action: Action, faces: Faces | None = None, links: Links | None = None) -> Played:
        """Raises `NeedsDie`, with nothing changed, until `faces` has every real die."""
        return self._record(self.fight, action, {} if faces is None else faces, links=links)

    def amend(self, faces: Faces, action: Action | None = None) -> Played:
        """Plays the last action again: with luck on a die, or with other keys. Its other faces stand."""
        state, number = self._ledger.state, self._ledger.cursor.position - 1
        last = self._entry(number).played
        while True:
            entry = self._entry(number)
            state, number = state.changed(entry.undo, Place(self.name)), number - 1
            for throw in entry.played.throws:
                faces.setdefault(throw.ask, throw.die)
            if not entry.amends:
                return self._record(state.fight, action or last.action, faces, amends=True)

    def undo(self) -> None:
        if self.can_undo:
            with self._writing() as (operation, result):
                result.append(self._ledger.undo(operation))

    def redo(self) -> None:
        if self.can_redo:
            with self._writing() as (operation, result):
                result.append(self._ledger.redo(operation))

    def joining(self, arrivals: Sequence[Arrival]) -> tuple[Join, Links]:
        """What to `perform` for these arrivals, each with a name and an id that nobody has had."""
        fight, entrants, links = self.fight, [], Links()
        names = {combatant.name for combatant in fight.combatants.values()}
        names |= {name for id, name in fight.departed.items() if id not in self._ledger.cursor.links}
        ids = {*fight.combatants, *fight.departed}
        for arrival in arrivals:
            if arrival.character in (*self.links.values(), *links.values()):
                raise UserError(_("{name} is already in this fight").format(name=arrival.sheet.name))
            for _copy in range(1 if arrival.character else arrival.copies):
                sheet = without_portrait(arrival.sheet)
                if not arrival.character:
                    name = characters.unused_name(sheet.name, names, numbered=arrival.copies > 1)
                    sheet = replace(sheet, name=name, uid="")
                id = _unused_id(sheet.name, ids)
                names.add(sheet.name)
                ids.add(id)
                entrants.append(Entrant(id, sheet, arrival.side, arrival.hidden, arrival.real_dice))
                if arrival.character:
                    links[id] = arrival.character
        return Join(entrants=tuple(entrants)), links

    def edit_sheet(self, id: str, change: Callable[[Any], Sheet]) -> None:
        """Until the fight starts, a library character is edited where it lives."""
        if id in self.links and self.phase == "prepared":
            characters.edit(self.desk, self.links[id], change)
        elif (sheet := without_portrait(change(self.fight[id].present_sheet()))) != self.fight[
            id
        ].present_sheet():
            self.perform(Edit(on=id, sheet=sheet))

    def log(self, most: int | None = None) -> list[Played]:
        """The latest actions since the fight started, oldest first."""
        cursor, log = self._ledger.cursor, list[Played]()
        number, amended = cursor.position - 1, False
        while cursor.first is not None and number >= cursor.first and len(log) != most:
            entry = self._entry(number)
            if not amended:
                log.append(entry.played)
            number, amended = number - 1, entry.amends
        return log[::-1]

    def _record(
        self, base: AnyFight, action: Action, faces: Faces, amends: bool = False, links: Links | None = None
    ) -> Played:
        action = Reading(base.system).read(type(action), encode(action))  # clean, and within every limit
        fight, ledger = base.clone(), self._ledger
        with refusing(fight):
            played = play_at_table(fight, action, faces, self.dice)
        # A newcomer may take the id of one whose arrival was undone, but not its link.
        known = {*ledger.state.fight.combatants, *ledger.state.fight.departed}
        links = {id: record for id, record in ledger.cursor.links.items() if id in known} | (links or {})
        ledger = replace(ledger, cursor=replace(ledger.cursor, links=links))
        after = State.of(fight, ledger.state)
        entry = ledger.entry_for(played, after, amends)
        self._entries.pop(ledger.cursor.position, None)
        with self._writing({ledger.cursor.position: entry}) as (operation, result):
            result.append(ledger.append(operation, [entry], after))
        return played

    @contextlib.contextmanager
    def _writing(self, entries: dict[int, Logged] | None = None) -> Iterator[tuple[Operation, list[Ledger]]]:
        """The ledger put into the list becomes the present one, if the transaction commits."""
        result: list[Ledger] = []

        def adopt() -> None:
            self._ledger = result[0]
            self._entries |= entries or {}

        try:
            with self.desk.operation(committed=adopt) as operation:
                if self._is_stale(operation):
                    raise UserError(
                        _("This fight was changed in another window. It is now shown as it stands.")
                    )
                yield operation, result
        except UserError:
            with contextlib.suppress(UserError):
                self._load()
            raise

    def _is_stale(self, operation: Operation) -> bool:
        return operation.get(self.id).revision != self._ledger.revision

    def _entry(self, number: int) -> Logged:
        if number not in self._entries:
            start = max(0, number - 63)
            with self.desk.reading() as operation:
                self._entries = (
                    dict(enumerate(self._ledger.entries(operation, start, number + 1), start)) | self._entries
                )
        return self._entries[number]

    def _load(self) -> None:
        with self.desk.reading() as operation:
            self._ledger = Ledger.load(operation, operation.get(self.id))
        self._entries = {}
        self._tell()

    def _on_notice(self, notice: Notice) -> None:
        if self.id in notice.records:
            if self.desk.record(self.id).revision == self._ledger.revision:
                self._tell()
            else:
                self._load()
        elif self.phase == "prepared" and notice.records.keys() & self.links.values():
            self._load()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()


def _unused_id(name: str, taken: set[str]) -> str:
    stem = re.sub(r"\W+", "_", searchable(name)).strip("_")[:24] or "figure"
    candidates = (stem if n == 1 else f"{stem}_{n}" for n in range(1, len(taken) + 2))
    return next(id for id in candidates if id not in taken)
