"""Times the characters screen on 5,000 sheets: `python -m tests.benchmarks.characters_screen`."""

import gc
import os
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from coema_desktop.play.desk import Desk
from coema_desktop.play.stored_sheets import add_sheet
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.table import diper
from tests.ui.driving import settle


def timed(what, act, arguments):
    times = []
    for argument in arguments:
        start = time.process_time()
        act(argument)
        settle()
        times.append(1000 * (time.process_time() - start))
    print(f"{what}: median {statistics.median(times):.0f} ms of processor, worst {max(times):.0f}")


def main(folder):
    desk, sheet = Desk(folder / "library.sqlite"), diper()
    with desk.operation() as operation:
        for number in range(5000):
            add_sheet(operation, replace(sheet, name=f"Diper {number}", kind="npc" if number % 3 else "pc"))
    window = MainWindow(desk)
    window.resize(1366, 690)
    window.show()
    settle()
    timed("Open", window.go, ["characters"])
    gc.freeze()  # as the application does with the modules that it has loaded
    screen = window.current
    timed("Search", screen.list.search.setText, ["d", "di", "dip", "diper 4", "diper 49", "diper 499", ""])
    timed("Show a sheet", screen.list.select, range(100, 110))
    timed("Edit", lambda gold: screen.sheet.page.change(lambda sheet: replace(sheet, gold=gold)), range(10))
    window.close()
    desk.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    apply_theme("light")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
