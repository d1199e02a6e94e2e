"""Waits for the workers away from the window's thread."""

import atexit
import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from coema_desktop.errors import UserError
from coema_desktop.play.forecast.pool import WorkerPool

POLL_MS = 80
Work = Callable[[WorkerPool, threading.Event], Iterator[Any]]


@cache
def shared_pool(workers: int | None = None) -> WorkerPool:
    """One of each size for the whole application, so that its workers stay warm from fight to fight."""
    pool = WorkerPool(workers, yielding=True)
    atexit.register(pool.close)
    return pool


def dismiss_full_pool() -> None:
    """Gives back the memory of a worker on every core, without waiting for them to end."""
    threading.Thread(target=shared_pool(None).close, daemon=True).start()


class _Waiter(threading.Thread):
    """Waits for one piece of work. It touches no Qt object, so it may outlive whoever started it."""

    def __init__(self, work: Work, workers: int | None) -> None:
        super().__init__(daemon=True)
        self._work, self._pool = work, shared_pool(workers)
        self.cancelled = threading.Event()
        self.latest: deque[Any] = deque(maxlen=1)
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.latest.extend(self._work(self._pool, self.cancelled))
        except Exception as error:
            self.error = error


class BackgroundJob(QObject):
    """One piece of work at a time: starting another cancels it, and so does being deleted."""

    progressed = Signal(object)
    finished = Signal(str)  # with what went wrong, if anything did

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        waiters = self._waiters = list[_Waiter]()
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self.destroyed.connect(lambda: _call_off(waiters))

    @property
    def running(self) -> bool:
        return bool(self._waiters)

    def start(self, work: Work, workers: int | None = None) -> None:
        """By default it uses every core."""
        self.cancel()
        self._waiters.append(_Waiter(work, workers))
        self._waiters[0].start()
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        _call_off(self._waiters)

    def _poll(self) -> None:
        waiter = self._waiters[0]
        over = not waiter.is_alive()
        if over:
            self.cancel()
        if waiter.latest:
            self.progressed.emit(waiter.latest.pop())
        if over:
            self.finished.emit(str(waiter.error or ""))
            if waiter.error and not isinstance(waiter.error, UserError):
                raise waiter.error


def _call_off(waiters: list[_Waiter]) -> None:
    while waiters:
        waiters.pop().cancelled.set()
