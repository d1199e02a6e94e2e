"""What the forecast card costs over a whole fight, on Linux: `python -m tests.benchmarks.battery [SECONDS]`.

It presses Enter until the fight is decided, and after each action waits so many seconds (3 by default) and
until the card is idle. To measure another checkout, run this file from there with `PYTHONPATH=.`.
Workers import this module again, so it imports the rest by need.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random


def processes():
    children = Path("/proc/self/task").glob("*/children")
    return ["self", *(pid for path in children for pid in path.read_text().split())]


def processor_seconds():
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in processes())
    return sum(int(ticks) for stat in stats for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")


def proportional_mib():
    lines = (
        line for pid in processes() for line in Path(f"/proc/{pid}/smaps_rollup").read_text().split("\n")
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def prepare(desk):
    """The sample characters against three guards and a wolf, who are the same in every release."""
    from coema_desktop.play import characters, encounters, samples
    from coema_desktop.play.encounter import Arrival, Encounter
    from tests.forecasts import wolf
    from tests.table import guard

    party = [Arrival(characters.load(desk, id), "party", character=id) for id in samples.add_characters(desk)]
    encounter = Encounter(desk, encounters.create(desk))
    action, links = encounter.joining([*party, Arrival(guard(), "foes", 3), Arrival(wolf(), "foes")])
    encounter.perform(action, links=links)
    encounter.close()
    return encounter.id


def main(pause):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from coema_desktop.cli import window as command

    getattr(command, "drop_pyside_import_hook", int)()  # as the command does, where a version has it
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QAbstractButton, QApplication

    from coema_desktop.play.desk import Desk
    from coema_desktop.rules.dice import RandomDice
    from coema_desktop.rules.forecast.tactics import is_contested
    from coema_desktop.ui.shell.window import MainWindow
    from coema_desktop.ui.theme import apply_theme

    def wait(seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    _application = QApplication([])
    apply_theme("dark")
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder) / "library.sqlite")
        window = MainWindow(desk, RandomDice(Random(1)))
        window.resize(1366, 690)
        window.show()
        QTest.qWaitForWindowActive(window)
        window.go("fight", prepare(desk))
        cards = (
            each for each in window.findChildren(QAbstractButton) if type(each).__name__ == "ForecastCard"
        )
        (forecast,) = (each for each in next(cards).children() if hasattr(each, "running"))
        spent, peak, actions, began = [], 0, 0, time.perf_counter()
        spent.append(processor_seconds())
        while True:
            wait(pause)
            while forecast.running:
                wait(0.25)
            spent.append(processor_seconds())
            peak = max(peak, proportional_mib())
            if not is_contested(forecast.encounter.fight):
                break
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
            actions += 1
        playing = spent[-1] - spent[1]
        print(f"{actions} actions in {time.perf_counter() - began:.0f} s")
        print(f"the forecast before the first action: {spent[1] - spent[0]:.1f} processor seconds")
        print(f"the fight: {playing:.1f} processor seconds, {playing / actions:.2f} an action")
        print(f"proportional memory of {len(processes())} processes: {peak:.0f} MiB (target: 170)")
        window.close()
        desk.close()


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 3)
