"""Searching 5,000 characters, 500 encounters and 100 adventures: `python -m tests.benchmarks.search`.

It needs a display (or QT_QPA_PLATFORM=offscreen). Times are of the processor.
"""

import contextlib
import random
import statistics
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.play import characters
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk
from coema_desktop.play.library import search
from coema_desktop.storage.search_index import path_of
from coema_desktop.ui.shell.finding import Finder
from coema_desktop.ui.shell.window import MainWindow
from tests.benchmarks.scale import fill, timed

QUERIES = ("i", "s", "ilaria 4", "sword", "ba", "dita", "guard rope", "zzz")


def adventures(count, fights):
    """Ten scenes each, with an encounter and 300 made-up words."""
    dice, syllables = random.Random(1), [c + v for c in "bcdfglmnprstv" for v in "aeiou"]
    words = ["".join(dice.choices(syllables, k=dice.randint(2, 4))) for _word in range(20_000)]
    for number in range(count):
        notes = (" ".join(dice.choices(words, k=300)) for _scene in range(10))
        scenes = (
            Scene(f"Scene {n}", notes=text, encounters=(dice.choice(fights),)) for n, text in enumerate(notes)
        )
        yield Adventure(f"Adventure {number}", scenes=tuple(scenes))


def slowest(ask):
    return 1000 * max(statistics.median(timed(partial(ask, text)) for _ in range(5)) for text in QUERIES)


def measure(desk):
    steps, ahead, done = [], search.indexing(desk), []
    while False not in done:
        steps.append(timed(lambda: done.append(next(ahead, False))))
    size = path_of(desk.library.path).stat().st_size / 2**20
    print(
        f"indexing: {sum(steps):.1f} s in steps of {1000 * statistics.median(steps):.0f} ms, {size:.1f} MiB"
    )
    print(f"slowest query: {slowest(partial(search.find, desk)):.0f} ms (target 50)")
    window = MainWindow()
    window.attach(desk)
    print(f"slowest in Ctrl+K, with actions and rules: {slowest(Finder(window).find):.0f} ms (target 50)")
    characters.edit(desk, 1, lambda sheet: replace(sheet, notes="Zebra"), "Edit")
    print(f"straight after an edit: {1000 * timed(partial(search.find, desk, 'zebra')):.0f} ms")


if __name__ == "__main__":
    application = QApplication()
    with tempfile.TemporaryDirectory() as scratch:
        path = fill(Path(scratch, "library.sqlite"), 5000, 500)
        with contextlib.closing(Desk(path)) as desk:
            fights = [desk.record(row.id).uid for row in desk.rows("encounter")]
            with desk.operation() as operation:
                for adventure in adventures(100, fights):
                    store.write(operation, operation.add(store.ADVENTURE), adventure)
            measure(desk)
