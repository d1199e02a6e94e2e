"""Setting up a field and playing on it, by mouse and by keys."""

from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coema_desktop.formats.portrait import portrait_from
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.kairon.character import CHARACTERISTICS, KaironSheet, Weapon
from coema_desktop.rules.kairon.combat import Attack
from coema_desktop.rules.reach import distance
from coema_desktop.rules.rolemaster import character as rolemaster
from coema_desktop.rules.rolemaster.attacks import Attack as RolemasterAttack
from coema_desktop.ui.fight.field.canvas import Canvas
from coema_desktop.ui.fight.log import LogList
from coema_desktop.ui.widgets import Spin
from coema_desktop.ui.widgets.painting import text_width
from tests.pictures import encoded
from tests.table import diper, guard, ilaria
from tests.ui.driving import click, click_part, fill, find, sees, turn_wheel, visible
from tests.ui.fight.field.hands import answer, canvas, drag, pixel, point_at, stand, tap
from tests.ui.fight.steps import Master


def archer(name):
    return guard(name=name, weapons=("bow",), skills={"missile": 8})


@pytest.fixture
def archers(window):
    """Robin, who acts first, against two more."""
    master = Master.opening(window, [archer("Robin")], [archer("Near"), archer("Far")])
    master.enter(9, 5, 1)
    return master


@pytest.fixture
def placed(archers):
    stand(archers, {"Robin": (0, 0), "Near": (15, 0), "Far": (21, -28)}, Far=5)
    return archers


def numbers(master):
    return tuple(find(master.window, name, Spin).value() for name in ("Metres", "Cover"))


def test_set_up_is_a_distance_a_rubber_band_and_two_numbers(window):
    master = Master.opening(window, [diper()], [archer("Near"), archer("Far")])
    assert not visible(window, Canvas)
    master.keys("V")
    answer(master, "20")
    assert distance(master["SiR Diper"], master["Near"]) == 20
    drag(master, (17, -3), (22, 5))
    click(window, "Distance…")
    answer(master, "35", "4")
    assert {(distance(master["SiR Diper"], master[n]), master[n].cover) for n in ("Near", "Far")} == {(35, 4)}
    assert master.controller.encounter.phase == "prepared"
    master.keys("Ctrl+Z")
    assert (master["Near"].at, master["Far"].cover) == ((20, 0), 0)
    master.keys("Ctrl+Z")
    assert not visible(window, Canvas)


def test_pointing_tells_a_click_targets_and_the_shot_follows(placed):
    told = point_at(placed, "Far")
    assert told.startswith("Far · cover 5 · 35 m · ")
    tap(placed, "Far")
    assert numbers(placed) == (35, 5)
    assert sees(placed.window, told.rpartition(" · ")[2])
    click_part(placed.window, "head")
    placed.enter(2, 2)
    shot = placed.controller.last.action
    assert (shot.on, shot.distance, shot.cover, shot.aim) == ("far", 35, 5, "head")


def test_the_masters_number_wins(placed):
    fill(placed.window, "Metres", 0)
    assert sees(placed.window, "The field says 15 m")
    placed.enter(5, 2, 2)
    assert placed.controller.last.result.rolls[0].goal == 0


def test_with_no_field_the_last_numbers_come_back_both_ways(archers):
    archers.aim_at("Near")
    fill(archers.window, "Metres", 35)
    fill(archers.window, "Cover", 3)
    archers.enter(5, 2, 2)
    assert (archers.pair(), numbers(archers)) == (("Near", "Robin"), (35, 0))
    archers.give_floor("Robin")
    archers.aim_at("Near")
    assert numbers(archers) == (35, 3)


def test_a_drag_moves_and_loses_cover_and_a_latecomer_gets_a_place(placed):
    drag(placed, "Far", (10, -10))
    assert (distance(placed["Robin"], placed["Far"]), placed["Far"].cover) == (14, 0)
    assert placed.fight.current.name == "Robin"
    placed.add("wolf", 3)
    assert len(canvas(placed).field.tokens) == 4


def test_the_keys_do_it_all(placed):
    field = canvas(placed)
    placed.keys("V", "PgDown", "PgDown")
    assert field.accessibleDescription().startswith("Far · cover 5 · 35 m")
    placed.keys("Space")
    assert placed.pair() == ("Robin", "Far")
    QTest.keyPress(field, Qt.Key_Shift)
    for _step in range(3):
        QTest.keyEvent(QTest.Press, field, Qt.Key_Down, Qt.ShiftModifier)
    QTest.keyRelease(field, Qt.Key_Shift)
    assert placed["Far"].at == (21, -25)
    placed.keys("Shift+R", "Space", "PgDown", "Space")
    assert field.span == ((21, -25), (0, 0))
    fitted = field.view
    placed.keys("Escape", "+", "Ctrl+Left")
    assert field.view.scale > fitted.scale
    assert field.view.centre[0] < fitted.centre[0]
    placed.keys("Shift+H", "Space", "Left", "Up", "Space")
    assert len(placed.fight.map.hidden) == 1
    placed.keys("Space")
    assert placed.fight.map is None
    placed.keys("Escape", "Escape")
    assert not field.hasFocus()


def test_the_mouse_pans_zooms_and_fits(placed):
    field = canvas(placed)
    placed.keys("Shift+F")
    fitted = field.view
    drag(placed, (5, -10), (10, -10), Qt.RightButton)
    assert field.view.centre[0] == pytest.approx(fitted.centre[0] - 5, abs=0.2)
    turn_wheel(field)
    assert field.view.scale != fitted.scale
    click(placed.window, "Fit")
    assert field.view == fitted


def test_a_fireball_is_a_circle_that_takes_friends_too(window):
    mage = ilaria(spells=("fireball",))
    master = Master.opening(window, [mage, diper()], [guard(name="One"), guard(name="Two")])
    master.enter(10, 1, 1, 1)
    stand(master, {mage.name: (0, 0), "SiR Diper": (12, 0), "One": (16, 0), "Two": (24, 0)})
    click(window, "Magic")
    click(window, "Prepared")
    tap(master, (15, 3))
    assert canvas(master).aim.circle.taken == ("sir_diper", "one")
    assert sees(window, "It takes friends too: SiR Diper")
    drag(master, (15, 4), (20, 2))
    assert canvas(master).aim.circle.taken == ("one", "two")
    click(window, "Two")
    master.enter(10, 20, 5)
    assert master.controller.last.target_ids == ("one",)


@pytest.mark.parametrize("system", ["d20", "kairon", "rolemaster"])
def test_the_other_games_have_a_field_too(window, system):
    master = Master.sample(window, system)
    master.keys("V")
    answer(master, "12")
    assert len(canvas(master).field.tokens) == len(master.fight.combatants)
    keys = [command.keys for command in window.current.board.commands.keyed() if command.keys]
    assert len(keys) == len(set(keys))
    click(window, "Odds")
    assert not visible(window, Canvas)


def test_kairons_bow_takes_the_fields_distance_and_keeps_to_its_range(window):
    bow = Weapon(name="Bow", damage=3, range=20, primary=CHARACTERISTICS[0], secondary=CHARACTERISTICS[1])
    scores = dict.fromkeys(CHARACTERISTICS, 3)
    sheets = [
        KaironSheet(name=name, hp=20, characteristics=scores, weapons=(bow,)) for name in ("Ada", "Orc")
    ]
    master = Master.opening(window, sheets[:1], sheets[1:])
    master.keys("Return")
    stand(master, {"Ada": (0, 0), "Orc": (18, 0)})
    assert find(window, "Distance, m", Spin).value() == 18
    stand(master, {"Orc": (21, 0)})
    shot = Attack(by="ada", on="orc")
    assert "reaches 20 m" in master.controller.refusal(shot)
    assert not master.controller.refusal(replace(shot, distance=0))


def test_rolemasters_range_bands_follow_the_field(window):
    bow = rolemaster.Weapon(name="Bow", ranges=(rolemaster.Range(3, 10), rolemaster.Range(60, -40)))
    sheets = [rolemaster.RolemasterSheet(name=name, hp=20, attacks=(bow,)) for name in ("Ada", "Orc")]
    master = Master.opening(window, sheets[:1], sheets[1:])
    totals = []
    for metres in (2, 3, 40):
        stand(master, {"Ada": (0, 0), "Orc": (metres, 0)})
        totals.append(RolemasterAttack(by="ada", on="orc").prepare(master.fight).bonus.total)
    assert [total - totals[0] for total in totals] == [0, 10, -40]


def test_a_token_wears_its_characters_portrait(window):
    face = portrait_from(encoded(Image.new("RGB", (40, 40), (0, 200, 0))))
    master = Master.opening(window, [diper(portrait=face)], [guard()])
    stand(master, {"SiR Diper": (0, 0), "Guardia": (9, 0)})
    seen = canvas(master).grab().toImage().pixelColor(pixel(master, "SiR Diper"))
    assert seen.green() > 180 > 30 > seen.red()


def test_an_advance_is_one_line_of_the_log_and_an_archers_row_counts_its_shots(window):
    quiver = Item("Arrows", count=19, kind="ammunition")
    archer = guard(name="Archer", weapons=("dagger", "bow"), skills={"missile": 9}, items=(quiver,))
    master = Master.opening(window, [diper(), archer], [guard()])
    master.enter(10, 1, 1)
    stand(master, {"SiR Diper": (0, 0), "Archer": (0, 2), "Guardia": (30, 0)})
    master.enter()
    assert (master.pair()[0], master.log()[0]) == ("Archer", "SiR Diper moves 10 m")
    assert "Bow · 19 shots" in master.row("Archer")


def test_enter_puts_a_fireball_beside_a_melee_and_the_log_names_its_victim_in_full(window):
    mage = ilaria(spells=("fireball",))
    master = Master.opening(window, [mage, diper()], [guard(name="Arciere 12")])
    master.enter(10, 1, 1)
    stand(master, {mage.name: (0, 0), "SiR Diper": (15, 0), "Arciere 12": (16, 0)})
    assert canvas(master).aim.circle.centre == (21, 0)
    master.enter(10, 20, 5)
    assert master.controller.last.target_ids == ("arciere_12",)
    (log,) = visible(window, LogList)
    (label,) = (piece for piece in log.rows[0].drawing._pieces if piece.text.startswith("Random part"))
    assert "Arciere 12" in label.text
    assert label.area.width() >= text_width(label.text, label.role)


def test_a_melee_at_the_edge_stays_in_view(window):
    foes = [guard(name=f"Foe {n}") for n in range(8)]
    master = Master.opening(window, [diper()], foes)
    stand(master, {"SiR Diper": (0, 0)} | {foe.name: (60, n) for n, foe in enumerate(foes)})
    stand(master, {foe.name: (1, n / 10) for n, foe in enumerate(foes[1:])})
    room = canvas(master).view.whole.adjusted(10, 10, -10, -10)
    assert all(map(room.contains, canvas(master).spots().values()))


def test_a_games_own_move_is_one_line_of_the_log(window):
    window.dice.roll = lambda sides, _roller, _purpose: sides // 2 + 1
    master = Master.sample(window, "kairon")
    master.keys("V")
    answer(master, "14")
    master.keys("Return", "Return")
    assert master.log()[0].endswith("moves 12 m")
