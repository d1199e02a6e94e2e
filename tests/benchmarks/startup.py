"""Start-up beside an empty Qt window: `python tests/benchmarks/startup.py [RUNS [CHECKOUT]]`, on a display.

Each run is a new process, timed from its launch, and the contenders take turns. Ours is the real
`coema` command on a library of 200 characters, reopening on the first. Processor time is shown too,
since a busy machine disturbs it less. The memory figure, with the sample fight open, needs Linux.
A CHECKOUT of another version takes its turns too.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from coema_desktop.play import characters
from coema_desktop.play.coema.samples import heroes
from coema_desktop.play.desk import Desk

MARK = """
import os, sys, time
def mark(name):
    print(name, time.time(), time.process_time(), flush=True)
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1366, 690)
window.show()
while not window.windowHandle().isExposed():
    application.processEvents()
    time.sleep(0.001)
application.processEvents()
mark("empty")
import sqlmodel
mark("empty+sqlmodel")
os._exit(0)
"""
OURS = """
from coema_desktop.cli.main import main
from coema_desktop.cli import window
getattr(window, "drop_pyside_import_hook", int)()  # as the command does, where a version has it
from coema_desktop.ui import application
show_frame, arrive = application.show_frame, application.arrive
def shown(*arguments):
    window = show_frame(*arguments)
    assert window.windowHandle().isExposed()
    mark("window")
    return window
def arrived(window, file):
    try:
        arrive(window, file)
        if not hasattr(application, "postponed"):  # a version that has it does this itself
            application.QApplication.processEvents()
        window.repaint()
        assert window.place == "characters"
        mark("library")
        # Timers go off in order, so this follows whatever was put off until after the painting.
        application.QTimer.singleShot(60 if hasattr(application, "postponed") else 0, settled)
    except BaseException:
        os._exit(1)
def settled():
    application.QApplication.processEvents()
    assert "sqlmodel" in sys.modules
    mark("settled")
    os._exit(0)
application.show_frame, application.arrive = shown, arrived
main(["--library", sys.argv[1], "--lang", "it"])
"""
FIGHT = """
import re
from PySide6.QtCore import QTimer
from coema_desktop.cli.main import main
from coema_desktop.cli import window
getattr(window, "drop_pyside_import_hook", int)()  # as the command does, where a version has it
from coema_desktop.ui import application
arrive = application.arrive
def report():
    print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024, flush=True)
    application.QApplication.quit()
def arrived(window, file):
    arrive(window, file)
    QTimer.singleShot(5000, report)
application.arrive = arrived
main(["--library", sys.argv[1], "--lang", "it"])
"""
FILL = """
from pathlib import Path
from tests.benchmarks.startup import fill
fill(Path(sys.argv[1]))
"""
ADD_FIGHT = """
from pathlib import Path
from coema_desktop.play import samples
from coema_desktop.play.desk import Desk
from coema_desktop.ui.shell.preferences import PLACE
desk = Desk(Path(sys.argv[1]))
desk.set_setting(PLACE, ["fight", samples.add_fight(desk)])
desk.close()
"""
TARGETS = (("window", "empty", 2), ("library", "empty+sqlmodel", 1.3), ("settled", "empty+sqlmodel", None))
BESIDE = (("window", "other window", 1), ("library", "other library", 1), ("settled", "other settled", None))


def fill(library):
    desk = Desk(library)
    for number in range(50):
        for sheet in heroes().values():
            characters.create(desk, replace(sheet, name=f"{sheet.name} {number}"))
    desk.close()


def launch(script, library, checkout=None):
    start = time.time()
    command = [sys.executable, "-c", MARK + script, str(library)]
    lines = subprocess.run(
        command, stdout=subprocess.PIPE, text=True, check=True, cwd=checkout
    ).stdout.splitlines()
    return {name: (float(at) - start, float(cpu)) for name, at, cpu in map(str.split, lines)}


def memory_with_a_fight(library, checkout=None):
    launch(ADD_FIGHT, library, checkout)
    command = [sys.executable, "-c", MARK + FIGHT, str(library)]
    subprocess.check_output(command, cwd=checkout)  # this once compiles the fight's modules
    return float(subprocess.check_output(command, cwd=checkout))


def main(runs, checkout):
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "library.sqlite"
        fill(library)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        for script in (EMPTY, OURS):
            launch(script, library)
        other = Path(folder) / "other.sqlite"
        if checkout:
            launch(FILL, other, checkout)
            launch(OURS, other, checkout)
        for _run in range(runs):
            for name, taken in launch(OURS, other, checkout).items() if checkout else ():
                times[f"other {name}"].append(taken)
            for name, taken in (launch(EMPTY, library) | launch(OURS, library)).items():
                times[name].append(taken)
        if sys.platform == "linux":
            memory = memory_with_a_fight(library)
            print(f"with a fight open: {memory:.0f} MiB")
            if checkout:
                others = memory_with_a_fight(other, checkout)
                print(f"other with a fight open: {others:.0f} MiB: {memory / others:.2f}, target 1.1")
    medians = {name: [*map(statistics.median, zip(*taken, strict=True))] for name, taken in times.items()}
    for name, (wall, cpu) in medians.items():
        print(f"{name:<16}{wall:6.3f} s   processor {cpu:5.3f} s")
    for ours, theirs, most in (*TARGETS, *BESIDE) if checkout else TARGETS:
        wall, cpu = (a / b for a, b in zip(medians[ours], medians[theirs], strict=True))
        print(f"{ours} / {theirs}: {wall:.2f} (processor {cpu:.2f})", f"target {most}" if most else "")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9, sys.argv[2] if sys.argv[2:] else None)
