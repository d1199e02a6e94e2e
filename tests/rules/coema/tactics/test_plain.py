"""The quick forecast against the same tactics played through the real actions."""

from math import sqrt
from random import Random
from statistics import pstdev

import pytest

from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.tactics import arena
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.master import Afflict
from coema_desktop.rules.turns import expire_conditions
from tests.forecasts import four_a_side, tally_of, wolf
from tests.table import act, diper, fight_of, guard

PLAIN = Tactics("plain")


def standing(fight):
    return {figure.side for figure in fight.combatants.values() if figure.able}


def attack(figure, target):
    weapons = [w.name for w in figure.carried if w.is_melee and figure.can_wield(w)]
    if weapons:
        return Melee(by=figure.id, on=target.id, weapon=weapons[0])
    return (Rend if figure.sheet.beast else Punch)(by=figure.id, on=target.id)


def play_by_actions(fight, dice):
    rounds = int(fight.current is not None)
    while len(standing(fight)) > 1:
        figure = fight.current
        if figure is None:
            if rounds == 100:
                break
            Round().play(fight, dice)
            rounds += 1
            continue
        if figure.able:
            target, *others = fight.enemies_of(figure)
            twice = not (others or figure.first_blow) and figure.initiative >= 2 * target.initiative
            attack(figure, target).play(fight, dice)
            if twice and target.able:
                attack(figure, target).play(fight, dice)
        fight.end_turn(figure.id)
        expire_conditions(fight)
    dead = [(id, f.side) for id, f in fight.combatants.items() if f.status == "dead"]
    return standing(fight).pop() if len(standing(fight)) == 1 else None, rounds, dead


def frail(sheet, **changes):
    return guard(**{"characteristics": sheet.characteristics | {"COS": 3}, "skills": sheet.skills} | changes)


def outnumbered():
    return fight_of({"a": frail(diper())}, {"b": frail(guard()), "c": wolf(wounds={"torso": 5})})


def brawl():
    slow = guard(weapons=(), characteristics={"FOR": 10, "COS": 4, "PRO": 2, "INT": 3, "VOL": 4})
    return fight_of({"a": slow}, {"b": guard(weapons=(), drain={"VOL": 3})}, initiative_once=True)


def half_fought():
    fight = outnumbered()
    act(fight, Round(), 1, 10, 2)
    act(fight, Melee(by="b", on="a", weapon="sword"), 5, 9)
    act(fight, Afflict(on="c", name="Ira", modifier=4, rounds=1))
    return fight


def half_a_double_action():
    fight = fight_of({"a": frail(guard())}, {"b": frail(guard(), wounds={"torso": 1})})
    act(fight, Round(), 10, 1)
    act(fight, Melee(by="a", on="b", weapon="sword"), 2, 9)
    return fight


def ambush():
    sleeper = guard(status="unconscious", wakes_in=15, drain={"VOL": 6})
    fight = fight_of({"a": frail(guard()), "z": sleeper}, {"b": diper(severed=("left_arm",))})
    fight["b"].bleeding, fight["a"].stance = {"torso": 1}, "surprised"
    return fight


@pytest.mark.parametrize("scene", [outnumbered, brawl, half_fought, half_a_double_action, ambush])
def test_it_plays_as_the_real_actions_do(scene):
    fight, dice, real, runs = scene(), RandomDice(Random(2)), Tally(), 500
    for _ in range(runs):
        real.count(*play_by_actions(fight.clone(), dice))
    quick = tally_of(fight, PLAIN, 5000)
    assert fight == scene()
    shares = [(quick.win("party"), real.win("party"))] + [
        (quick.death(id), real.death(id)) for id in fight.combatants
    ]
    for p, seen in shares:
        assert abs(p - seen) <= 3.5 * sqrt(p * (1 - p) / runs)
    spread = pstdev(quick.lengths.elements()) / sqrt(runs)
    assert quick.mean_rounds == pytest.approx(real.mean_rounds, abs=3.5 * spread)


def test_four_a_side_has_its_known_result():
    tally = tally_of(four_a_side(), PLAIN, 10_000)
    assert tally.win("party") == pytest.approx(0.845, abs=0.012)
    assert tally.mean_rounds == pytest.approx(11.4, abs=0.25)


def test_a_fight_that_nobody_can_win_is_a_draw_after_a_hundred_rounds():
    harmless = guard(weapons=(), characteristics={"FOR": 1, "COS": 5, "PRO": 30, "INT": 5, "VOL": 5})
    tally = tally_of(fight_of({"a": harmless}, {"b": harmless}), PLAIN, 5)
    assert (tally.wins, tally.lengths) == ({None: 5}, {100: 5})


def test_a_fight_already_won_takes_no_round_and_costs_no_further_life():
    tally = tally_of(
        fight_of({"a": guard(), "z": guard(status="dead")}, {"b": guard(status="dead")}), PLAIN, 5
    )
    assert (tally.win("party"), tally.mean_rounds, tally.death("z"), tally.loss("party")) == (1, 0, 1, 0)


@pytest.mark.parametrize("tactics", [PLAIN, Tactics(distance=20)])
def test_what_is_remembered_never_changes_a_result(tactics, monkeypatch):
    fight = four_a_side()
    simulator = fight.system.simulator(fight, tactics)
    backwards = simulator.tally(7, 10, 10) + simulator.tally(7, 0, 10)
    monkeypatch.setattr(arena, "MOST_STATES", 30)
    assert tally_of(fight, tactics, 20, seed=7) == backwards != tally_of(fight, tactics, 20, seed=8)
