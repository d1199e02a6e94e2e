"""The forecast's speed and the worth of its tactics: `python -m tests.benchmarks.forecast [--quick]`.

Workers import this module again, so it imports the rest by need.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

RUNS = 10_000


@contextmanager
def timed(what):
    start = time.perf_counter()
    yield
    print(f"{what:<64}{time.perf_counter() - start:6.2f} s")


def workers(quick):
    from coema_desktop.play.forecast.pool import Job, WorkerPool, cores
    from coema_desktop.rules.forecast.tactics import Tactics
    from tests.forecasts import FOUR_A_SIDE, four_a_side, mirror

    fight = four_a_side()
    print(f"{cores()} cores")
    with timed("10,000 plain fights, the whole command"):
        command = ["forecast", str(FOUR_A_SIDE), "--tactics", "plain", "--runs", str(RUNS), "--json"]
        subprocess.run([sys.executable, "-m", "coema_desktop", *command], check=True, capture_output=True)
    with closing(WorkerPool()) as pool:
        with timed("10,000 plain fights, starting the workers too (target: 1 s)"):
            tally = pool.tally(Job.of(fight, Tactics("plain"), RUNS))
        with timed("10,000 plain fights, workers running"):
            tally += pool.tally(Job.of(fight, Tactics("plain"), RUNS, seed=1))
        print(f"  the party wins {tally.win('party'):.1%}, in {tally.mean_rounds:.2f} rounds")
        if quick:
            return
        with timed("10,000 best fights"):
            pool.tally(Job.of(fight, Tactics(), RUNS))
        for sides in (("party",), ("party", "foes"), ("foes",)):
            tally = pool.tally(Job.of(mirror(fight, *sides), Tactics(plain_sides=("foes",)), RUNS))
            print(f"Best against plain, mirroring {' and '.join(sides)}: {tally.win('party'):.1%}")


def window():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    from coema_desktop.play import encounters
    from coema_desktop.play.desk import Desk
    from coema_desktop.play.encounter import Arrival, Encounter
    from coema_desktop.ui.fight.forecast.card import ForecastCard
    from coema_desktop.ui.theme import apply_theme
    from tests.forecasts import four_a_side
    from tests.table import guard

    application = QApplication([])
    apply_theme("light")
    with tempfile.TemporaryDirectory() as folder, closing(Desk(Path(folder) / "library.sqlite")) as desk:
        encounter, card = Encounter(desk, encounters.create(desk)), ForecastCard(SimpleNamespace(desk=desk))

        def join(arrivals):
            encounter.perform(encounter.joining(arrivals)[0])

        def wait_for(ready):
            while not ready():
                application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

        join([Arrival(c.sheet, c.side) for c in four_a_side().combatants.values()])
        card.set_encounter(encounter)
        with timed("First estimate, starting the workers too (target: 0.5 s)"):
            card.show()
            wait_for(lambda: card.forecast.tally)
        wait_for(lambda: card.forecast.complete)
        with timed("First estimate after a foe is added (target: 0.5 s)"):
            join([Arrival(guard(), "foes")])
            wait_for(lambda: not card.forecast.stale)
        card.hide()


if __name__ == "__main__":
    workers(quick="--quick" in sys.argv)
    window()
