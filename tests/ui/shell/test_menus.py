"""The menu, the palette and the list of keys offer each thing once."""

from PySide6.QtWidgets import QApplication

from coema_desktop.i18n import speaking
from coema_desktop.play import characters
from coema_desktop.ui.shell.finding import Finder
from tests.table import diper
from tests.ui.dialogs.steps import dialog
from tests.ui.driving import click, press, texts


def test_the_menu_has_one_way_to_import_and_one_new_encounter(window):
    click(window, "Menu")
    menu = QApplication.activePopupWidget()
    entries = [action.text().partition("\t")[0] for action in menu.actions()]
    menu.close()
    assert [text for text in entries if text.startswith(("Import", "New encounter"))] == [
        "New encounter",
        "Import…",
    ]
    assert "New encounter: Kairon" in [command.text for command in Finder(window).find("kairon")]


def test_the_welcome_adds_no_second_way_to_make_a_character(window):
    window.go("welcome")
    found = [command.text for command in Finder(window).find("") if command.text.endswith(" character")]
    assert found == ["New character"]


def test_italian_names_the_shift_key_as_its_keyboards_do(window):
    with speaking("it"):
        press(window, "F1")
        assert "Ctrl+Maiusc+Z" in texts(dialog("Scorciatoie"))


def test_the_list_of_keys_begins_with_the_screens_own_and_repeats_nothing(window, desk):
    window.go("characters", characters.create(desk, diper()))
    press(window, "F1")
    shown = [text.casefold() for text in texts(dialog("Keyboard shortcuts"))]
    assert shown.index("on this screen") < shown.index("everywhere")
    assert [text for text in shown if text.startswith(("undo", "redo", "ctrl+1"))] == [
        "undo",
        "redo",
        "ctrl+1–6",
    ]


def test_the_characters_add_no_second_way_to_make_one(window):
    window.go("characters")
    found = {command.text: command.keys for command in Finder(window).find("character")}
    assert found["New character"] == "Ctrl+N"
    assert "Create a character" not in found
    assert "Type in an existing character" in found
