import pytest
from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters
from coema_desktop.play.adventures import store
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.rules.coema.items import Item
from tests.table import diper
from tests.ui.driving import click, fill, find, sees
from tests.ui.fight.steps import Master


@pytest.fixture
def screen(window, dice):
    screen = window.go("adventures", add_adventure(window.desk))
    click(screen, "Begin the adventure…")
    dice.load(1, 2, 3, 4)
    click(dialog := Master(window).dialog(), "Roll luck")
    click(dialog, "Close")
    Master(window).come_back()
    return screen


def heroes(desk):
    return [characters.load(desk, row.id) for row in desk.rows("character") if row.kind == "pc"]


def last_line(screen):
    return store.load(screen.host.desk, screen.record).diary[-1]


def test_a_village_is_thanked_in_one_dialog(screen, window):
    click(screen, "Note a reputation")
    fill(dialog := Master(window).dialog(), "Among whom", "Pietralta")
    fill(dialog, "Score", "7")
    click(dialog, "Note it")
    click(dialog, "Close")
    assert [[(each.among, each.score) for each in hero.reputation] for hero in heroes(window.desk)] == [
        [("Pietralta", 7)]
    ] * 4
    assert sees(screen.outline.reputation, "+7") and last_line(screen).text == "Pietralta +7"
    window.desk.undo()
    assert not any(hero.reputation for hero in heroes(window.desk)) and last_line(screen).kind == "adventure"


def test_a_creature_becomes_one_of_the_people(screen, window):
    click(screen, "Add a person")
    fill(dialog := Master(window).dialog(), "Name", "Orsola")
    click(dialog, "Create")
    assert find(screen.outline.people, "Orsola")


def test_armour_that_the_first_release_packed_is_put_on(window):
    id = characters.create(window.desk, diper(armour={}, items=(Item("Armour: metal (head)", 2),)))
    click(window.go("characters", id), "Armour: metal (head)")
    click(QApplication.activePopupWidget() or window, "Put it on")
    sheet = characters.load(window.desk, id)
    assert (sheet.armour, sheet.items) == ({"head": "metal"}, ())
