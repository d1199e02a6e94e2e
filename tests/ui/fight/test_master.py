import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from coema_desktop import i18n
from coema_desktop.play import encounters
from coema_desktop.ui.shell.window import MainWindow
from tests.table import diper, guard
from tests.ui.driving import (
    choose,
    click,
    click_part,
    fill,
    find,
    press,
    sees,
    settle,
    shown,
    type_text,
    visible,
)
from tests.ui.fight.steps import Master


def names(master):
    return [master.fight[id].name for id in master.fight.order]


def deal(master, part, points):
    click_part(master.window, part)
    fill(master.window, "Points", points)
    master.enter()


def test_direct_damage_healing_and_drain(window, duel):
    click(window, "Wounds")
    deal(duel, "left_leg", 3)
    click(window, "Healing")
    deal(duel, "left_leg", 1)
    click(window, "Damage")
    choose(window, "What is affected", "Will")
    deal(duel, "torso", 6)
    assert (duel["Guardia"].wounds, duel["Guardia"].status) == ({"left_leg": 2}, "unconscious")
    duel.menu("Guardia", "State", "Wakes up")
    assert duel["Guardia"].undrained("VOL") == 1


def test_a_severed_limb_bleeds_until_it_is_stopped(window, duel):
    click(window, "Wounds")
    assert not find(window, "Sever the limb").isEnabled()
    deal(duel, "right_arm", 9)
    click(window, "Sever the limb")
    window.dice.load(6, 3)
    duel.keys("R")
    assert duel["Guardia"].points("torso") == 6
    assert "Bleeding" in duel.row("Guardia")
    duel.menu("Guardia", "Stop the bleeding")
    window.dice.load(6, 3)
    duel.keys("R")
    assert duel["Guardia"].points("torso") == 6


def test_a_condition_of_one_round_ends_at_the_same_point_of_the_next(window, outnumbered):
    master = outnumbered
    master.keys("N", "N")
    master.menu("SiR Diper", "Add a condition…")
    dialog = master.dialog()
    fill(dialog, "Name", "Abbaglio")
    fill(dialog, "Modifier", -2)
    click(dialog, "Add")
    master.keys("N", "N")
    master.enter(10, 1, 2, 3)
    master.keys("N")
    assert "Abbaglio −2" in master.row("SiR Diper")
    master.keys("N")
    assert "Abbaglio" not in master.row("SiR Diper")


@pytest.mark.parametrize("fate", [("Remove from the fight",), ("State", "Dies"), ("State", "Flees")])
def test_the_turn_passes_on_when_whoever_acts_is_gone(outnumbered, fate):
    master, acted = outnumbered, []
    master.menu("Guardia 1", *fate)
    while master.fight.current:
        acted.append(master.pair()[0])
        master.keys("N")
    assert acted == ["Guardia 2", "Guardia 3", "SiR Diper"]
    master.enter(1, 2, 3)
    assert "Guardia 1" not in names(master)


def test_waiting_surprise_and_surrender(outnumbered):
    master = outnumbered
    master.menu("Guardia 1", "Wait")
    master.menu("Guardia 2", "State", "Is surprised")
    master.menu("Guardia 3", "State", "Surrenders")
    assert master.pair() == ("SiR Diper", "Guardia 1")
    master.give_floor("Guardia 1")
    master.enter(2, 9)
    assert (master.fight.acted, master.pair()[0]) == (("guardia_1",), "SiR Diper")
    master.keys("N")
    master.enter(1, 2, 10)
    assert master.pair()[0] == "Guardia 2"


def test_reordering_by_menu_and_by_dragging(outnumbered):
    master, roster = outnumbered, outnumbered.roster
    master.menu("SiR Diper", "Order", "Move up")
    assert names(master) == ["Guardia 1", "Guardia 2", "SiR Diper", "Guardia 3"]
    start, end = (roster.viewport().mapFromGlobal(roster.point_of(id)) for id in ("guardia_1", "sir_diper"))
    QTest.mousePress(roster.viewport(), Qt.LeftButton, pos=start)
    QTest.mouseRelease(roster.viewport(), Qt.LeftButton, pos=end)
    assert names(master) == ["Guardia 2", "SiR Diper", "Guardia 1", "Guardia 3"]


def test_sides_notes_and_the_name_are_kept_and_undo_survives_a_restart(qtbot, window, desk, outnumbered):
    master = outnumbered
    master.menu("Guardia 3", "Side", "Party")
    master.keys("Shift+N")
    fill(master.dialog(), "Note", "Piove")
    press(master.dialog(), "Return")
    master.come_back()
    click(window, "Notes")
    fill(window, "Master’s notes", "Il ponte cede")
    master.come_back()
    fill(window, "Name of the encounter", "Il guado")
    id = master.controller.encounter.id
    window.close()

    again = Master(shown(qtbot, MainWindow(desk), (1366, 690)))
    again.window.go("fight", id)
    assert (again.controller.encounter.name, again.fight.notes, again.log()[0]) == (
        "Il guado",
        "Il ponte cede",
        "Piove",
    )
    again.keys("Ctrl+Z", "Ctrl+Z")
    assert again["Guardia 3"].side == "party"
    again.keys("Ctrl+Z", "Ctrl+Z")
    assert (again["Guardia 3"].side, again.fight.round) == ("foes", 0)


def test_the_players_screen_follows_and_shows_nothing_hidden(window):
    master = Master.opening(window, [diper()], [guard(name="Sicario"), guard()])
    master.menu("Sicario", "Hide from the players")
    click(window, "Players’ screen")
    master.enter(3, 10, 1)
    master.enter(9, 2)
    screen = window.players
    assert [(seen.name, seen.acting) for seen in screen.view.order] == [
        ("SiR Diper", True),
        ("Guardia", False),
    ]
    assert "sicario" not in repr(screen.view.log).lower()
    assert not screen.grab().isNull()
    screen.close()


def test_a_name_stays_text(window):
    name = '<b>Ugo & "C"</b>'
    master = Master.opening(window, [diper(name=name)], [guard()])
    master.enter(6, 3)
    master.enter(2, 9)
    assert master.log()[0].startswith(f"{name} → Guardia")
    assert find(window, "Target", QAbstractButton).text() == '<b>Ugo && "C"</b>'
    assert "&lt;b&gt;" in master.roster.model().index(0, 0).data(Qt.ToolTipRole)
    assert not [each for each in visible(window, QLabel) if each.textFormat() == Qt.AutoText]


def test_an_empty_encounter_says_what_to_do(window, desk):
    window.go("fight", encounters.create(desk))
    assert sees(window, "Nobody is here yet")
    Master(window).keys("T", "W", "N", "M", "Alt+2", "L")
    assert not window.current.undo_label()


def test_every_tab_fits_a_small_screen_in_italian(window):
    with i18n.speaking("it"):
        master = Master.opening(window, [diper(weapons=("sword", "dagger", "bow"))], [guard()])
        window.resize(1280, 660)
        master.enter(10, 1)
        for key in range(1, 9):
            master.keys(f"Alt+{key}")
            settle()
            assert (window.width(), window.height()) == (1280, 660)
            for control in visible(window, QAbstractButton):
                assert control.visibleRegion().boundingRect().size() == control.size(), (
                    control.accessibleName()
                )


def test_any_value_is_edited_on_the_sheet_over_the_fight(window, duel):
    duel.menu("Guardia", "Edit the sheet…")
    dialog = duel.dialog()
    fill(dialog, "Notes", "Ha la chiave", leave=False)
    click(dialog, "Close")
    assert duel["Guardia"].sheet.notes == "Ha la chiave"
    duel.keys("Ctrl+Z")
    assert duel["Guardia"].sheet.notes == ""


def test_a_late_arrival_rolls_and_waits_for_the_turn_in_play(outnumbered):
    outnumbered.add("wolf", 10)
    assert names(outnumbered)[:2] == ["Guardia 1", "Wolf"]
    assert outnumbered.pair()[0] == "Guardia 1"


def test_the_palette_takes_enter_for_itself(window, duel):
    duel.keys("Ctrl+K")
    type_text(window.focusWidget(), "guardia flees")
    duel.keys("Return")
    assert (duel["Guardia"].stance, len(duel.log())) == ("fled", 2)


def test_an_ended_fight_is_read_only_until_it_is_reopened(window, duel):
    duel.keys("Ctrl+E")
    click(duel.dialog(), "End the fight")
    duel.keys("N", "R")
    assert (duel.controller.encounter.phase, duel.fight.round) == ("ended", 1)
    click(window, "Reopen the fight")
    duel.enter(2, 9)
    assert duel.controller.encounter.phase == "running"


def test_a_half_typed_modifier_does_not_trip_the_next_tab(window, duel):
    fill(window, "Attack mod.", "3", leave=False)
    duel.keys("Alt+7")
    assert find(window, "Roll").isEnabled()
