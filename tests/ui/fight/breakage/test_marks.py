import json

import pdfplumber
import pytest
from PySide6.QtWidgets import QApplication

from coema_desktop.formats.documents import write_character
from coema_desktop.play import characters
from coema_desktop.rules.breakage.inventory import noting
from coema_desktop.ui.kit.popover import Popover
from tests.belongings import having_broken, laden
from tests.cli.running import coema
from tests.freeform import fighter
from tests.sheets.reading import sound
from tests.ui.driving import click, fill, find, sees, settle, visible


def battered():
    return noting(having_broken(laden(), "weapon:sword", "item:Cura"), "armour:torso:leather", lost=8)


def opened(window, sheet):
    id = characters.create(window.desk, sheet)
    window.go("characters", id)
    settle()
    return lambda: characters.load(window.desk, id)


def test_a_whole_sheet_says_nothing_of_breakage(window):
    opened(window, laden())
    assert find(window, "Corda")
    assert not sees(window, "In pieces")
    assert not sees(window, "Repair")


def test_the_sheet_marks_what_is_broken_and_the_master_repairs_it_or_throws_it_away(window):
    stored = opened(window, battered())
    assert sees(window, "In pieces: Sword · Cura ×\xa02\nWorn down: Armour (torso), points lost: 8")
    click(window, "Repair or throw away…")
    dialog = QApplication.activeModalWidget()
    click(dialog, "Repair")
    assert stored().weapons == laden().weapons
    click(dialog, "Cura")
    click(dialog, "Throw away")
    assert "Cura" not in [item.name for item in stored().items]
    click(dialog, "Armour (torso)")
    click(dialog, "Repair")
    click(dialog, "Close")
    assert not sees(window, "Repair or throw away…")
    window.desk.undo()
    assert sees(window, "Worn down")


def test_a_renamed_item_is_still_broken(window):
    stored = opened(window, battered())
    click(window, "Cura")
    (form,) = visible(window, Popover)
    fill(form, "Name", "Elisir\n", leave=False)
    assert stored().is_broken("Elisir")


@pytest.mark.parametrize("layout", [(), ("--cards",)])
def test_print_marks_them_too(tmp_path, layout):
    source, target = tmp_path / "diper.json", tmp_path / "diper.pdf"
    source.write_text(json.dumps(write_character(battered())), encoding="utf-8")
    assert coema("sheet", source, "-o", target, *layout).status == 0
    with pdfplumber.open(target) as pdf:
        text = " ".join(pdf.pages[0].extract_text(use_text_flow=True).split())
    assert "In pieces: Sword · Cura × 2" in text
    assert "points lost: 8" in text
    assert "Cura × 0" not in text


@pytest.mark.parametrize("layout", [(), ("--cards",)])
def test_print_marks_them_in_the_other_games(tmp_path, layout):
    source, target = tmp_path / "ugo.json", tmp_path / "ugo.pdf"
    source.write_text(json.dumps(write_character(having_broken(fighter(), "weapon:Spada"))), encoding="utf-8")
    assert coema("sheet", source, "-o", target, *layout).status == 0
    assert "In pieces: Spada" in sound(target.read_bytes()).text
