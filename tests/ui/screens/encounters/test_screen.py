import pytest
from PySide6.QtWidgets import QDialog

from coema_desktop.play import characters, encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.master import End
from coema_desktop.ui.screens.encounters.overview import standing
from coema_desktop.ui.widgets import Toast
from tests.table import diper, fight_of, guard
from tests.ui.driving import click, click_row, fill, find, find_all, press, sees, settle, type_text


def encounter(desk, name, wound=0, end=False):
    made = Encounter(desk, encounters.create(desk, name))
    made.perform(made.joining([Arrival(diper(), "party"), Arrival(guard(), "foes", 2)])[0])
    if wound:
        made.perform(made.fight.system.actions["wound"](on="guardia_1", part="torso", points=wound))
    if end:
        made.perform(End())
    return made


def run(screen, text):
    next(command for command in screen.commands() if command.text == text).run()


def test_an_empty_list_says_what_to_do_and_new_goes_to_the_fight(window, desk):
    screen = window.go("encounters")
    assert sees(screen, "No encounters yet")
    press(screen, "Ctrl+N")
    (row,) = desk.rows("encounter")
    assert window.current is not screen
    assert window.current.record == row.id


def test_running_fights_come_first_show_their_state_and_resume_on_enter(window, desk):
    encounter(desk, "Ambush", end=True)
    encounter(desk, "Bridge")
    cellar = encounter(desk, "Cellar", wound=8)
    screen = window.go("encounters")
    assert [row.name for row in screen.list.rows()] == ["Cellar", "Bridge", "Ambush"]
    assert sees(screen, "1 of 2 standing")
    assert "Dead" in find(screen, "Guardia 1").accessibleDescription()
    assert not find_all(screen, "Add combatants")
    press(screen, "Return")
    assert window.current is not screen
    assert window.current.record == cellar.id


def test_an_encounter_is_named_annotated_and_peopled_and_undo_follows(window, desk):
    bridge = encounter(desk, "Bridge")
    screen = window.go("encounters")
    fill(screen, "Name", "The old bridge")
    fill(screen, "Notes", "Fog")
    click(screen, "Remove Guardia 2")
    click(screen, "Add combatants")
    type_text(screen.findChild(QDialog).search, "troll\n")
    assert (bridge.name, bridge.fight.notes) == ("The old bridge", "Fog")
    assert list(bridge.fight.combatants) == ["sir_diper", "guardia_1", "troll"]
    settle()
    assert find(screen, "Troll")
    for _ in range(3):
        screen.undo()
    assert (list(bridge.fight.combatants), bridge.fight.notes) == (
        ["sir_diper", "guardia_1", "guardia_2"],
        "",
    )
    screen.redo()
    assert bridge.fight.notes == "Fog"


def test_undo_takes_back_what_was_done_last_even_elsewhere(window, desk):
    bridge = encounter(desk, "Bridge")
    screen = window.go("encounters")
    fill(screen, "Notes", "Fog")
    characters.create(desk, diper())
    screen.undo()
    assert (bridge.fight.notes, desk.rows("character")) == ("Fog", [])


def test_a_duplicate_starts_afresh_and_a_deletion_can_be_undone(window, desk):
    encounter(desk, "Cellar", wound=8)
    screen = window.go("encounters")
    run(screen, "Duplicate")
    assert screen.overview.encounter.fight["guardia_1"].able
    click_row(screen.list.view, "Cellar 2")
    press(screen, "Del")
    assert [row.name for row in desk.rows("encounter")] == ["Cellar"]
    click(window.findChild(Toast), "Undo")
    assert screen.overview.name.text() == "Cellar 2"


def test_a_damaged_encounter_is_reported_and_the_others_open(window, desk):
    broken = encounter(desk, "Ambush")
    broken.close()
    encounter(desk, "Bridge")
    with desk.operation() as operation:
        operation.get(broken.id).data = "{"
    screen = window.go("encounters")
    assert sees(screen, "This encounter is damaged")
    click_row(screen.list.view, "Bridge")
    assert sees(screen, "1 against 2")


@pytest.mark.parametrize("wound", [0, 3])
def test_printing_offers_the_foes(window, desk, wound):
    encounter(desk, "Cellar", wound)
    screen = window.go("encounters")
    click(screen, "Print/PDF")
    dialog = window.findChild(QDialog)
    assert [sheet.wounds.get("torso", 0) for sheet in dialog.choices.sheets] == [wound, 0]
    dialog.reject()


def test_the_fallen_are_counted_only_once_the_fight_is_over():
    fight = fight_of({"a": diper()}, {"b": guard(), "c": guard(status="dead")})
    fight.round = 2
    assert standing(fight) == "Round 2 · 1 against 1"
    fight.ended = True
    assert standing(fight) == "Round 2 · 1 against 2"
