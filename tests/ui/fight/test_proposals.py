"""The window starts from the rules' proposals, and plays the foes' turns with them."""

from dataclasses import replace
from random import Random

import pytest

from coema_desktop.play.choices import is_decided
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.overrides import SetStatus
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.formations import lined_up
from coema_desktop.rules.master import Arrange, Edit
from coema_desktop.rules.placing import PlaceFigure
from coema_desktop.rules.reach import distance
from tests.forecasts import ENCOUNTERS, press_enter, wolf
from tests.table import diper, guard
from tests.ui.driving import click, sees
from tests.ui.fight.steps import Master


def roll_freely(master, seed=1):
    master.controller.encounter.dice = RandomDice(Random(seed))


def line_up(master, metres):
    master.controller.do_all([PlaceFigure(on=id, at=at) for id, at in lined_up(master.fight, metres).items()])


def assert_enter_plays_the_proposals(master, presses):
    expected, dice = master.fight.clone(), RandomDice(Random(1))
    roll_freely(master)
    log = []
    for _press in range(presses):
        if is_decided(master.fight):
            break
        press_enter(expected, dice, log)
        master.keys("Return")
        assert master.fight.combatants == expected.combatants, (log[-1].action, master.controller.last.action)
    assert len(log) > 8


@pytest.mark.parametrize(("system", "metres"), [("coema", 0), ("d20", 25), ("kairon", 0), ("kairon", 25)])
def test_enter_plays_what_the_forecast_plays(window, system, metres):
    master = Master.sample(window, system)
    if metres:
        line_up(master, metres)
    assert_enter_plays_the_proposals(master, 20)


def test_enter_plays_what_the_forecast_plays_with_archers_and_a_fireball(window):
    fight = ENCOUNTERS["ambush, on a field"]()
    sides = [[c.sheet for c in fight.combatants.values() if c.side == side] for side in ("party", "foes")]
    master = Master.opening(window, *sides)
    pairs = zip(master.fight.combatants, fight.combatants.values(), strict=True)
    master.controller.do_all([PlaceFigure(on=id, at=c.at, cover=c.cover) for id, c in pairs])
    assert_enter_plays_the_proposals(master, 26)


def test_enter_advances_and_a_blow_from_afar_stays_possible(window):
    master = Master.opening(window, [diper()], [guard()])
    line_up(master, 15)
    master.enter(6, 3)
    click(window, "Advance 10 m")
    assert (distance(*master.fight.combatants.values()), master.pair()[0]) == (5, "Guardia")
    master.keys("Ctrl+Z")
    assert (distance(*master.fight.combatants.values()), master.pair()[0]) == (15, "SiR Diper")
    master.keys("Return", "Return")
    assert (distance(*master.fight.combatants.values()), master.pair()[0]) == (1, "Guardia")
    assert not sees(window, "Act without moving")
    master.keys("Ctrl+Z")
    window.dice.load(5, 5)
    master.keys("Shift+Return")
    assert master.controller.last.action.do == "melee"


def test_a_rolemaster_figure_declares_a_run_and_plays_it(window):
    master = Master.sample(window, "rolemaster")
    line_up(master, 500)
    roll_freely(master)
    master.keys("Return")
    runner = master.controller.actor
    master.keys("Return")
    assert master.fight[runner.id].at != runner.at


def test_a_badly_hurt_beast_flees_unless_the_master_has_it_fight(window):
    master = Master.opening(window, [diper()], [wolf(wounds={"torso": 5})])
    master.enter(1, 9)
    master.keys("Return")
    assert master["Lupo"].stance == "fled"
    master.keys("Ctrl+Z")
    window.dice.load(2, 9)
    click(window, "Act without moving")
    assert master.controller.last.action.do == "rend"


def test_the_proposal_follows_an_undo(window, duel):
    sheet = duel["SiR Diper"].present_sheet()
    duel.controller.do(Edit(on="sir_diper", sheet=replace(sheet, weapons=())))
    duel.enter(2, 9)
    assert duel.controller.last.action.do == "punch"
    duel.keys("Ctrl+Z", "Ctrl+Z")
    duel.enter(2, 9)
    assert duel.controller.last.action.do == "melee"


def test_a_foe_draws_its_magic_sword(window):
    magic = replace(WEAPONS["sword"], name="Durlindana", like="sword", bonus=2)
    master = Master.opening(
        window, [diper()], [guard(weapons=("sword", "Durlindana"), custom_weapons=(magic,))]
    )
    master.enter(1, 9)
    master.enter(2, 9)
    assert master.controller.last.action.weapon == "Durlindana"


def test_the_first_of_two_foes_leaves_a_share_of_the_parry_and_says_why(window):
    party = [diper(shield=None), diper(name="Ada", uid="")]
    master = Master.opening(window, party, [guard(name="Uno"), guard(name="Due")])
    master.enter(1, 1, 9, 8)
    assert sees(window, "Keeps 5 for another foe")
    master.enter(2, 9)
    master.aim_at("SiR Diper")
    master.enter(2, 9)
    assert master["SiR Diper"].parries == {"uno": 5, "due": 5}


@pytest.mark.parametrize("metres", [0, 5])
def test_a_round_of_4_against_15_takes_at_most_15_inputs(window, metres):
    party = [diper(name=name, uid="") for name in ("Ada", "Bice", "Cato", "Dino")]
    master = Master.opening(window, party, [guard(name=f"G{n}", skills={}) for n in range(15)])
    if metres:
        line_up(master, metres)
    roll_freely(master)
    master.keys("Return")
    inputs = 1
    while master.fight.current:
        master.keys("Return" if master.fight.current.side == "party" else "Ctrl+Return")
        inputs += 1
        assert inputs <= 15
    assert {c.id for c in master.fight.combatants.values() if c.able} <= set(master.fight.acted)


@pytest.mark.parametrize("system", ["d20", "kairon", "rolemaster"])
def test_the_foes_turns_are_played_in_every_game(window, system):
    master = Master.sample(window, system)
    roll_freely(master)
    master.keys("Return")
    while master.fight.current.side == "party":
        master.keys("N")
    foe = master.fight.current
    master.keys("Ctrl+Return")
    assert master.fight[foe.id].target
    assert master.fight.current is None or master.fight.current.side == "party"


def test_the_foes_turns_stop_at_a_player_and_are_one_undo_step(window, outnumbered):
    before = outnumbered.fight.combatants
    roll_freely(outnumbered)
    click(window, "Wounds")
    click(window, "Play the foes’ turns")
    assert outnumbered.pair()[0] == "SiR Diper"
    assert [played.action.do for played in outnumbered.controller.encounter.log()[1:]] == ["melee"] * 3
    outnumbered.keys("Ctrl+Return")
    assert outnumbered.pair()[0] == "SiR Diper"
    outnumbered.keys("Ctrl+Z")
    assert outnumbered.fight.combatants == before


def test_the_foes_turns_stop_for_a_real_die_and_go_on(window, outnumbered):
    controller = outnumbered.controller
    controller.do_all([Arrange(on=("sir_diper",), real_dice=True), SetStatus(on="guardia_3", status="dead")])
    window.dice.load(2, 2)
    outnumbered.keys("Ctrl+Return")
    assert (controller.question.roller, outnumbered.fight.acted) == ("sir_diper", ())
    outnumbered.keys("9")
    assert (controller.question.roller, outnumbered.fight.acted) == ("sir_diper", ("guardia_1",))
    outnumbered.keys("Escape")
    assert (controller.question, outnumbered.pair()[0]) == (None, "Guardia 2")
