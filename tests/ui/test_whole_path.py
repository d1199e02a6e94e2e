"""From an empty library to a character, a printed sheet and a fight, and back after closing."""

import contextlib

from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.ui.application import arrive
from coema_desktop.ui.shell.window import MainWindow
from tests.ui.dialogs.steps import name_file
from tests.ui.driving import click, click_part, shown
from tests.ui.fight.steps import Master
from tests.ui.games.coema.wizard.steps import create_diper


def test_a_character_a_sheet_and_a_fight(qtbot, window, desk, tmp_path):
    pdf, master = tmp_path / "diper.pdf", Master(window)
    arrive(window, None)

    click(window, "Create a character")
    diper = create_diper(window, printing=True)
    click(master.dialog(), "Save PDF…")
    name_file(pdf)
    assert read_file(pdf).sheets() == [characters.load(desk, diper)]

    master.keys("Ctrl+Shift+N")
    master.add("diper, guard")
    master.enter(6, 3)
    click_part(window, "head")
    master.enter(9, 2)
    wound = master.log()[0]
    assert "d10 [9] + Sword 10 − Thrust 1 − Aim 3 = 15" in wound
    assert "Guard, Head: 1/4 [3 HP]" in wound
    fight = master.fight
    window.close()

    with contextlib.closing(Desk(desk.library.path)) as reopened:
        again = Master(shown(qtbot, MainWindow(reopened), (1366, 690)))
        arrive(again.window, None)
        assert (again.log()[0], again.fight, again.pair()) == (wound, fight, ("Guard", "SiR Diper"))
        again.window.close()
