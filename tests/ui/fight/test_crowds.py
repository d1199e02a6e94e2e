import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from coema_desktop import i18n
from coema_desktop.games import GAMES
from coema_desktop.play import parties
from coema_desktop.play.encounter import Arrival
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.coema.overrides import Drain, Wound
from coema_desktop.ui.fight.choice_memory import CHOICES
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.table import diper, guard
from tests.ui.driving import click, fill, find, press, sees, settle, shown, type_text
from tests.ui.fight.steps import Master

every_game = pytest.mark.parametrize("game", GAMES)
GUARDS = ("Guardia 1", "Guardia 2", "Guardia 3")


def click_with(master, name, modifier):
    viewport = master.roster.viewport()
    point = viewport.mapFromGlobal(master.roster.point_of(master[name].id))
    QTest.mouseClick(viewport, Qt.LeftButton, modifier, point)
    settle()


def foes(master):
    return [c for c in master.fight.combatants.values() if c.side == "foes"]


@every_game
def test_fourteen_rows_fit_a_laptop(window, game):
    master = Master.sample(window, game)
    more = Arrival(foes(master)[0].sheet, "foes", 14 - len(master.fight.combatants))
    master.controller.do(master.controller.encounter.joining([more])[0])
    settle()
    assert (len(master.roster.rows), master.roster.verticalScrollBar().maximum()) == (14, 0)


@every_game
def test_the_fight_fits_a_laptop_with_the_largest_text(window, game):
    apply_theme("light", 1.3)
    with i18n.speaking("it"):
        master = Master.sample(window, game)
        window.dice.load(*[3] * 30)
        master.keys("Return")
        page = window.centralWidget().findChild(QScrollArea)
        assert (page.horizontalScrollBar().maximum(), page.verticalScrollBar().maximum()) == (0, 0)


def test_a_row_says_what_matters(outnumbered):
    master, do = outnumbered, outnumbered.controller.do
    assert "VOL" not in master.row("Guardia 3")
    do(Wound(on="guardia_3", part="left_arm", points=9))
    assert "arm 0/" in master.row("Guardia 3")
    do(Wound(on="guardia_3", part="torso", points=7))
    do(Drain(on="guardia_3", characteristic="VOL", points=1))
    do(Wield(by="guardia_3"))
    assert "torso 1/8 · VOL 5/6 · disarmed" in master.row("Guardia 3")
    master.enter(2, 9)
    master.enter(2, 9)
    assert "against Guardia 1, 2" in master.row("SiR Diper")


def test_several_are_selected_and_given_a_condition_in_one_step(window, outnumbered):
    master = outnumbered
    click_with(master, "Guardia 1", Qt.ControlModifier)
    click_with(master, "Guardia 3", Qt.ShiftModifier)
    click_with(master, "Guardia 2", Qt.ControlModifier)
    click(window, "2 selected")
    master.pick("Add a condition…")
    fill(master.dialog(), "Name", "Fumo")
    click(master.dialog(), "Add")
    assert [len(master[name].conditions) for name in GUARDS] == [1, 0, 1]
    master.keys("Ctrl+Z", "Escape")
    assert not any(master[name].conditions for name in GUARDS)
    assert find(window, "Add combatants").isEnabled()


@pytest.mark.parametrize(
    ("entry", "key", "value"),
    [
        ("Are surprised", "stance", "surprised"),
        ("Are routed", "stance", "fled"),
        ("Hide from the players", "hidden", True),
    ],
)
def test_a_side_is_changed_in_one_step(window, outnumbered, entry, key, value):
    click(window, "Sides")
    outnumbered.pick("Foes", entry)
    assert [getattr(c, key) == value for c in outnumbered.fight.combatants.values()] == [False, *[True] * 3]
    outnumbered.keys("Ctrl+Z")
    assert not any(getattr(c, key) == value for c in foes(outnumbered))


@every_game
def test_a_side_is_wounded_in_one_step(window, game):
    master = Master.sample(window, game)
    before = [c.present_sheet() for c in foes(master)]
    master.keys("Shift+E")
    master.pick("Foes", "Wound…")
    click(master.dialog(), "Deal the damage")
    assert all(c.present_sheet() != sheet for c, sheet in zip(foes(master), before, strict=True))
    master.keys("Ctrl+Z")
    assert [c.present_sheet() for c in foes(master)] == before


def test_the_targets_are_listed_by_side_with_enemies_first(window, outnumbered):
    click(window, "Target")
    entries = [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]
    assert entries == ["PARTY", "SiR Diper", "FOES", "Guardia 2", "Guardia 3"]
    outnumbered.pick("Guardia 3")
    assert outnumbered.pair() == ("Guardia 1", "Guardia 3")


def test_a_foe_goes_by_an_alias_until_it_is_revealed(window, duel):
    duel.menu("Guardia", "An alias for the players…")
    fill(duel.dialog(), "Alias", "Un frate")
    click(duel.dialog(), "Apply")
    duel.come_back()
    click(window, "Players’ screen")
    assert [seen.name for seen in window.players.view.order] == ["SiR Diper", "Un frate"]
    duel.menu("Guardia", "Reveal the true name")
    assert window.players.view.order[1].name == "Guardia"


def test_notes_stay_open_beside_the_fight_and_save_as_they_are_typed(qtbot, window, duel):
    duel.keys("J")
    notes = find(window, "Master’s notes")
    type_text(notes, "note ")
    qtbot.waitUntil(lambda: bool(duel.fight.notes))
    press(notes, "Return")
    type_text(notes, "two")
    duel.keys("Escape")
    assert (duel.fight.notes, duel.fight.acted) == ("note \ntwo", ())
    duel.enter(2, 9)
    assert notes.isVisible()
    duel.keys("Ctrl+Z", "Ctrl+Z")
    assert notes.toPlainText() == ""


def test_the_chosen_action_stays_possible_after_the_last_foe_falls(window, duel):
    duel.menu("Guardia", "State", "Faints")
    assert find(window, "End fight").isEnabled()
    click(window, "Punch")
    assert find(window, "Attack!").isEnabled()
    click(window, "End fight")
    assert sees(duel.dialog(), "End the fight")


def test_real_dice_are_remembered_for_the_partys_next_fight(window, desk):
    master = Master.opening(window, [diper()], [guard()])
    party = parties.create(desk, list(master.controller.encounter.links.values()))
    prepared_earlier = parties.start_encounter(desk, party)
    click(window, "Real dice")
    window.go("fight", prepared_earlier)
    assert master["SiR Diper"].real_dice
    window.go("parties", party)
    click(window, "New encounter")
    assert master["SiR Diper"].real_dice
    master.add("wolf")
    click(window, "App’s dice")
    window.go("fight", prepared_earlier)
    assert not master["SiR Diper"].real_dice


def test_the_picked_target_comes_back_after_a_kill(qtbot, desk, outnumbered):
    outnumbered.aim_at("Guardia 3")
    qtbot.waitUntil(lambda: bool(desk.setting(CHOICES)))
    again = Master(shown(qtbot, MainWindow(desk), (1366, 690)))
    again.window.go("fight", outnumbered.controller.encounter.id)
    assert again.pair() == ("Guardia 1", "Guardia 3")


def test_heat_is_on_a_fixed_scale(window, duel):
    body = find(window, "Body")
    assert body.body().parts["torso"].heat > 0.8
    click(window, "to disable")
    parts = body.body().parts
    assert (parts["head"].headline, parts["head"].heat) == ("7%", pytest.approx(0.1, abs=0.01))
    assert max(part.heat for part in parts.values()) < 0.5
