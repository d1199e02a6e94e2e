"""A forecast that stops as soon as its verdict is sure."""

import threading
from collections.abc import Iterator

from coema_desktop.play.forecast.pool import Job, WorkerPool
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import is_sure

STAGE = 50  # fights between looks at the verdict; fixed, so that the result depends on the job alone


def until_sure(
    pool: WorkerPool, job: Job, party: str, least: int, cancelled: threading.Event | None = None
) -> Iterator[Tally]:
    """Ever fuller totals, of at least `least` fights and at most the job's."""
    total = Tally()
    while not is_enough(total, party, least, job.runs) and not (cancelled and cancelled.is_set()):
        before, goal = total, min(job.runs, max(least, total.runs + STAGE))
        for more in pool.tallies(job._replace(runs=goal - before.runs), cancelled, first=before.runs):
            total = before + more
            yield total


def is_enough(tally: Tally, party: str, least: int, most: int) -> bool:
    return tally.runs >= most or (tally.runs >= least and is_sure(tally, party))
