"""Shares a forecast's fights among worker processes."""

import multiprocessing
import os
import pickle
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.forecast import worker
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.simulator import BLOCK
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.forecast.tally import Tally

MOST_WORKERS = 61  # all that Windows can wait for
BATCH_SECONDS = 0.06  # short enough to cancel at once, long enough to be worth sending
GROWTH = 4
PATIENCE = 0.05  # seconds between looks at whether to give up


class Job(NamedTuple):
    scene: bytes
    runs: int
    seed: int

    @classmethod
    def of(cls, fight: AnyFight, tactics: Tactics, runs: int, seed: int = 0) -> "Job":
        if not fight.system.styles:
            raise UserError(_("This rule set has no forecast"))
        return cls(pickle.dumps((fight, tactics)), runs, seed)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def _start_method() -> str:
    """A fork saves loading the rules again, but may hang a process that has threads, as Qt does."""
    alone = threading.active_count() == 1 and "PySide6" not in sys.modules
    return "fork" if sys.platform == "linux" and alone else "spawn"


class WorkerPool:
    """Workers start with the first job and stay until `close`. `yielding` ones give way to the window."""

    def __init__(self, workers: int | None = None, yielding: bool = False) -> None:
        self._workers = min(workers or cores(), MOST_WORKERS)
        self._yielding = yielding
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def tallies(self, job: Job, cancelled: threading.Event | None = None, first: int = 0) -> Iterator[Tally]:
        """Ever fuller totals. The last depends on the job alone, however its fights were shared out.

        `first` numbers its first fight, to go on from an earlier job.
        """
        total, sent, size = Tally(), 0, 2 * BLOCK
        pending: set[Future[tuple[Tally, float]]] = set()
        try:
            while total.runs < job.runs and not (cancelled and cancelled.is_set()):
                # Once one batch is back, a spare one waits in line, so that no worker stands idle.
                while sent < job.runs and len(pending) < self._workers + bool(total.runs):
                    count = min(size, job.runs - sent)
                    pending.add(self._submit(job, first + sent, count))
                    sent += count
                done, pending = wait(pending, PATIENCE, FIRST_COMPLETED)
                for future in done:
                    tally, seconds = future.result()
                    total += tally
                    fitting = tally.runs * min(GROWTH, BATCH_SECONDS / max(seconds, 1e-6))
                    size = max(1, round(fitting / BLOCK)) * BLOCK
                if done:
                    yield total
        except (BrokenExecutor, OSError) as error:
            self.close()
            raise UserError(
                _("The forecast’s worker processes stopped: {cause}").format(cause=error)
            ) from error
        finally:
            for future in pending:
                future.cancel()

    def tally(self, job: Job, cancelled: threading.Event | None = None) -> Tally:
        last = Tally()
        for total in self.tallies(job, cancelled):
            last = total
        return last

    def close(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(cancel_futures=True)

    def _submit(self, job: Job, first: int, count: int) -> Future[tuple[Tally, float]]:
        with self._lock:
            if self._pool is None:
                context = multiprocessing.get_context(_start_method())
                self._pool = ProcessPoolExecutor(self._workers, context, worker.start, (self._yielding,))
            return self._pool.submit(worker.play_batch, job.scene, job.seed, first, count)
