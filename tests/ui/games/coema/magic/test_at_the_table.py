"""What a master reads while a mage works."""

import pytest
from PySide6.QtWidgets import QCheckBox, QScrollArea

from coema_desktop import i18n
from coema_desktop.play.players_view import players_view
from coema_desktop.rules.coema.casting import BeginRitual, Cast
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.magic.rituals import CarryOn
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.ui.fight.dice_tray import DiceTray
from coema_desktop.ui.fight.tabbed_stage import TabbedStage
from coema_desktop.ui.games.coema.magic.prospect import OddsTable
from coema_desktop.ui.theme import apply_theme
from tests.mages import potion
from tests.table import diper, guard, ilaria
from tests.ui.driving import choose, click, press, sees, visible
from tests.ui.fight.field.hands import stand
from tests.ui.fight.steps import Master
from tests.ui.games.coema.magic.steps import chosen


def opening(window, *foes):
    mage = ilaria(name="Ilaria", spells=("fireball", "sleep"))
    master = Master.opening(window, [mage], [guard(name=name) for name in foes])
    master.enter(10, *[1] * len(foes))
    return master


def do(master, action, *faces):
    master.window.dice.load(*faces)
    master.controller.do(action)


def test_each_length_of_ritual_has_its_own_control_and_cost(window):
    opening(window, "Moz")
    click(window, "Magic")
    choose(window, "Spell or item", "Fireball")
    (table,) = visible(window, OddsTable)
    assert table.lines[0][:4] == ("Rounds", "Works", "Control", "VOL")
    assert len({line[2] for line in table.lines[1:]}) == 6
    assert table.lines[1][3] != table.lines[-1][3]
    assert sees(window, "5 HP to a random part of everyone within 5 m")


def test_the_order_the_log_and_the_tv_count_a_ritual_alike(window):
    master = opening(window, "Moz")
    do(master, BeginRitual(by="ilaria", spell="fireball"))
    do(master, Round(), 10, 1)
    do(master, CarryOn(by="ilaria"))
    assert "round 2 of 5" in master.log()[0]
    assert "2/5" in master.row("Ilaria")
    assert "2/5" in players_view(master.fight, []).order[0].looks.numbers


def test_each_die_of_a_fireball_names_its_victim(window):
    master = opening(window, "Moz", "Ugo")
    click(window, "Real dice")
    do(master, Cast(by="ilaria", spell="fireball", on=("moz", "ugo")))
    (tray,) = visible(window, DiceTray)
    press(tray, "0")
    press(tray, "9")
    for name in ("Moz", "Ugo"):
        assert sees(tray, f"Ilaria, random part of {name}: d10")
        press(tray, "7")
    assert "Random part of Ugo: d10 [7]" in master.log()[0]


def test_a_wound_wakes_a_sleeper_in_a_step_that_can_be_undone(window):
    master = opening(window, "Moz", "Ugo")
    do(master, Cast(by="ilaria", spell="sleep", on=("moz",)), 10, 20, 1)
    assert "Asleep" in master.row("Moz")
    do(master, Wound(on="moz", part="torso", points=1))
    assert master["Moz"].status == "able"
    master.keys("Ctrl+Z")
    assert ("Asleep" in master.row("Moz"), master["Moz"].wounds) == (True, {"torso": 1})


def test_a_potion_picked_in_place_of_the_proposed_spell_stays_picked(window):
    mage = ilaria(name="Ilaria", spells=("shock",), items=(potion("healing"),))
    master = Master.opening(window, [mage, diper()], [guard()])
    master.enter(10, 1, 1)
    master.aim_at("Guardia")
    assert chosen(master) == "Shock"
    master.keys("W")
    (stage,) = visible(window, TabbedStage)
    assert (stage.bar.value(), stage.main_text) == ("magic", "Drink")


@pytest.mark.parametrize(
    ("language", "scale", "height"), [("en", 1.3, 749), ("it", 1.3, 749), ("it", 1, 707)]
)
@pytest.mark.parametrize("on_a_field", [False, True])
def test_a_fireball_among_eight_needs_no_scrolling_on_a_laptop(window, language, scale, height, on_a_field):
    apply_theme("light", scale)
    window.resize(1366, height)
    with i18n.speaking(language):
        foes = [guard(name=f"Guardia {n}") for n in range(1, 8)]
        master = Master.opening(window, [ilaria(name="Ilaria", spells=("fireball",))], foes)
        master.enter(10, *[1] * 7)
        if on_a_field:
            stand(master, {"Ilaria": (0, 0)} | {foe.name: (30, 2 * n) for n, foe in enumerate(foes)})
        master.keys("Alt+6")
        (stage,) = visible(window, TabbedStage)
        assert len(visible(stage, QCheckBox)) >= 4
        assert visible(stage, OddsTable)
        assert [area.verticalScrollBar().maximum() for area in visible(stage, QScrollArea)] == [0]
