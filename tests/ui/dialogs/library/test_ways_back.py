from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coema_desktop.play import characters
from coema_desktop.storage import backups
from tests.storage.libraries import names, wreck
from tests.table import diper, guard
from tests.ui.dialogs.steps import cells, dialog, dialogs, run
from tests.ui.driving import click, click_row, fill, find, press, sees, settle


def test_the_bin_restores_and_is_emptied_with_an_undo(window, desk):
    for sheet in (diper(), guard(name='<b>Ugo & "C"</b>')):
        desk.delete(characters.create(desk, sheet))
    run(window, "Bin…")
    bin = dialog("Bin")
    assert [row[:2] for row in cells(bin.table)] == [
        ['<b>Ugo & "C"</b>', "Character"],
        ["SiR Diper", "Character"],
    ]
    click_row(bin.table, "SiR Diper")
    click(bin, "Restore")
    assert names(desk) == ["SiR Diper"]
    height = bin.height()
    click(bin, "Empty the bin")
    assert sees(bin, "The bin is empty")
    click(bin, "Undo")
    assert (len(cells(bin.table)), bin.height()) == (1, height)
    click(bin, "Close")
    characters.create(desk, guard())  # nothing is left listening
    assert dialogs() == []


def test_one_character_comes_back_from_a_backup(window, desk):
    hero, other = characters.create(desk, diper(gold=6)), characters.create(desk, guard())
    run(window, "Backups…")
    shown = dialog("Backups")
    assert sees(shown, "No backups yet")
    height = shown.height()
    click(shown, "Back up now")
    assert shown.height() == height
    assert not find(shown, "Restore this entry").isEnabled()
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=0))
    desk.delete(other)
    assert [row[::2] for row in cells(shown.records)] == [
        ["Guardia", "Deleted since"],
        ["SiR Diper", "Changed since"],
    ]
    fill(shown, "Search by name", "dip")
    click(shown, "Restore this entry")
    assert (characters.load(desk, hero).gold, names(desk)) == (6, ["SiR Diper"])
    click(shown, "Undo")
    assert characters.load(desk, hero).gold == 0
    click(shown, "Close")


def test_everything_comes_back_and_that_can_be_undone(window, desk):
    hero = characters.create(desk, diper())
    backups.take(desk.library.path, "automatic")
    desk.delete(hero)
    window.go("characters", characters.create(desk, guard()))
    run(window, "Backups…")
    click(dialog("Backups"), "Restore everything…")
    click(dialog("Restore everything?"), "Restore")
    assert (names(desk), dialogs(), window.current.record) == (["SiR Diper"], [], hero)
    click(find(window, "The library has been restored"), "Undo")
    assert names(desk) == ["Guardia"]


def test_the_undo_key_takes_back_a_whole_restore_while_that_is_offered(window, desk):
    characters.create(desk, diper())
    backups.take(desk.library.path, "automatic")
    window.go("characters", characters.create(desk, guard()))
    run(window, "Backups…")
    click(dialog("Backups"), "Restore everything…")
    click(dialog("Restore everything?"), "Restore")
    assert names(desk) == ["SiR Diper"]
    window.activateWindow()
    settle()
    press(window, "Ctrl+Z")
    assert sorted(names(desk)) == ["Guardia", "SiR Diper"]
    press(window, "Ctrl+Z")
    assert sees(window, "Nothing to undo")


def test_a_rotten_backup_says_so_and_an_older_one_can_be_chosen(window, desk):
    characters.create(desk, diper())
    backups.take(desk.library.path, "manual")
    wreck(backups.take(desk.library.path, "automatic").path)
    run(window, "Backups…")
    shown = dialog("Backups")
    assert sees(shown, "This backup cannot be read")
    assert not find(shown, "Restore everything…").isEnabled()
    QTest.keyClick(shown.backups, Qt.Key.Key_Down)
    assert cells(shown.records) == [["SiR Diper", "Character", "Unchanged"]]
    click(shown, "Close")
