import pytest

from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.ui.fight.choice_memory import PAUSE_MS
from coema_desktop.ui.fight.tabbed_stage import TabbedStage
from coema_desktop.ui.shell.window import MainWindow
from tests.table import diper, guard, ilaria
from tests.ui.driving import click, fill, settle, shown, visible
from tests.ui.fight.field.hands import canvas, stand, tap
from tests.ui.fight.steps import Master
from tests.ui.fight.test_real_dice import question


def chosen(master):
    (stage,) = visible(master.window, TabbedStage)
    return stage.bar.value(), master.pair(), stage.tab.action(), stage.main.text()


@pytest.fixture
def restarted(qtbot, desk):
    def restarted(master):
        qtbot.wait(PAUSE_MS + 200)
        again = Master(shown(qtbot, MainWindow(desk), (1366, 690)))
        again.window.go("fight", master.controller.encounter.id)
        settle()
        return again

    return restarted


def test_an_unrolled_shot_comes_back(window, restarted):
    archer = diper(weapons=("sword", "bow", "light_crossbow"))
    master = Master.opening(window, [archer], [guard(name="One"), guard(name="Two")])
    master.enter(10, 1, 1)
    master.aim_at("Two")
    click(window, "Shot")
    master.keys("W")
    for name, value in (("Metres", 35), ("Cover", 5), ("Attack mod.", -2)):
        fill(window, name, value)
    click(window, "Random part")
    tab, pair, shot, _main = before = chosen(master)
    assert (tab, pair[1], shot.distance, shot.cover, shot.modifier) == ("shoot", "Two", 35, 5, -2)
    assert chosen(restarted(master)) == before


def test_a_strike_a_defence_and_an_aim_come_back(duel, restarted):
    proposed = chosen(duel)
    duel.keys("S", "D", "1", "+")
    before = chosen(duel)
    assert (before[2].aim, before[2].strike != proposed[2].strike) == ("head", True)
    assert chosen(restarted(duel)) == before


def test_choices_that_were_rolled_do_not_come_back(qtbot, duel, restarted):
    duel.keys("+")
    qtbot.wait(PAUSE_MS + 200)
    duel.enter(3, 8)
    assert chosen(restarted(duel))[2].modifier == 0


def test_a_half_rolled_attack_comes_back_with_its_faces(window, duel, restarted):
    click(window, "Real dice")
    duel.keys("1", "Return", "1")
    again = restarted(duel)
    assert question(again.window) == ["SiR Diper, fumble roll: d20"]
    again.keys("Backspace")
    assert question(again.window) == ["SiR Diper, thrusting attack: d10"]
    again.keys("1", "1", "3")
    assert again.log()[0].startswith("SiR Diper → Guardia · Head")
    assert "d20 [13]" in again.log()[0]


def test_the_applications_dice_of_a_half_rolled_attack_are_not_rolled_again(duel, restarted):
    duel.menu("Guardia", "Use real dice")
    duel.enter(7)
    again = restarted(duel)
    again.window.dice.roll = lambda *_asked: pytest.fail("rolled again")
    again.keys("3")
    assert [throw.die.roll for throw in again.controller.last.throws] == [7, 3]


def test_an_attack_that_was_called_off_does_not_come_back(window, duel, restarted):
    click(window, "Real dice")
    duel.keys("Return", "1", "Escape")
    assert question(restarted(duel).window) == []


def test_a_circle_being_aimed_comes_back_with_its_ticks(window, restarted):
    mage = ilaria(spells=("fireball",))
    master = Master.opening(window, [mage], [guard(name="One"), guard(name="Two")])
    master.enter(10, 1, 1)
    stand(master, {mage.name: (0, 0), "One": (16, 0), "Two": (24, 0)})
    click(window, "Magic")
    click(window, "Prepared")
    tap(master, (20, 2))
    click(window, "Two")
    before, circle = chosen(master), canvas(master).aim.circle
    assert before[2].on == ("one",)
    again = restarted(master)
    assert (chosen(again), canvas(again).aim.circle) == (before, circle)


@pytest.mark.parametrize("system", [id for id in SYSTEMS if id != "coema"])
def test_the_other_games_remember_too(window, restarted, system):
    window.dice.roll = lambda sides, _roller, _purpose: sides // 2 + 1
    master = Master.sample(window, system)
    master.keys("Return", "Alt+2", "+")
    before = chosen(master)
    assert chosen(restarted(master)) == before


def test_a_rituals_circle_comes_back_and_an_allys_is_on_the_tv(window, restarted):
    mage, warlock = ilaria(spells=("fireball",)), ilaria(name="Warlock", spells=("fireball",))
    master = Master.opening(window, [mage], [warlock])
    master.enter(10, 1)
    stand(master, {mage.name: (0, 0), "Warlock": (24, 0)})
    for _caster in range(2):
        click(window, "Magic")
        click(window, "Ritual")
        if master.pair()[0] == mage.name:
            tap(master, (20, 2))
        master.enter()
    click(window, "Players’ screen")
    again = restarted(master)
    placed, following = canvas(again).field.circles
    assert (placed.centre, following.centre) == (pytest.approx((20, 2), abs=0.2), (0, 0))
    assert window.players.surface.circles() == [placed]
    master.enter(10, 1)
    assert canvas(master).aim.circle.centre == placed.centre


def test_the_body_stays_in_the_fields_place(duel, restarted):
    stand(duel, {"SiR Diper": (0, 0), "Guardia": (1, 0)})
    duel.keys("Shift+V")
    (stage,) = visible(restarted(duel).window, TabbedStage)
    assert (stage.field.switch.isVisible(), stage.field.isVisible()) == (True, False)
