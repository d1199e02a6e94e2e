"""What runs in a worker process."""

import contextlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from functools import lru_cache

from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tally import Tally

POLITENESS = 3  # enough to put the window first, without starving on a busy machine


def start(yielding: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    if yielding:
        _lower_priority()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes
        import subprocess

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with contextlib.suppress(OSError):
            os.nice(POLITENESS)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def play_batch(scene: bytes, seed: int, first: int, count: int) -> tuple[Tally, float]:
    """Also gives the seconds that it took."""
    began = time.perf_counter()
    return _simulator(scene).tally(seed, first, count), time.perf_counter() - began


@lru_cache(2)
def _simulator(scene: bytes) -> Simulator:
    fight, tactics = pickle.loads(scene)
    simulator: Simulator = fight.system.simulator(fight, tactics)
    return simulator
