"""Everybody gets their sheet, types into it, and sends it back."""

import re
from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from coema_desktop.play import characters, parties
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.dialogs.exchange.importing import import_paths
from tests.sheets.filling import holding, with_pdfium, with_pypdf
from tests.sheets.reading import Printed
from tests.storage.libraries import start_fight
from tests.table import diper, guard, ilaria
from tests.ui.dialogs.steps import dialog, name_file
from tests.ui.driving import click, press, sees, type_text


@pytest.fixture
def hero(window, desk):
    members = [characters.create(desk, each) for each in (diper(gold=10, luck=3), ilaria(), guard())]
    window.go("parties", parties.create(desk, members))
    return members[0]


def send(window, folder):
    folder.mkdir(exist_ok=True)
    press(window, "Ctrl+K")
    type_text(window.focusWidget(), "Send everybody")
    press(window, "Return")
    name_file(folder)
    return sorted(folder.iterdir())


def test_each_player_gets_a_dated_file_and_none_is_replaced(window, hero, tmp_path):
    files = send(window, tmp_path / "post")
    assert [re.sub(r" \d{4}-\d\d-\d\d", "", each.name) for each in files] == [
        f"{ilaria().name}.pdf",
        "SiR Diper.pdf",
    ]
    assert sees(window, "2 sheets saved in “post”")
    assert f"printed {files[1].stem[-10:]}" in Printed(files[1].read_bytes()).text
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    assert len(send(window, tmp_path / "post")) == 4


def test_what_was_typed_is_merged_once_and_so_is_what_is_typed_later(window, desk, hero, tmp_path):
    file = send(window, tmp_path / "post")[1]
    data = file.read_bytes()
    fight = Encounter(desk, start_fight(desk, hero))
    characters.edit(desk, hero, lambda sheet: replace(sheet, items=(Item("Mappa"),)))
    data = with_pdfium(data, {"Gold coins 1": "-3", "Head 1": True, holding(data, "Notes", ""): "Ciao"})
    for typed, gold in ((data, 7), (with_pypdf(data, {"Gold coins 1": "20"}), 20)):
        file.write_bytes(typed)
        import_paths(window, window, [file])
        click(dialog("Changes to “SiR Diper”"), "Merge")
        sheet = characters.load(desk, hero)
        assert (sheet.gold, sheet.notes, sheet.luck, sheet.items) == (gold, "Ciao", 3, (Item("Mappa"),))
        assert sheet.wounds == fight.fight["sir_diper"].wounds == {"torso": 2, "head": 1}
    import_paths(window, window, [file])
    assert characters.load(desk, hero) == sheet
