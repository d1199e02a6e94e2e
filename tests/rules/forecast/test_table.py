"""The forecast beside fights played through the referee, one real action at a time."""

from random import Random

import pytest

from coema_desktop.rules.forecast.table import QuickDice
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import is_sure, verdict
from coema_desktop.rules.master import Afflict
from tests.best_by_actions import BestByActions
from tests.forecasts import ENCOUNTERS, ambush, placed, really_played, sample, tally_of, widest_gap, wolf
from tests.table import act, diper, fight_of, guard


def hindered():
    fight = ambush()
    act(fight, Afflict(on="diper", name="Blinded", modifier=-5, rounds=2))
    fight["guard0"].bleeding = {"left_leg": 2}
    return fight


@pytest.mark.parametrize("make", [*ENCOUNTERS.values(), hindered], ids=[*ENCOUNTERS, "hindered"])
def test_with_the_same_dice_table_tactics_end_just_as_real_actions_do(make):
    fight, random, forecast = make(), Random(7), Tally()
    simulator = fight.system.simulator(fight, Tactics("table"))
    for _run in range(6):
        forecast.count(*simulator.play_out(random))
    assert forecast == really_played(make(), 6, dice=QuickDice(Random(7)))


def test_best_tactics_come_close_to_their_choices_played_by_real_actions():
    fight = fight_of({"a": diper()}, {"b": guard(skills={"blades:sword": 9})})
    real = really_played(fight, 200, BestByActions(fight).step)
    assert widest_gap(fight, tally_of(fight, Tactics("best"), 1000), real) < 8


def test_only_table_tactics_heed_positions():
    def tally(style, metres):
        return tally_of(placed(ambush(), metres), Tactics(style), 4)

    assert tally("table", 200).mean_rounds > tally("table", 2).mean_rounds + 5
    assert all(tally(style, 200) == tally(style, 2) for style in ("best", "plain"))


def test_the_opening_distance_counts_only_when_nobody_is_placed():
    assert tally_of(sample(), Tactics("table", 30), 10) == tally_of(
        placed(sample(), 30), Tactics("table"), 10
    )
    near = placed(sample(), 2)
    assert tally_of(near, Tactics("table", 90), 10) == tally_of(near, Tactics("table"), 10)


def test_a_newcomer_survives_the_sample_fight():
    assert verdict(tally_of(sample(), Tactics("table"), 200), "party") == "easy"


@pytest.mark.parametrize(("deaths", "sure"), [(2, True), (9, False), (20, True), (31, False), (90, True)])
def test_a_verdict_is_sure_only_away_from_its_bars(deaths, sure):
    tally = Tally()
    for run in range(200):
        tally.count("party", 3, [("a", "party")] if run < 2 * deaths else [])
    assert is_sure(tally, "party") is sure


def test_one_who_has_only_a_bow_shoots_though_pressed_and_no_defence_meets_a_shot():
    """So an unskilled archer beats a wolf that a dagger would not: the rules' doing, not the forecast's."""

    def wins(*weapons):
        fight = placed(fight_of({"a": guard(weapons=weapons, skills={})}, {"b": wolf()}), 1)
        return tally_of(fight, Tactics("table"), 100).win("party")

    assert wins("bow") > 0.9
    assert wins("bow", "dagger") < 0.1
