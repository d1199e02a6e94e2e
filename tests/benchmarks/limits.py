"""The largest things that are accepted, in the window: `python -m tests.benchmarks.limits [CASE...]`.

Each case fills a library, and then uses it in a process of its own. A step should take about a second of
processor time, and a case under 500 MiB. The memory figure needs Linux.
"""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.formats.adventures import Line
from coema_desktop.formats.limits import MOST_ON_A_SHEET
from coema_desktop.play import characters, samples
from coema_desktop.play.adventures import diary, store
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange import transfer
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.rules.coema.character import Deed, Reputation
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.d20 import character as d20
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.master import Note
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.play.exchange.copies import Copy, sheet_for
from tests.storage.libraries import case, saved
from tests.ui.driving import press

MANY = range(MOST_ON_A_SHEET)
NOTE = "The keep stands over the ford. " * 100_000  # 3 MB


@contextlib.contextmanager
def step(name):
    start = time.process_time()
    yield
    QApplication.processEvents()
    print(f"{name} {time.process_time() - start:.2f} s", end=", ", flush=True)


def run_command(window, text):
    next(command for command in window.current.commands() if command.text == text).run()


class LongSheet:
    def __init__(self, game, values, dialog=""):
        self.game, self.values, self.dialog = game, values, dialog

    def fill(self, folder):
        sheet = sheet_for(self.game)
        master = Copy(folder, "library", replace(sheet, **self.values(sheet)))
        player = Copy(folder, "player", master.send())
        player.set(notes=f"{player.sheet.notes}\nOne more line")
        player.send().rename(folder / "returned.json")

    def use(self, window, folder):
        (row,) = window.desk.rows()
        with step("show"):
            window.go("characters", row.id)
        with step("edit"):
            characters.edit(window.desk, row.id, lambda sheet: replace(sheet, name="Renamed"))
        if self.dialog:
            with step("dialog"):
                run_command(window, self.dialog)
        window.go("rules")
        with step("merge"):
            transfer.import_files(window.desk, [folder / "returned.json"], merge=True)


class PlayedSheet(LongSheet):
    """Played from, and then printed if it is not refused for its length."""

    def use(self, window, folder):
        screen = window.go("characters", window.desk.rows()[0].id)
        QApplication.processEvents()
        with step("play"):
            press(window, "F5")
        page = screen.modes.playing
        with step("roll"):
            page.moves.press(page.moves.buttons[0])
        with step("wound"):
            page.state.moves.press(page.state.moves.buttons[0])
        with step("undo"):
            press(window, "Ctrl+Z")
        with step("print"):
            press(window, "Ctrl+P")
        printing = QApplication.activeModalWidget()
        print(printing.folio.text() or "refused", end=", ")
        with step("fillable"):
            printing.choices.fillable.click()


def things(count=MOST_ON_A_SHEET, **values):
    return lambda _: {"items": tuple(Item(f"Thing {n}", kg=0.1, **values) for n in range(count))}


def d20_items(_sheet):
    return {"carried": tuple(d20.Item(name=f"Thing {n}") for n in MANY)}


def named(field):
    """Copies of the first thing in one of a sheet's lists."""
    return lambda sheet: {field: tuple(replace(getattr(sheet, field)[0], name=f"Thing {n}") for n in MANY)}


class LongNote:
    def __init__(self, text):
        self.text = text

    def fill(self, folder):
        with contextlib.closing(Desk(folder / "library.sqlite")) as desk:
            samples.add_fight(desk)

    def use(self, window, folder):
        window.go("fight", window.desk.rows("encounter")[0].id)
        press(window, "Return")
        with step("note"):
            window.current.board.controller.do(Note(text=self.text, public=True))
        with step("attack"):
            press(window, "Return")
        with step("players' screen"):
            window.tv.show(Showing("fight", window.current.record))


class LargeFight:
    def __init__(self, combatants, actions):
        self.combatants, self.actions = combatants, actions

    def fill(self, folder):
        document = case("replay/coema-luck")
        foe = document["combatants"][-1]
        document["combatants"] += [
            foe | {"id": f"foe{n}"} for n in range(self.combatants - len(document["combatants"]))
        ]
        on = {"on": "diper", "part": "torso", "points": 1}
        miss = {
            "do": "melee",
            "by": "diper",
            "on": "guard1",
            "weapon": "sword",
            "dice": [2, 10],
            "modifier": -50,
        }
        document["actions"] = [{"do": "wound"} | on, {"do": "heal"} | on, miss, miss] * (self.actions // 4)
        with contextlib.closing(Desk(folder / "library.sqlite")) as desk:
            transfer.import_files(desk, [saved(folder, document)])

    def use(self, window, folder):
        with step("open"):
            window.go("fight", window.desk.rows("encounter")[0].id)
        with step("new round"):
            press(window, "R")
        with step("Ctrl+K"):
            window.open_palette()
        with step("type in it"):
            QTest.keyClicks(window.focusWidget(), "w")
        press(window, "Escape")
        with step("ask to end"):
            window.current.board.adapter.end_fight()
        with step("end"):
            QApplication.activeModalWidget().accept()


class LongDiary:
    def fill(self, folder):
        lines = (*(Line(f"Line {n}", evening="2026-01-01") for n in MANY), Line(NOTE, evening="2026-01-01"))
        with contextlib.closing(Desk(folder / "library.sqlite")) as desk:
            store.edit(desk, add_adventure(desk), "", lambda adventure: replace(adventure, diary=lines))

    def use(self, window, folder):
        (row,) = window.desk.rows("adventure")
        with step("show"):
            window.go("adventures", row.id)
        with step("add a line"):
            diary.add_line(window.desk, row.id, "One more", False)


CASES = {
    "items": LongSheet("coema", things()),
    "like-items": LongSheet("coema", lambda _: {"items": tuple(Item("Nail", count=n) for n in MANY)}),
    "weapons": LongSheet("coema", lambda _: {"weapons": ("sword",) * len(MANY)}),
    "history": LongSheet(
        "coema",
        lambda _: {"history": tuple(Deed("note", "2026-01-01", {"text": f"Deed {n}"}) for n in MANY[9:])},
        "History…",
    ),
    "reputation": LongSheet(
        "coema", lambda _: {"reputation": tuple(Reputation(f"Folk {n}") for n in MANY)}, "Reputation…"
    ),
    "notes": LongSheet("coema", lambda _: {"notes": NOTE}),
    "note-lines": LongSheet("coema", lambda _: {"notes": NOTE.replace(". ", ".\n")}),
    "d20-items": LongSheet("d20", d20_items),
    "play-items": PlayedSheet("coema", things()),
    "play-potions": PlayedSheet("coema", things(kind="potion", spell="healing")),
    "play-quivers": PlayedSheet("coema", things(kind="ammunition")),
    "play-weapons": PlayedSheet("coema", lambda _: {"weapons": ("sword",) * len(MANY)}),
    "play-d20": PlayedSheet("d20", d20_items),
    "play-kairon": PlayedSheet("kairon", named("weapons")),
    "play-rolemaster": PlayedSheet("rolemaster", named("attacks")),
    "print-items": PlayedSheet("coema", things(3000)),
    "print-notes": PlayedSheet("coema", lambda _: {"notes": NOTE[:490_000]}),
    "log-note": LongNote(NOTE),
    "log-word": LongNote(NOTE.replace(" ", "")),
    "actions": LargeFight(2, 20_000),
    "combatants": LargeFight(500, 4),
    "diary": LongDiary(),
}


def open_window(library):
    QApplication([])
    apply_theme("dark")
    window = MainWindow(Desk(library), RandomDice(Random(1)))
    window.desk.set_setting(ON_REQUEST, True)  # forecasts run in processes of their own
    window.resize(1366, 690)
    window.show()
    QTest.qWaitForWindowActive(window)
    return window


def measure(name, library, use):
    window = open_window(library)
    print(name, end=": ")
    use(window)
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    print(f"{int(peak) / 1024:.0f} MiB", flush=True)


def main(names):
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            CASES[name].fill(Path(folder))
            subprocess.run([sys.executable, "-m", __spec__.name, "--use", name, folder], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--use"]:
        name, folder = sys.argv[2], Path(sys.argv[3])
        measure(name, folder / "library.sqlite", lambda window: CASES[name].use(window, folder))
        os._exit(0)
    main(sys.argv[1:] or CASES)
