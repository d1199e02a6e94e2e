"""Correcting or cancelling an action of the log. What followed is played again with the dice that it had."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.state import State, difference, patched
from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter, Past
from coema_desktop.play.old_dice import old_faces
from coema_desktop.play.recorded import keep_old_deadline
from coema_desktop.play.rolling import Faces
from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Afflict, Edit, Note
from coema_desktop.rules.referee import Played, play, play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.turns import NextTurn
from coema_desktop.words.corrections import gist, is_cancelled
from coema_desktop.words.log import MARKS
from coema_desktop.words.speaker import Speaker

Fate = Literal["same", "changed", "dropped", "waiting"]


class Replayed(NamedTuple):
    """What becomes of one action. `number` counts from the corrected one."""

    number: int
    old: Played | None
    new: Played
    after: AnyFight
    fate: Fate
    reason: str = ""  # why it is dropped
    new_dice: tuple[Ask, ...] = ()


@dataclass
class Outlook:
    steps: list[Replayed] = field(default_factory=list)
    refusal: str = ""  # of the corrected action itself

    @property
    def complete(self) -> bool:
        return not self.refusal and self.steps[-1].fate != "waiting"


class _Unrolled(Exception):
    """A real die that nobody has rolled yet."""


class Correction:
    """A draft. Set `action` (None cancels it), `faces` and `consequence`, then `foresee` or `apply`."""

    def __init__(self, encounter: Encounter, played: Played) -> None:
        self._encounter, self._present = encounter, encounter.fight
        self._pasts = encounter.since(played)
        self.played, self.before = played, self._pasts[0].before.fight
        self.action: Action | None = played.action
        # By step: the faces that the master gave, and those that had to be rolled anew.
        self.faces: defaultdict[int, Faces] = defaultdict(dict)
        self.following = self._pasts[1].played.action if len(self._pasts) > 1 else None
        self.consequence: Action | None = None  # of a fumble
        self._had_consequence = False
        if isinstance(self.following, Afflict) and self.following.on in played.fumblers:
            self.take_following_as_consequence()

    def take_following_as_consequence(self) -> None:
        self.consequence, self._had_consequence = self.following, True

    def foresee(self) -> Outlook:
        """Changes nothing. It stops at the first real die that is still to be rolled."""
        outlook, fight = Outlook(), self.before
        for number, past, action in self._plan(outlook):
            try:
                step = self._step(number, past, action, fight)
            except (Forbidden, UserError) as error:
                reason = Speaker(fight).refusal(error) if isinstance(error, Forbidden) else str(error)
                if not number or past is None:
                    return Outlook(outlook.steps, reason)
                step = self._refused(number, past, fight, reason)
            outlook.steps.append(step)
            fight = step.after
            if step.fate == "waiting":
                break
        return Outlook(outlook.steps, self._stranded(fight)) if outlook.complete else outlook

    def apply(self, was: str = "") -> None:
        """`was` tells, for the mark in the log, what the action had been."""
        if self._encounter.fight is not self._present:
            raise UserError(_("The fight has moved on. Open the correction again."))
        outlook = self.foresee()
        if not outlook.complete:
            raise UserError(outlook.refusal or _("A real die is still to be rolled"))
        state, steps = self._pasts[0].before, []
        for step in outlook.steps:
            state = State.of(step.after, state)
            steps.append((_marked(step, was), state))
        self._encounter.rewrite(self.played, steps)

    def _stranded(self, corrected: AnyFight) -> str:
        """A character who never arrived would keep, on its sheet, what the fight has done to it."""
        for id in self._encounter.links.keys() - corrected.combatants.keys() - corrected.departed.keys():
            arrived = next(past.after.fight[id] for past in self._pasts if id in past.after.fight.combatants)
            if arrived.present_sheet() != self._present[id].present_sheet():
                message = _("The sheet of {name} has changed in this fight. Cancel those actions first.")
                return message.format(name=arrived.name)
        return ""

    def _plan(self, outlook: Outlook) -> Iterator[tuple[int, Past | None, Action | None]]:
        yield 0, self._pasts[0], self.action
        consequence = self.consequence if outlook.steps[0].new.fumblers else None
        if self._had_consequence or consequence:
            yield 1, self._pasts[1] if self._had_consequence else None, consequence
        for number, past in enumerate(self._pasts[1 + self._had_consequence :], 2):
            yield number, past, past.played.action

    def _step(self, number: int, past: Past | None, action: Action | None, fight: AnyFight) -> Replayed:
        old = past.played if past else None
        if action is None:
            assert old
            return Replayed(number, old, self._struck(old, _("Cancelled: {what}")), fight, "dropped")
        if old and is_cancelled(old):
            return Replayed(number, old, old, fight, "same")
        if past and action is past.played.action:
            action = _rebased(past, fight)
        else:
            action = Reading(fight.system).read(type(action), encode(action))  # within every limit
        given, after = self.faces[number], fight.clone()
        had = old_faces(fight, action, old, {}) if old else {}
        new_dice = []

        def source(ask: Ask) -> Die:
            if ask not in had:
                new_dice.append(ask)
                if ask not in given:
                    if after[ask.roller].real_dice:
                        raise _Unrolled
                    given[ask] = Die(self._encounter.dice.roll(ask.sides, ask.roller, ask.purpose))
            return given[ask] if ask in given else had[ask]

        try:
            new = play(after, action, source)
        except _Unrolled:
            known = old.throws if old else ()
            return Replayed(
                number, old, Played(action, known, Result()), fight, "waiting", "", tuple(new_dice)
            )
        if past and isinstance(action, Afflict) and action == past.played.action:
            keep_old_deadline(after, action, past.after.fight[action.on].conditions)
        same = old is not None and _told(old) == _told(new)
        return Replayed(number, old, new, after, "same" if same else "changed", "", tuple(new_dice))

    def _refused(self, number: int, past: Past, fight: AnyFight, reason: str) -> Replayed:
        old = past.played
        if _outlawed(past):
            change = difference(past.before.document, past.after.document)
            return Replayed(number, old, old, State.of(fight).changed(change, NOWHERE).fight, "same")
        return Replayed(
            number, old, self._struck(old, _("No longer possible: {what}")), fight, "dropped", reason
        )

    def _struck(self, old: Played, template: str) -> Played:
        """A note keeps its place, so that the log and the exports tell of it."""
        text = template.format(what=gist(old, self._present))
        return Played(Note(text=text), (), Result(events=[event("cancelled", text=text)]))


def _rebased(past: Past, fight: AnyFight) -> Action:
    """The action that means, in the corrected fight, what this one meant in its own."""
    action = past.played.action
    if isinstance(action, Edit):  # it holds a whole sheet, which would bring the old wounds back
        edits = difference(encode(past.before.fight[action.on].present_sheet()), encode(action.sheet))
        sheet = patched(encode(fight[action.on].present_sheet()), edits)
        return replace(action, sheet=Reading(fight.system).read(Sheet, sheet))
    was_up, is_up = past.before.fight.current, fight.current
    if isinstance(action, NextTurn) and was_up and not (is_up and is_up.id == was_up.id):
        return replace(action, of=action.of or was_up.id)
    return action


def _outlawed(past: Past) -> bool:
    """Whether it is a change of the rules that forbids it, and not the correction."""
    try:
        play_script(past.before.fight.clone(), past.played.action, [t.die for t in past.played.throws])
    except Forbidden:
        return True
    return False


def _told(played: Played) -> object:
    result = played.result
    events = [each for each in result.events if each.code not in MARKS]
    return result.outcome, result.damage, result.subject, [roll.total for roll in result.rolls], events


def _marked(step: Replayed, was: str) -> Played:
    if step.fate == "dropped" or step.new is step.old:
        return step.new
    marks = [each for each in step.old.result.events if each.code in MARKS] if step.old else []
    if not step.number and was:
        marks.append(event("corrected", text=was))
    elif step.old and step.fate == "changed" and not marks:
        marks.append(event("replayed"))
    return step.new._replace(result=replace(step.new.result, events=step.new.result.events + marks))
