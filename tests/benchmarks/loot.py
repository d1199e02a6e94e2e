"""Looting and giving with the longest sheets that are accepted: `python -m tests.benchmarks.loot [CASE...]`.

The cases and the bounds are those of `limits`. The taker gets all that is offered of the first two things.
"""

import contextlib
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters, parties
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.master import Arrange, Note
from coema_desktop.ui.kit.giving import give_command
from coema_desktop.ui.widgets import Combo, Stepper
from tests.benchmarks.limits import CASES, measure, step
from tests.play.exchange.copies import sheet_for

HOARDS = ("items", "like-items", "weapons", "d20-items")


def fill(desk, case):
    """The hoarder has surrendered to the party's one member."""
    plain = replace(sheet_for(case.game), uid="")
    hoard = replace(plain, name="Hoarder", kind="npc", **case.values(plain))
    party = parties.create(desk, [characters.create(desk, plain)], system=case.game)
    hoarder = characters.create(desk, hoard)
    with contextlib.closing(Encounter(desk, parties.start_encounter(desk, party))) as encounter:
        join, links = encounter.joining([Arrival(hoard, "foes", character=hoarder)])
        encounter.perform(join, links=links)
        encounter.perform_all([Note(text="It begins"), Arrange(on=("hoarder",), stance="surrendered")])


def use(window):
    window.go("fight", window.desk.rows("encounter")[0].id)
    QApplication.processEvents()
    with step("ask to end"):
        window.current.board.adapter.end_fight()
    dialog = QApplication.activeModalWidget()
    for share in dialog.findChildren(Stepper)[:2]:
        share.set_value(LARGEST)
    with step("take"):
        dialog.accept()
    assert window.current.board.controller.encounter.phase == "ended"
    window.go("rules")
    (hoarder,) = window.desk.rows("character", "Hoarder")
    with step("ask to give"):
        give_command(window, window, hoarder.id).run()
    dialog = QApplication.activeModalWidget()
    things = dialog.findChild(Combo)
    with step("list"):
        things.showPopup()
    things.hidePopup()
    things.setCurrentIndex(things.count() // 2)
    with step("give"):
        dialog.accept()
    assert window.desk.undo_label.startswith("Give")


def main(module, use):
    """Each case is measured in a process of its own, which runs `module` again."""
    if sys.argv[1:2] == ["--use"]:
        measure(sys.argv[2], Path(sys.argv[3]), use)
        return
    for name in sys.argv[1:] or HOARDS:
        with tempfile.TemporaryDirectory() as folder:
            with contextlib.closing(Desk(library := Path(folder) / "library.sqlite")) as desk:
                fill(desk, CASES[name])
            subprocess.run([sys.executable, "-m", module, "--use", name, library], check=True)


if __name__ == "__main__":
    main(__spec__.name, use)
