"""How many of one foe make a fight as hard as the master wants."""

import re
import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from coema_desktop.play.forecast.glance import is_enough, until_sure
from coema_desktop.play.forecast.pool import Job, WorkerPool
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.fight import MOST_COMBATANTS, AnyFight
from coema_desktop.rules.forecast.tactics import Tactics, is_contested, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import VERDICTS, Verdict, verdict
from coema_desktop.rules.formations import places_for
from coema_desktop.rules.master import Entrant, Join, Leave
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.play.encounter import Encounter

MOST_COPIES = 40
TRIAL_RUNS = 1000
LEAST_TRIAL_RUNS = 200  # a trial ends from here on, once its verdict is sure


class Kind(NamedTuple):
    """The able foes of one side that differ only by the number after their name."""

    sheet: Sheet
    side: str
    ids: tuple[str, ...]


class Trial(NamedTuple):
    copies: int
    tally: Tally
    verdict: Verdict
    final: bool = False  # the answer, which comes last


def kinds_of_foe(fight: AnyFight) -> list[Kind]:
    kinds: list[Kind] = []
    foes = sides_of(fight)[1:]
    for foe in fight.combatants.values():
        if foe.able and foe.side in foes:
            sheet = replace(foe.sheet, name=re.sub(r"(?<=\S)\s+\d+$", "", foe.name), uid="")
            same = next((n for n, kind in enumerate(kinds) if kind[:2] == (sheet, foe.side)), None)
            if same is None:
                kinds.append(Kind(sheet, foe.side, (foe.id,)))
            else:
                kinds[same] = kinds[same]._replace(ids=(*kinds[same].ids, foe.id))
    return kinds


def with_copies(fight: AnyFight, kind: Kind, copies: int) -> AnyFight:
    """The fight as it would be. The last to have entered are the first to leave."""
    trial, dice = fight.clone(), RandomDice(Random(0))
    for id in kind.ids[copies:]:
        Leave(on=id).play(trial, dice)
    stem = max(fight.combatants, key=len)  # so that no id is taken
    places = places_for(trial, [kind.side] * (copies - len(kind.ids))) if has_field(trial) else repeat(None)
    numbers = range(len(kind.ids), copies)
    newcomers = (
        Entrant(f"{stem}+{n}", kind.sheet, kind.side, at=at) for n, at in zip(numbers, places, strict=False)
    )
    Join(entrants=tuple(newcomers)).play(trial, dice)
    return trial


def balance(
    crew: WorkerPool,
    fight: AnyFight,
    tactics: Tactics,
    kind: Kind,
    wanted: Verdict,
    cancelled: threading.Event | None = None,
) -> Iterator[Trial]:
    """Finds the most copies that are no harder than wanted; for a deadly fight, the fewest that are.

    One more foe can skip a verdict, so the answer's own may differ from the wanted one.
    """
    party, trials = sides_of(fight)[0], dict[int, Trial]()
    ceiling = min(VERDICTS.index(wanted), len(VERDICTS) - 2)
    most = min(MOST_COPIES, MOST_COMBATANTS - len(fight.combatants) + len(kind.ids))
    fewest = 0 if is_contested(with_copies(fight, kind, 0)) else 1  # other foes may be enough
    bearable, too_many, copies = fewest - 1, most + 1, min(len(kind.ids), most)
    while bearable + 1 < too_many:
        job = Job.of(with_copies(fight, kind, copies), tactics, TRIAL_RUNS)
        least = LEAST_TRIAL_RUNS if tactics.style == "table" else TRIAL_RUNS
        *_earlier, tally = Tally(), *until_sure(crew, job, party, least, cancelled)
        if not is_enough(tally, party, least, TRIAL_RUNS):
            return
        trial = trials[copies] = Trial(copies, tally, verdict(tally, party))
        yield trial
        if VERDICTS.index(trial.verdict) <= ceiling:
            bearable = copies
        else:
            too_many = copies
        copies = min(2 * copies, most) if too_many > most else (bearable + too_many) // 2
    answer = min(too_many, most) if wanted == "deadly" else max(fewest, bearable)
    yield trials[answer]._replace(final=True)


def set_copies(encounter: "Encounter", kind: Kind, copies: int) -> int:
    """Gives the number of steps that Undo has to take back."""
    from coema_desktop.play.arrivals import Arrival

    if copies > len(kind.ids):
        hidden = encounter.fight[kind.ids[-1]].hidden
        arrival = Arrival(kind.sheet, kind.side, copies - len(kind.ids), hidden=hidden)
        join, links = encounter.joining([arrival])
        encounter.perform(join, links=links)
        return 1
    for id in reversed(kind.ids[copies:]):
        encounter.perform(Leave(on=id))
    return len(kind.ids[copies:])
