"""An attack, from Enter to saved and redrawn: `python -m tests.benchmarks.attack [CHECKOUT]`.

With the CHECKOUT of another version, the two take turns key by key, in processes of their own, so that a
change in the machine's speed falls on both. That is in processor time.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import chain
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.dice import RandomDice
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.table import diper, guard
from tests.ui.driving import press
from tests.ui.fight.steps import Master

ATTACKS = 60
TOUGH = {"COS": 40}  # so that the fight outlasts the measurement
SIZES = ((12, 0), (120, 0), (12, 5000))
RUNS = 5
TURN = """
import sys, tempfile, time, types
from tests.benchmarks import attack
attack.time = types.SimpleNamespace(perf_counter=time.process_time)
def in_turn(*arguments, press=attack.press):
    print("waiting", flush=True)
    input()
    press(*arguments)
attack.press = in_turn
application = attack.QApplication([])
attack.apply_theme("dark")
with tempfile.TemporaryDirectory() as folder:
    print(*attack.attack_times(folder, int(sys.argv[1]), 0))
"""


def attack_times(folder, combatants, logged):
    desk = Desk(Path(folder) / f"{combatants}-{logged}.sqlite")
    desk.set_setting(ON_REQUEST, True)  # it starts only after a pause, which this never leaves
    window = MainWindow(desk, RandomDice(Random(1)))
    window.resize(1366, 690)
    window.show()
    QTest.qWaitForWindowActive(window)
    party = [diper(name=f"Diper {n}", characteristics=diper().characteristics | TOUGH) for n in range(4)]
    foes = [guard(characteristics=guard().characteristics | TOUGH)] * (combatants - len(party))
    master = Master.opening(window, party, foes)
    window.current.hide()
    for _ in range(logged):
        master.controller.encounter.perform(Check(by="guardia", characteristic="INT", difficulty=11))
    window.current.show()
    times = []
    while len(times) < ATTACKS:
        start = time.perf_counter()
        press(window, "Return")
        if master.controller.last.action.do == "melee":
            times.append(1000 * (time.perf_counter() - start))
    window.close()
    desk.close()
    return times


def main():
    _application = QApplication([])
    apply_theme("dark")
    with tempfile.TemporaryDirectory() as folder:
        for combatants, logged in SIZES:
            times = attack_times(folder, combatants, logged)
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(
                f"{combatants} combatants, {logged} logged: median {median:.1f} ms, 90% within {slow:.1f} ms"
            )


def by_turns(combatants, folders):
    command, pipe = [sys.executable, "-c", TURN, str(combatants)], subprocess.PIPE
    running = [subprocess.Popen(command, cwd=each, stdin=pipe, stdout=pipe, text=True) for each in folders]
    said = {process: process.stdout.readline() for process in running}
    while waiting := [process for process in running if said[process] == "waiting\n"]:
        for process in waiting:
            print(file=process.stdin, flush=True)
            said[process] = process.stdout.readline()
    assert not any(process.wait() for process in running)
    return [[*map(float, line.split())] for line in said.values()]


def beside(checkout):
    for combatants in (12, 120):
        runs = [by_turns(combatants, (None, checkout)) for _run in range(RUNS)]
        ours, theirs = (statistics.median(chain(*times)) for times in zip(*runs, strict=True))
        print(f"{combatants} combatants: {ours:.1f} ms, other {theirs:.1f} ms: {ours / theirs:.2f}, target 1")


if __name__ == "__main__":
    beside(sys.argv[1]) if sys.argv[1:] else main()
