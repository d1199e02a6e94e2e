"""An open encounter: what the window acts on and redraws from."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State, patched
from coema_desktop.i18n import _
from coema_desktop.play import characters, linking
from coema_desktop.play.adventures import fights
from coema_desktop.play.arrivals import Arrival, join_for
from coema_desktop.play.custody import Links
from coema_desktop.play.desk import Desk, Notice
from coema_desktop.play.ledger import Ledger, Logged, Outline, Phase
from coema_desktop.play.operation import CHARACTER, Operation
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Configure, Edit, Join, Note
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import LIVE
from coema_desktop.words.log import MARKS
from coema_desktop.words.speaker import refusing


class Past(NamedTuple):
    """An action of the log, between the states that it stood between."""

    played: Played
    before: State
    after: State


class Encounter:
    def __init__(self, desk: Desk, id: int, dice: Dice | None = None) -> None:
        self.desk = desk
        self.id = id
        self.dice = dice or RandomDice()
        self.listeners: list[Callable[[], None]] = []
        self._entries: dict[int, Logged] = {}
        self._all_linked: object = None  # the cast, when it was last found to be
        self._telling_action = self._just_acted = False
        self.gone = False  # it has left the library, and accepts no action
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

    def unlinked(self) -> list[linking.Unlinked]:
        """Those who stand for a library character, but whose wounds reach no live sheet."""
        if self._telling_action and self._all_linked == self._cast():
            return []  # nothing but an action has happened since the library was last asked
        with self.desk.reading() as operation:
            loose = linking.unlinked(operation, self._ledger)
        self._all_linked = None if loose else self._cast()
        return loose

    def _cast(self) -> object:
        figures = [(c.id, c.side, c.sheet.uid) for c in self.fight.combatants.values()]
        return self.phase, self._ledger.cursor.links, figures

    def link(self, ids: Sequence[str]) -> None:
        with self._writing(label=_("Link to “{fight}”").format(fight=self.name)) as (operation, result):
            result.append(linking.link(operation, self._ledger, ids))
            self._entries = {}

    @property
    def position(self) -> int:
        """How many entries have been played and not undone."""
        return self._ledger.cursor.position

    @property
    def can_undo(self) -> bool:
        return self._ledger.cursor.position > 0

    @property
    def can_redo(self) -> bool:
        return self._ledger.cursor.position < self._ledger.cursor.length

    def perform(
        self, action: Action, faces: Faces | None = None, links: Links | None = None, joined: bool = False
    ) -> Played:
        """Raises `NeedsDie`, with nothing changed, until `faces` has every real die.

        If `joined`, it becomes part of the undo step before it.
        """
        return self.perform_all([action], faces, links, joined)[0]

    def perform_all(
        self,
        actions: Sequence[Action],
        faces: Faces | None = None,
        links: Links | None = None,
        joined: bool = False,
    ) -> list[Played]:
        """All or none of them, as one undo step."""
        steps = self._play(self._ledger.state, actions, {} if faces is None else faces)
        self._record(steps, links, joined=joined and self.can_undo)
        return [played for played, _after in steps]

    @property
    def last(self) -> Played | None:
        """The latest action of the log. Notes typed since then do not count."""
        number = self._last_number()
        return None if number is None else self._entry(number).played

    def amend(self, faces: Faces, action: Action | None = None) -> Played:
        """Plays the last action again: with luck on a die, or with other keys. Its other faces stand."""
        latest, found = self._ledger.cursor.position - 1, self._last_number()
        number = latest if found is None else found
        last, origin = self._entry(number).played, self._origin(number)
        notes = [self._entry(latest).played.action] if number < latest else []
        for earlier in reversed(range(origin, number + 1)):
            for throw in self._entry(earlier).played.throws:
                faces.setdefault(throw.ask, throw.die)
            if not self._entry(earlier).amends:
                break
        steps = self._play(self._read(self._states_from(origin)[0]), [action or last.action, *notes], faces)
        played = steps[0][0]
        played.result.events += [each for each in last.result.events if each.code in MARKS]
        self._record(steps, amends=not notes, replaces=origin if notes else None)
        return played

    def reopen(self) -> None:
        """Takes back the end of the fight, but not a correction made since."""
        number = last = self._ledger.cursor.position - 1
        while self._entry(number).joined:
            number -= 1
        if self._entry(number).replaces is None:
            self.undo()
        else:
            before = self._read(self._states_from(last)[0])
            self._record(self._play(before, [Note(text=_("The fight is reopened"))], {}), replaces=last)

    def since(self, played: Played) -> list[Past]:
        """This action of the log and all that followed it, oldest first."""
        numbers = self._numbers_since(played)
        origin = self._origin(numbers[0])
        documents = self._states_from(origin)
        before, pasts = self._read(documents[0]), []
        for number in numbers:
            after = self._read(documents[number + 1 - origin], before)
            pasts.append(Past(self._entry(number).played, before, after))
            before = after
        return pasts

    def rewrite(self, played: Played, steps: Sequence[tuple[Played, State]]) -> None:
        """Puts `steps` in the place of this action of the log and all that followed, as one undo step."""
        self._record(steps, replaces=self._origin(self._numbers_since(played)[0]))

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
        return join_for(self.fight, arrivals, self.links, self._ledger.cursor.links)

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
        return [self._entry(number).played for number in islice(self._standing(), most)][::-1]

    def highlights(self, keys: Sequence[str], repeats: int) -> list[Played]:
        """The log without what merely repeats itself, which is quick however long the fight.

        Of actions alike in these keys, their outcome and their events, it has the first few and the last.
        """
        with self.desk.reading() as operation:
            outlines, alike = self._ledger.outlines(operation, keys), defaultdict(list)
            for number in self._standing(outlines):
                alike[outlines[number].kind].append(number)
            kept = sorted({n for numbers in alike.values() for n in (numbers[0], *numbers[-repeats:])})
            return [self._ledger.entries(operation, n, n + 1)[0].played for n in kept]

    def _standing(self, outlines: Sequence[Outline] = ()) -> Iterator[int]:
        """The numbers of the entries that nothing has replaced, newest first."""
        cursor = self._ledger.cursor
        number = cursor.position - 1
        while cursor.first is not None and number >= cursor.first:
            yield number
            number = self._origin(number, outlines) - 1

    def _last_number(self) -> int | None:
        return next((n for n in self._standing() if not _sets_notes(self._entry(n).played.action)), None)

    def _origin(self, number: int, outlines: Sequence[Outline] = ()) -> int:
        """The number of the earliest entry whose place this one took, or else its own."""
        while (entry := outlines[number] if outlines else self._entry(number)).amends:
            number -= 1
        return number if entry.replaces is None else entry.replaces

    def _numbers_since(self, played: Played) -> list[int]:
        numbers = []
        for number in self._standing():
            numbers.append(number)
            if self._entry(number).played is played:
                return numbers[::-1]
        raise UserError(_("That action is no longer in the log"))

    def _states_from(self, first: int) -> list[Json]:
        """The fight's document before each entry from this one on, and lastly as it is now."""
        documents = [self._ledger.state.document]
        for number in reversed(range(first, self._ledger.cursor.position)):
            documents.append(patched(documents[-1], self._entry(number).undo))
        return documents[::-1]

    def _read(self, document: Json, like: State | None = None) -> State:
        return State.read(self.fight.system, document, Place(self.name), like or self._ledger.state)

    def _play(self, state: State, actions: Sequence[Action], faces: Faces) -> list[tuple[Played, State]]:
        steps, earlier = [], Counter[Ask]()
        for action in actions:
            fight = state.fight.clone()
            clean = Reading(fight.system).read(type(action), encode(action))  # and within every limit
            with refusing(fight):
                played = play_at_table(fight, clean, faces, self.dice, earlier)
            state = State.of(fight, state)
            steps.append((played, state))
        return steps

    def _record(
        self,
        steps: Sequence[tuple[Played, State]],
        links: Links | None = None,
        *,
        amends: bool = False,
        joined: bool = False,
        replaces: int | None = None,
    ) -> None:
        if not steps:
            return
        ledger = self._ledger
        # A newcomer may take the id of one whose arrival was undone, but not its link.
        known = {*ledger.state.fight.combatants, *ledger.state.fight.departed}
        links = {id: record for id, record in ledger.cursor.links.items() if id in known} | (links or {})
        ledger = walker = replace(ledger, cursor=replace(ledger.cursor, links=links))
        entries: dict[int, Logged] = {}
        for number, (played, after) in enumerate(steps, ledger.cursor.position):
            entry = walker.entry_for(played, after, amends)
            entries[number] = entry._replace(joined=joined, replaces=replaces)
            joined, replaces = True, None
            first = number if entry.start else walker.cursor.first if walker.started else None
            walker = replace(
                walker, state=after, cursor=replace(walker.cursor, position=number + 1, first=first)
            )
        with self._writing(entries) as (operation, result):
            result.append(ledger.append(operation, list(entries.values()), walker.state))

    @contextlib.contextmanager
    def _writing(
        self, entries: dict[int, Logged] | None = None, label: str = ""
    ) -> Iterator[tuple[Operation, list[Ledger]]]:
        """The ledger put into the list becomes the present one, if the transaction commits."""
        result: list[Ledger] = []

        def adopt() -> None:
            self._ledger = result[0]
            self._entries |= entries or {}
            self._just_acted = bool(entries)

        try:
            with self.desk.operation(label, committed=adopt) as operation:
                if operation.get(self.id).place != LIVE:
                    raise UserError(_("“{name}” is no longer in the library").format(name=self.name))
                if self._is_stale(operation):
                    raise UserError(
                        _("This fight was changed in another window. It is now shown as it stands.")
                    )
                yield operation, result
                result[0] = fights.follow(operation, self._ledger, result[0])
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
                for each, entry in enumerate(self._ledger.entries(operation, start, number + 1), start):
                    self._entries.setdefault(each, entry)
        return self._entries[number]

    def _load(self) -> None:
        with self.desk.reading() as operation:
            record = operation.get(self.id)
            self._ledger, self.gone = Ledger.load(operation, record), record.place != LIVE
        self._entries = {}
        self._tell()

    def _on_notice(self, notice: Notice) -> None:
        if self.id in notice.records and self._just_acted:
            self._just_acted, self._telling_action = False, True
            try:
                self._tell()
            finally:
                self._telling_action = False
            return
        self._all_linked = None
        if self.id in notice.records:
            if self.desk.record(self.id).revision == self._ledger.revision:
                self._tell()
            else:
                self._load()
        elif notice.records.keys() & self.links.values() or (notice.concerns(CHARACTER) and self.unlinked()):
            if self.phase == "prepared":
                self._load()
            else:
                self._tell()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()


def _sets_notes(action: Action) -> bool:
    return isinstance(action, Configure) and action.options is None
