import pytest
from PySide6.QtWidgets import QLineEdit

from coema_desktop.ui.fight.dice_tray import DiceTray, typed_face
from tests.table import diper, guard, ilaria
from tests.ui.driving import click, click_part, find, press, type_text, visible
from tests.ui.fight.steps import Master


def question(window):
    return [tray.accessibleDescription() for tray in visible(window, DiceTray)]


@pytest.mark.parametrize(
    ("digits", "sides", "expected"),
    [
        ("1", 10, (1, False)),
        ("0", 10, (10, False)),
        ("7", 6, (None, False)),
        ("1", 20, (1, True)),
        ("3", 20, (3, False)),
        ("20", 20, (20, False)),
        ("25", 20, (None, False)),
        ("05", 100, (5, False)),
        ("00", 100, (100, False)),
    ],
)
def test_digits_name_a_face(digits, sides, expected):
    assert typed_face(digits, sides) == expected


def test_an_attack_is_two_steps_and_the_faces(window, duel):
    duel.menu("Guardia", "Use real dice")
    duel.menu("SiR Diper", "Use real dice")
    click_part(window, "head")
    duel.keys("Return")
    assert question(window) == ["SiR Diper, thrusting attack: d10"]
    duel.keys("0")
    assert question(window) == ["Guardia, parry: d10"]
    click(window, "3")
    assert (question(window), duel["Guardia"].points("head")) == ([], 1)


def test_a_wrong_face_is_taken_back_and_an_attack_called_off(window, duel):
    click(window, "Real dice")
    duel.keys("Return", "1")
    assert question(window) == ["SiR Diper, fumble roll: d20"]
    duel.keys("Backspace")
    assert question(window) == ["SiR Diper, thrusting attack: d10"]
    duel.keys("Escape")
    assert (question(window), len(duel.log())) == ([], 1)
    duel.keys("Return", "1", "1", "3")
    assert "d20 [13]\n[Fumble]" in duel.log()[0]


def test_initiative_is_one_grid_filled_in_any_order(window):
    master = Master.opening(window, [diper(), ilaria()], [guard()])
    click(window, "Real dice")
    master.keys("Return")
    grid = master.dialog()
    field = find(grid, "Ilaria dell'Alba", QLineEdit)
    click(field)
    type_text(field, "0")
    assert not grid.accept_button.isEnabled()
    press(grid, "1")
    window.dice.load(5)
    press(grid, "Return")
    assert [master.fight[id].initiative for id in master.fight.order] == [17, 11, 9]


def test_luck_rerolls_a_fumble_and_is_undone_by_itself(window, duel):
    duel.enter(1, 13)
    window.dice.load(6, 5)
    click(window, "Luck")
    duel.pick("SiR Diper, thrusting attack (1): roll again")
    assert "d10 [1 → 6]" in duel.log()[0]
    assert "d20" not in duel.log()[0]
    assert (duel["SiR Diper"].luck, len(duel.log())) == (1, 2)
    duel.keys("Ctrl+Z")
    assert (duel["SiR Diper"].luck, "[Fumble]" in duel.log()[0]) == (2, True)


def test_a_real_die_is_rolled_again_by_its_player(window, duel):
    click(window, "Real dice")
    window.dice.load(5)
    duel.keys("Return", "2", "L")
    duel.pick("SiR Diper, thrusting attack (2): roll again")
    duel.keys("9")
    assert "d10 [2 → 9]" in duel.log()[0]
    assert "Parry: d10 [5]" in duel.log()[0]


def test_reserves_are_masked_until_revealed(window, duel):
    assert "Luck" not in duel.row("SiR Diper")
    click(window, "More")
    duel.pick("Reveal the luck reserves")
    assert "Luck 2" in duel.row("SiR Diper")
