import pytest
from PySide6.QtWidgets import QDialog

from coema_desktop.play import bestiary
from coema_desktop.ui.widgets import Banner, Toast
from tests.ui.driving import click, click_row, fill, press, sees, type_text, visible


@pytest.fixture
def screen(window):
    return window.go("bestiary")


def own(desk):
    return [row.name for row in desk.rows("creature")]


def test_a_search_shows_the_creature_and_how_to_play_it(screen):
    press(screen, "Ctrl+F")
    type_text(screen.search, "pyth")
    assert screen.shelf.offered() == ["python"]
    assert sees(screen, "squeezes")


def test_changing_one_of_ours_makes_it_the_masters_until_it_is_deleted(screen, desk):
    click_row(screen.shelf, "Wolf")
    fill(screen, "Notes", "One ear is torn.")
    assert own(desk) == ["Wolf"]
    assert screen.shelf.key == screen.record
    assert "wolf" not in screen.shelf.offered()
    screen.shelf.setFocus()
    press(screen, "Del")
    assert (own(desk), screen.shelf.key) == ([], "wolf")
    click(screen.window().findChild(Toast), "Undo")
    assert bestiary.load(desk, screen.record).notes == "One ear is torn."


def test_a_name_half_typed_lands_on_the_creature_that_it_was_typed_for(screen, desk):
    click_row(screen.shelf, "Wolf")
    fill(screen, "Name", "Dire wolf", leave=False)
    click_row(screen.shelf, "Bear")
    (row,) = desk.rows("creature")
    assert (row.name, bestiary.load(desk, row.id).notes) == ("Dire wolf", bestiary.built_in("wolf").notes)
    assert screen.editor.name.text() == "Bear"


def test_creatures_are_made_duplicated_and_undone(screen, desk):
    press(screen, "Ctrl+N")
    type_text(screen.window().focusWidget(), "Ghoul\n")
    click(screen, "Duplicate")
    assert own(desk) == ["Ghoul", "Ghoul 2"]
    screen.shelf.setFocus()
    press(screen, "Ctrl+Z")
    assert own(desk) == ["Ghoul"]


def test_ours_cannot_be_deleted(screen):
    press(screen, "Del")
    assert sees(screen.window(), "Only your own can be deleted")


def test_printing_starts_on_the_cards(screen):
    click(screen, "Print cards")
    dialog = screen.window().findChild(QDialog)
    assert dialog.choices.job.kind == "cards"
    dialog.reject()


def test_only_a_creature_that_came_with_the_application_has_a_banner(screen):
    assert sees(screen, "comes with the application")
    press(screen, "Ctrl+N")
    assert not visible(screen, Banner)
    click_row(screen.shelf, "Wolf")
    assert sees(screen, "comes with the application")
