"""A large library, long fights and oversized files: `python -m tests.benchmarks.scale [RUNS]`.

It needs a display (or QT_QPA_PLATFORM=offscreen), and Linux for the memory figures. Times are of the
processor, which a busy machine disturbs less than the clock.
"""

import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from coema_desktop.formats.reading import read_file
from coema_desktop.play import encounters
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange import transfer
from coema_desktop.play.replay import replay
from coema_desktop.play.stored_sheets import add_sheet
from coema_desktop.storage import backups
from tests.storage.libraries import case, saved
from tests.table import CASES, diper, guard, ilaria

PRELUDE = """
import os, re, sys, time
from coema_desktop.cli.main import main
def report(*figures):
    peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
    print(*figures, peak, flush=True)
"""
WINDOW = """
from coema_desktop.ui import application
from coema_desktop.ui.widgets import SearchField
arrive = application.arrive
def arrived(window, file):
    arrive(window, file)
    # After what start-up puts off, or the first search would be charged for it.
    application.QTimer.singleShot(60, lambda: settled(window))
def settled(window):
    try:
        window.desk.set_setting("benchmark", 1)  # every library is thus ready for writing
        application.QApplication.processEvents()
        ready, searches = time.process_time(), [0]
        for field in window.current.findChildren(SearchField)[:1]:
            for text in ("i", "il", "ilaria 4", "sicario", "zzz", ""):
                start = time.process_time()
                field.setText(text)
                application.QApplication.processEvents()
                searches.append(time.process_time() - start)
        report(ready, max(searches))
    finally:
        os._exit(0)
application.arrive = arrived
main(["--library", sys.argv[1]])
"""
REFUSAL = """
assert main(["replay", sys.argv[1]]) == 2
report(time.process_time())
"""


def launch(script, path):
    ran = subprocess.run([sys.executable, "-c", PRELUDE + script, path], capture_output=True, text=True)
    assert ran.stdout, ran.stderr
    return [*map(float, ran.stdout.split())]


def timed(task):
    start = time.process_time()
    task()
    return time.process_time() - start


def fill(path, characters, fights):
    sheets, fight = (diper(), ilaria(), guard()), read_file(CASES / "replay" / "coema-book-keep.json")
    with contextlib.closing(Desk(path)) as desk, desk.operation() as operation:
        for number in range(characters):
            add_sheet(operation, replace(sheets[number % 3], name=f"{sheets[number % 3].name} {number}"))
        for number in range(fights):
            encounters.add_file(operation, replace(fight.encounter(), name=f"Fight {number}"), fight.place)
    return path


def large_library(folder, runs):
    sizes = {"empty": (0, 0), "one character": (1, 0), "large": (5000, 500)}
    paths = {name: fill(folder / f"{name}.sqlite", *size) for name, size in sizes.items()}
    rounds = [{name: launch(WINDOW, path) for name, path in paths.items()} for _run in range(runs)]
    figures = {
        name: [*map(statistics.median, zip(*(r[name] for r in rounds), strict=True))] for name in paths
    }
    for name, (ready, search, peak) in figures.items():
        print(f"{name}: ready in {ready:.2f} s, slowest search {1000 * search:.0f} ms, {peak:.0f} MiB")
    print(f"start-up, large / empty: {figures['large'][0] / figures['empty'][0]:.2f} (target 1.2)")
    taken = timed(lambda: backups.take(paths["large"], "manual"))
    print(f"large library: {paths['large'].stat().st_size / 2**20:.1f} MiB, backed up in {taken:.2f} s")


def long_fight(folder, count):
    document = case("replay/coema-luck")
    on = {"on": "diper", "part": "torso", "points": 1}
    miss = {"do": "melee", "by": "diper", "on": "guard1", "weapon": "sword", "dice": [2, 10], "modifier": -50}
    document["actions"] = [{"do": "wound"} | on, {"do": "heal"} | on, miss, miss] * (count // 4)
    file = saved(folder, document)
    replayed = timed(lambda: replay((read := read_file(file)).encounter(), read.place))
    with contextlib.closing(Desk(folder / f"{count}.sqlite")) as desk:
        imported = timed(lambda: transfer.import_files(desk, [file]))
    each = f"{1e6 * replayed / count:.0f} µs to replay, {1e6 * imported / count:.0f} µs to import"
    print(f"{count} actions, each: {each}, {desk.library.path.stat().st_size / count:.0f} bytes")


def oversized(folder):
    head = case("replay/coema-luck")
    files = {
        "30 MB": " " * 30_000_000,
        "20 MB of [0,0,…": "[" + "0," * 10_000_000,
        "20 MB of [[[…": "[" * 20_000_000,
        "a million {}": "[" + "{}," * 1_100_000 + "{}]",
        "100,001 actions": json.dumps(head | {"actions": head["actions"][:1] * 100_001}),
        "501 combatants": json.dumps(head | {"combatants": head["combatants"][:1] * 501}),
    }
    for name, text in files.items():
        taken, peak = launch(REFUSAL, saved(folder, text.encode()))
        print(f"{name}: refused in {taken:.2f} s, {peak:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        large_library(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 5)
        for actions in (1000, 4000, 16_000):
            long_fight(Path(scratch), actions)
        oversized(Path(scratch))
