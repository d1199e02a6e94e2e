"""A new character against three foes from the bestiary, one at a time."""

import threading
from collections.abc import Iterator

from coema_desktop.i18n import language
from coema_desktop.play.coema.creatures import catalogue
from coema_desktop.play.forecast.pool import Job, WorkerPool
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.fight import FOES, PARTY, Fight
from coema_desktop.rules.forecast.tactics import Tactics

OPPONENTS = ("guard", "wolf", "mercenary")
RUNS = 400


def duels(sheet: Character) -> dict[str, Job]:
    """Face to face, with both sides fighting their best: the defaults of `coema forecast`."""
    jobs = {}
    for id in OPPONENTS:
        foe = catalogue(language())[id].sheet
        assert isinstance(foe, Character)
        figures = {"hero": Figure.of(sheet, "hero", PARTY), id: Figure.of(foe, id, FOES)}
        fight = Fight(system=COEMA, options=COEMA.table_options(), combatants=figures)
        jobs[id] = Job.of(fight, Tactics("best"), RUNS)
    return jobs


def chances_to_win(
    jobs: dict[str, Job], pool: WorkerPool, cancelled: threading.Event
) -> Iterator[dict[str, float]]:
    """Ever more of the duels, by opponent."""
    wins: dict[str, float] = {}
    for id, job in jobs.items():
        tally = pool.tally(job, cancelled)
        if cancelled.is_set():
            return
        wins = wins | {id: tally.win(PARTY)}
        yield wins
