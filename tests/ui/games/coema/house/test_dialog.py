from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from coema_desktop.play import characters
from coema_desktop.play.coema.house import sharing
from coema_desktop.play.coema.house.rules import defaults, house_rules
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import Race
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.ui.games.coema.house.dialog import open_house_rules
from tests.table import diper
from tests.ui.driving import choose, click, click_row, fill, find, press, sees, settle, type_text

FILE = Path(__file__).parents[4] / "play" / "coema" / "house" / "house-1.json"


@pytest.fixture
def dialog(qtbot, window):
    dialog = open_house_rules(window, window)
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def make(dialog, tab, button, name):
    click(dialog, tab)
    click(dialog, button)
    type_text(dialog.focusWidget(), f"{name}\n")


def pick_file(window, path):
    chooser = window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    settle()


def test_a_race_is_made_and_limits_that_leave_no_room_are_refused(dialog, desk):
    make(dialog, "Races", "New race", "<b>Gnome</b>")
    fill(dialog, "Minimum INT", 20)
    fill(dialog, "Maximum FOR", 5)
    field = fill(dialog, "Minimum VOL", 20)
    assert sees(dialog, "a character has 37")
    assert field.value() == 1
    assert house_rules(desk).races[-1] == Race("<b>Gnome</b>", {"INT": 20}, {"FOR": 5})
    click(dialog, "Also offer our examples")
    assert len(house_rules(desk).races) == 1


def test_a_new_skill_can_be_a_professions_gift(dialog, desk):
    make(dialog, "Skills", "New skill", "Swimming")
    click(dialog, "Resistances")
    click(dialog, "Legs")
    make(dialog, "Professions", "New profession", "Sailor")
    choose(dialog, "Skill 3", "Swimming")
    assert house_rules(desk).skills[-1] == Skill("Swimming", "COS+VOL", ("legs",))
    assert house_rules(desk).professions[-1] == Profession("Sailor", ("perception", "climbing", "Swimming"))


def test_a_magic_sword_keeps_the_swords_skill(dialog, desk):
    click(dialog, "Weapons")
    click_row(dialog.shelf, "Sword")
    click(dialog, "Duplicate")
    type_text(dialog.focusWidget(), "Dawn\n")
    fill(dialog, "Magic bonus", 2)
    dawn = house_rules(desk).on("weapons")["Dawn"]
    assert (dawn.bonus, dawn.skill) == (2, "blades:sword")


def test_a_spell_half_typed_is_saved_on_closing(dialog, desk):
    make(dialog, "Spells", "New spell", "Calm")
    choose(dialog, "Realm", "Air")
    fill(dialog, "Difficulty", 3)
    fill(dialog, "What it does", "The wind drops.", leave=False)
    press(dialog, "Escape")
    assert house_rules(desk).spells[-1] == Spell("Calm", "air", 11, text="The wind drops.")


def test_a_default_is_changed_offered_to_the_sheets_and_reset(dialog, desk):
    id = characters.create(desk, diper())
    click(dialog, "Weapons")
    click_row(dialog.shelf, "Sword")
    fill(dialog, "Weight in kg", "2,5")
    assert sees(dialog, "1 sheet has another version")
    click(dialog, "Update the sheets")
    assert characters.load(desk, id).known_weapons["sword"].kg == 2.5
    assert not sees(dialog, "another version")
    click(dialog, "Reset")
    assert house_rules(desk) == defaults()


def test_undo_goes_back_to_the_opening_of_the_dialog_and_no_further(dialog, desk):
    characters.create(desk, diper())
    click(dialog, "New race")
    click(dialog, "Delete")
    click(dialog, "Undo")
    assert "New race" in house_rules(desk).on("races")
    dialog.shelf.setFocus()
    for _ in range(3):
        press(dialog, "Ctrl+Z")
    assert [row.name for row in desk.rows()] == ["SiR Diper"]
    click(dialog, "Redo")
    assert "New race" in house_rules(desk).on("races")


def test_a_file_is_imported_replaced_on_request_and_exported(dialog, window, desk, tmp_path):
    make(dialog, "Races", "New race", "Gnomo")
    click(dialog, "Import…")
    pick_file(window, FILE)
    assert sees(dialog, "Your own version of Gnomo was kept")
    click(dialog, "Replace")
    assert find(dialog, "Minimum INT").value() == 8
    click(dialog, "Export…")
    pick_file(window, tmp_path / "mine.json")
    assert sharing.import_house_files(desk, [tmp_path / "mine.json"]) == sharing.Shared()
