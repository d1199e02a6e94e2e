"""The pencil, the back page and each game's own pages, from the dialog."""

import pytest
from PySide6.QtWidgets import QWidget

from coema_desktop.ui.dialogs.printing import dialog as dialogs
from coema_desktop.ui.dialogs.printing import print_characters, print_encounter
from coema_desktop.ui.dialogs.printing.habits import Habits
from tests.freeform import fighter, typed_fight, warrior
from tests.sheets.characters import WOUNDED
from tests.sheets.reading import Printed
from tests.ui.driving import click, shown


@pytest.fixture
def parent(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "habits", Habits("a4", tmp_path))
    parent = shown(qtbot, QWidget(), (1280, 660))
    yield parent
    for dialog in parent.findChildren(dialogs.PrintDialog):
        dialog.reject()


def previewed(dialog):
    return Printed(dialog.preview.pages.data)


def test_it_starts_on_the_pencil_and_offers_a_back_page(parent):
    dialog = print_characters(parent, [WOUNDED])
    assert "go over it in pencil" in previewed(dialog).text
    click(dialog, "As today")
    click(dialog, "With a back page: gear, diary and rules")
    front, back = previewed(dialog).pages
    assert "Cannot be used" in front
    assert "Diary" in back


def test_the_blank_and_the_aid_are_of_the_game_in_hand(parent):
    dialog = print_characters(parent, [fighter()])
    click(dialog, "Blank sheet")
    assert "Acumen" in previewed(dialog).text
    dialog.reject()
    dialog = print_encounter(parent, "Torre", typed_fight({"a": warrior()}, {"b": warrior()}), [])
    click(dialog, "Table aid")
    assert "Criticals" in previewed(dialog).text
