"""The largest sheets, merged in the window: `python -m tests.benchmarks.merging [CASE...]`.

Each is sent back with one more line of notes, with every entry changed, and with every entry in conflict.
The steps give their processor time, as in `limits`.
"""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from coema_desktop.rules.coema.character import Deed
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.dialogs.exchange.importing import import_paths
from tests.benchmarks.limits import MANY, open_window, step
from tests.play.exchange.copies import Copy, sheet_for
from tests.ui.driving import click

# Each makes a sheet's values, which differ in every entry from one `edition` to another.
CASES = {
    "items": lambda edition: {"items": tuple(Item(f"Thing {n}", kg=0.1, count=edition) for n in MANY)},
    "history": lambda edition: {
        "history": tuple(Deed("note", "2026-01-01", {"text": f"Deed {n}"}) for n in MANY[9:])
    },
    "note-lines": lambda edition: {
        "notes": "\n".join(f"Keep {n:06} stands over ford {edition}." for n in range(100_000))
    },
}
# The editions in the library and in the file. Both began as the first.
CHANGES = {"one line": (1, 1), "all changed": (1, 2), "all in conflict": (3, 2)}


def fill(folder, values, ours, theirs):
    master = Copy(folder, "library", replace(sheet_for("coema"), **values(1)))
    player = Copy(folder, "player", master.send())
    master.set(gold=99, **values(ours))
    player.set(**values(theirs))
    player.set(notes=f"{player.sheet.notes}\nOne more line")
    player.send().rename(folder / "returned.json")


def use(folder):
    window = open_window(folder / "library.sqlite")
    window.go("characters", window.desk.rows()[0].id)
    QApplication.processEvents()
    with step("dialog"):
        import_paths(window, window, [folder / "returned.json"])
    dialog = QApplication.activeModalWidget()
    if not dialog.accept_button.isEnabled():
        click(dialog, "All the file’s")
    with step("merge and show"):
        dialog.accept()
    print(flush=True)


def main(names):
    for name in names:
        for change, (ours, theirs) in CHANGES.items():
            if theirs > 1 and CASES[name](1) == CASES[name](theirs):
                continue  # a history is only added to
            with tempfile.TemporaryDirectory() as folder:
                fill(Path(folder), CASES[name], ours, theirs)
                print(f"{name}, {change}", end=": ", flush=True)
                subprocess.run([sys.executable, "-m", __spec__.name, "--use", folder], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--use"]:
        use(Path(sys.argv[2]))
        os._exit(0)
    main(sys.argv[1:] or CASES)
