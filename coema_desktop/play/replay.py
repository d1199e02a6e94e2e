"""Plays an encounter file from its first action to its last."""

from typing import Any, NamedTuple

from coema_desktop.formats.actions import Step
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.place import Place
from coema_desktop.formats.suggestions import refusal_in_file
from coema_desktop.i18n import _
from coema_desktop.rules.action import Result
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played, play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.common import outcome_name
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
    done = Replay(encounter.start.clone(), [], [])
    for n, step in enumerate(encounter.steps):
        played = play_step(done.fight, step, place / "actions" / n)
        done.log.append(played)
        now, then = played.result, (step.recorded or played).result
        if (now.outcome, now.damage) != (then.outcome, then.damage):
            message = _("recorded as {then}, but the rules give {now}").format(
                then=_told(then), now=_told(now)
            )
            done.warnings.append((place / "actions" / n).say(message))
    return done


def _told(result: Result) -> str:
    return f"{outcome_name(result.outcome)} ({result.damage})"


def play_step(fight: AnyFight, step: Step, place: Place) -> Played:
    try:
        return play_script(fight, step.action, step.dice)
    except Forbidden as refusal:
        raise place.error(refusal_in_file(Speaker(fight), refusal)) from None
