"""Plays an encounter file from its first action to its last."""

import contextlib
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import Step
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State
from coema_desktop.formats.suggestions import refusal_in_file
from coema_desktop.i18n import _
from coema_desktop.play.recorded import as_recorded, keep_old_deadline
from coema_desktop.rules.action import Result
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Afflict
from coema_desktop.rules.referee import Played, play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.common import outcome_name
from coema_desktop.words.log import MARKS
from coema_desktop.words.speaker import Speaker


class Replay(NamedTuple):
    fight: AnyFight
    log: list[Played]
    warnings: list[str]

    def report(self) -> dict[str, Any]:
        """What `replay --json` prints."""
        results = (played.result for played in self.log)
        return {
            "results": [{"outcome": r.outcome, "damage": r.damage} | r.figures for r in results],
            "order": list(self.fight.order),
            "state": {id: self._state(id) for id in self.fight.combatants},
        }

    def _state(self, id: str) -> dict[str, Any]:
        combatant = self.fight[id]
        placed = {} if combatant.at is None else {"at": list(combatant.at)}
        return self.fight.system.summary(combatant) | placed


def replay(encounter: EncounterFile, place: Place) -> Replay:
    fight, log, warnings = encounter.start.clone(), [], []
    for n, step in enumerate(encounter.steps):
        here = place / "actions" / n
        if step.recorded and step.change is not None:
            fight, played, warning = _play_recorded(fight, step, here)
            warnings += warning
        else:
            played = play_step(fight, step, here)
        log.append(played)
        now, then = played.result, (step.recorded or played).result
        if (now.outcome, now.damage) != (then.outcome, then.damage):
            message = _("recorded as {then}, but the rules give {now}")
            warnings.append(here.say(message.format(then=_told(then), now=_told(now))))
    return Replay(fight, log, warnings)


def _play_recorded(before: AnyFight, step: Step, place: Place) -> tuple[AnyFight, Played, list[str]]:
    """What the rules now forbid, or roll other dice for, stands as it was recorded."""
    assert step.recorded
    fight = before.clone()
    try:
        played = play_script(fight, step.action, step.dice)
    except Forbidden as refusal:
        message = _("{reason}. Its recorded change is applied instead")
        warning = place.say(message.format(reason=refusal_in_file(Speaker(before), refusal).rstrip(".")))
        return as_recorded(State.of(before), step, place).fight.clone(), step.recorded, [warning]
    if isinstance(step.action, Afflict):
        with contextlib.suppress(UserError, Forbidden):  # the action itself has been played
            recorded = as_recorded(State.of(before), step, place).fight[step.action.on]
            keep_old_deadline(fight, step.action, recorded.conditions)
    played.result.events += [each for each in step.recorded.result.events if each.code in MARKS]
    return fight, played, []


def _told(result: Result) -> str:
    return f"{outcome_name(result.outcome)} ({result.damage})"


def play_step(fight: AnyFight, step: Step, place: Place) -> Played:
    try:
        return play_script(fight, step.action, step.dice)
    except Forbidden as refusal:
        raise place.error(refusal_in_file(Speaker(fight), refusal)) from None
