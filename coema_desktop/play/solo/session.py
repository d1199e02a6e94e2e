"""A character being played from its sheet: its state between rolls, its recent rolls, and their undo."""

import contextlib
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.fight_sheets import for_fight
from coema_desktop.play.fighting import fighting
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.play.solo.cards import card_of
from coema_desktop.play.solo.playbook import Move, Playbook
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules import solo
from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.solo import SELF
from coema_desktop.rules.system import System
from coema_desktop.words.log import Card, Remark
from coema_desktop.words.speaker import refusing

MOST_ROLLS = 30
MOST_UNDO = 100


@dataclass(frozen=True)
class Kept:
    """What the library keeps besides the sheet."""

    state: dict[str, Any] = field(default_factory=dict)  # of a fight with the character alone in it
    rolls: tuple[Card, ...] = ()  # newest first


class Moment(NamedTuple):
    sheet: Sheet
    kept: Kept


@dataclass(frozen=True)
class Attempt:
    """A move with all that decides it."""

    move: Move
    faces: Faces = field(default_factory=dict)
    total: int | None = None  # the other side's
    lent: int = 0  # points of luck from the master's own count


class Step(NamedTuple):
    label: str
    before: Moment
    after: Moment


class Latest(NamedTuple):
    """The move just made, which can be made again with the same dice."""

    attempt: Attempt
    played: Played
    start: AnyFight
    end: AnyFight
    sitting: object  # one step in the library's undo, however often it is made again


class Session:
    """Its undo is its own: most rolls change no record, so the library's undo knows nothing of them."""

    def __init__(self, desk: Desk, id: int, playbook: Playbook, dice: Dice) -> None:
        self.desk, self.id, self.playbook, self.dice = desk, id, playbook, dice
        self.real_dice = False
        self.latest: Latest | None = None
        self._key = f"solo.{desk.record(id).uid}"
        self._done: list[Step] = []
        self._undone: list[Step] = []
        self.refresh()

    @property
    def rolls(self) -> tuple[Card, ...]:
        return self._now.kept.rolls

    @property
    def undo_label(self) -> str:
        return self._done[-1].label if self._done else ""

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def refresh(self) -> None:
        """In a running fight, that fight's state and options count."""
        with self.desk.reading() as operation:
            record = operation.get(self.id)
            sheet, running = sheet_of(record), fighting(operation, record, SELF)
        self._now = Moment(sheet, self._read_kept(system_of(sheet)))
        self.fight_name = running.fight_name if running else ""
        if running:
            self.fight = system_of(sheet).new_fight(running.options)
            self.fight.combatants[SELF] = running.combatant
        else:
            self.fight = _resumed(self._now)
        if self.latest and self._done[-1].after != self._now:
            self.latest = None

    def play(self, attempt: Attempt) -> None:
        """With real dice it raises `NeedsDie`, and changes nothing, until the attempt has every face."""
        self.refresh()
        self._make(attempt, self.fight, self._now, object())

    def amend(self, attempt: Attempt) -> None:
        """In place of the latest move."""
        self.refresh()
        if not self.latest:
            raise _changed_meanwhile()
        self._make(attempt, self.latest.start, self._done[-1].before, self.latest.sitting)
        del self._done[-2]

    def end_fight(self) -> None:
        """Drops all that lasts only as long as a fight."""
        self.refresh()
        rolls = (Card("", remarks=(Remark(_("The fight is over")),)), *self.rolls)[:MOST_ROLLS]
        self._advance(_("End fight"), self._now, Moment(self._now.sheet, Kept({}, rolls)), None)

    def undo(self) -> None:
        self._turn_back(self._done, self._undone)

    def redo(self) -> None:
        self._turn_back(self._undone, self._done)

    def _make(self, attempt: Attempt, start: AnyFight, before: Moment, sitting: object) -> None:
        move, fight = attempt.move, solo.facing(start, attempt.move.other)
        for each in fight.combatants.values():
            each.real_dice = self.real_dice and each.side == PARTY
        self.playbook.lend_luck(fight[SELF], attempt.lent)
        dice = solo.OwnDice(fight, self.dice)

        def play(on: AnyFight, action: Action) -> Played:
            return play_at_table(on, action, attempt.faces, dice)

        with refusing(fight):
            action = move.action
            if move.opposition:
                action = solo.against_total(fight, action, move.opposition, attempt.total, play)
            played = play(fight, action)
            self.playbook.settle(start[SELF], fight[SELF])
            if move.after:
                move.after(fight[SELF])
        if self.fight_name and not played.throws and fight[SELF].present_sheet() == before.sheet:
            raise UserError(_("This is done in the fight itself: “{fight}”").format(fight=self.fight_name))
        card = card_of(fight, move, played, attempt.total)
        asides = (Remark(text, style="aside") for text in self.playbook.asides(fight, played))
        rolls = (card._replace(remarks=(*card.remarks, *asides)), *before.kept.rolls)[:MOST_ROLLS]
        kept = Kept({} if self.fight_name else _state_of(fight), rolls)
        self._advance(move.text, before, Moment(fight[SELF].present_sheet(), kept), sitting)
        self.latest = Latest(attempt, played, start, fight, sitting)

    def _advance(self, label: str, before: Moment, after: Moment, sitting: object) -> None:
        self._store(label, after, sitting)
        self._done, self._undone = [*self._done[-MOST_UNDO:], Step(label, before, self._now)], []

    def _store(self, label: str, moment: Moment, sitting: object = None) -> None:
        seen = self._now.sheet

        def change(stored: Sheet) -> Sheet:
            if stored != seen:
                raise _changed_meanwhile()
            return moment.sheet

        if moment.sheet != seen:
            characters.edit(self.desk, self.id, change, label, sitting)
        self.desk.set_setting(self._key, encode(moment.kept))
        self.latest = None
        self.refresh()

    def _turn_back(self, source: list[Step], sink: list[Step]) -> None:
        if not source:
            return
        self.latest = None
        self.refresh()
        step, sheet = source.pop(), self._now.sheet
        harmless = step.before.sheet == step.after.sheet
        if not harmless and sheet not in (step.after.sheet, step.before.sheet):
            message = _("“{name}” has changed since, so this cannot be taken back: {what}")
            raise UserError(message.format(name=sheet.name, what=step.label))
        self._store(step.label, step.before._replace(sheet=sheet) if harmless else step.before)
        sink.append(Step(step.label, step.after, step.before))

    def _read_kept(self, system: System) -> Kept:
        """None of it is worth stopping play for."""
        with contextlib.suppress(UserError):
            kept: Kept = Reading(system, stored=True).read(Kept, self.desk.setting(self._key, {}))
            return kept
        return Kept()


def _changed_meanwhile() -> UserError:
    return UserError(_("The sheet has been changed meanwhile, so this cannot be played again."))


def _resumed(moment: Moment) -> AnyFight:
    system = system_of(moment.sheet)
    fight = system.new_fight()
    with contextlib.suppress(UserError):
        fight = State.read(system, moment.kept.state, Place(moment.sheet.name)).fight
    fight.options = system.table_options()
    combatant = fight.combatants.get(SELF) or system.combatant.of(moment.sheet, SELF, PARTY)
    combatant.take_sheet(moment.sheet)
    fight.combatants = {SELF: combatant}
    return fight


def _state_of(fight: AnyFight) -> dict[str, Any]:
    fight = solo.alone(fight)
    fight.options = fight.system.options()
    fight[SELF].sheet = replace(for_fight(fight[SELF].sheet.without_secrets()), notes="")
    return State.of(fight).document
