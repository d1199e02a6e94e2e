"""A fight that cannot write to a sheet says so, and a notice undoes only its own step."""

import contextlib
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.ui.dialogs.exchange.importing import import_paths
from coema_desktop.ui.widgets import Toast
from tests.storage.libraries import id_of, saved, sheet_file, start_fight, wound
from tests.table import diper
from tests.ui.driving import click, sees, settle, visible
from tests.ui.fight.steps import Master

WARNING, LINK = "Wounds do not reach these sheets", "Link to the library"


def without_its_hero(window):
    hero = characters.create(window.desk, diper())
    window.go("fight", start_fight(window.desk, hero))
    window.desk.delete(hero)
    settle()
    return hero, Master(window)


def test_the_order_says_so_and_links(window):
    _hero, master = without_its_hero(window)
    assert sees(window, WARNING) and sees(window, "SiR Diper is no longer in the library")
    click(window, LINK)
    assert not sees(window, WARNING)
    master.controller.do(wound("sir_diper", 1))
    assert characters.load(window.desk, id_of(window.desk, "SiR Diper")).wounds == {"torso": 3}


def test_end_fight_says_so_and_links(window):
    _hero, master = without_its_hero(window)
    master.keys("Ctrl+E")
    dialog = QApplication.activeModalWidget()
    assert sees(dialog, WARNING) and not sees(dialog, "Stays on the sheets")
    click(dialog, LINK)
    assert sees(QApplication.activeModalWidget(), "Stays on the sheets")
    QApplication.activeModalWidget().reject()


def test_so_does_that_of_another_game(window):
    master = Master.sample(window, "d20")
    encounter = master.controller.encounter
    encounter.perform(encounter.fight.system.actions["note"](text="Si comincia"))
    id = next(iter(encounter.links.values()))
    window.desk.delete(id)
    master.keys("Ctrl+E")
    assert encounter.phase == "running"
    click(QApplication.activeModalWidget(), LINK)
    click(QApplication.activeModalWidget(), "End the fight")
    assert (encounter.phase, window.desk.record(id).place) == ("ended", "live")


def test_the_screen_leaves_a_fight_whose_import_is_undone(window, tmp_path):
    with contextlib.closing(Desk(tmp_path / "other.sqlite")) as other:
        file = saved(tmp_path, transfer.export(other, start_fight(other, characters.create(other, diper()))))
    import_paths(window, window, [file])
    settle()
    assert window.place == "fight"
    click(visible(window, Toast)[0], "Undo")
    assert window.place == "encounters"


def test_the_screen_leaves_a_fight_that_another_process_deletes(window):
    id = start_fight(window.desk, characters.create(window.desk, diper()))
    window.go("fight", id)
    window.desk.catch_up()
    with contextlib.closing(Desk(window.desk.library.path)) as other:
        other.delete(id)
    window.desk.catch_up()
    settle()
    assert window.place == "encounters" and Encounter(window.desk, id).gone


def test_the_notice_of_an_import_goes_away_with_the_next_change(window, tmp_path):
    import_paths(window, window, [sheet_file(tmp_path, diper())])
    settle()
    assert sees(visible(window, Toast)[0], "Undo")
    characters.edit(window.desk, id_of(window.desk, "SiR Diper"), lambda sheet: replace(sheet, gold=40))
    assert not visible(window, Toast)
