"""The short ways to the odds and the forecast of the other rule sets, against playing every action."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from coema_desktop.play.samples.casts import cast_of
from coema_desktop.rules.d20 import attacks as d20
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.forecast.tactics import Tactics, is_contested
from coema_desktop.rules.kairon import combat as kairon
from coema_desktop.rules.odds import odds_of, played_odds
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.rolemaster import attacks as rolemaster
from coema_desktop.rules.rolemaster.tables import PRACTICE
from coema_desktop.words.rolemaster.practice import practice_tables
from tests.forecasts import tally_of
from tests.freeform import duellist, fighter, sword, typed_fight, warrior


def pair(sheet, **options):
    return typed_fight({"a": sheet}, {"b": sheet}, **options)


@pytest.mark.parametrize("defence", ["normal", "stance", "absorb"])
def test_d20_odds_are_those_of_every_pair_of_faces(defence):
    fight, attack = pair(duellist(armour=1)), d20.Attack(by="a", on="b", defence=defence)
    assert odds_of(fight, attack) == played_odds(fight, attack)


def test_d20_surprise_is_a_second_chance():
    even = Fraction(210, 400)
    odds = odds_of(pair(duellist()), d20.Attack(by="a", on="b", surprise=True))
    assert (odds.success, sum(odds.damage.values())) == (even + (1 - even) * even, 1)


def test_kairon_odds():
    odds = odds_of(pair(fighter()), kairon.Attack(by="a", on="b"))
    assert {name: chance * 12 for name, chance in odds.outcome.items()} == {
        "success": 7,
        "failure": 4,
        "backlash": 1,
    }
    assert odds.mean_damage == Fraction(8 + 7 + 6 + 5 + 4 + 4 + 4, 12)


def test_rolemaster_odds_agree_with_sampled_play():
    fight = pair(warrior(hp=999, attacks=(sword(table=PRACTICE),)), tables=practice_tables())
    attack, dice = rolemaster.Attack(by="a", on="b"), RandomDice(Random(1))
    odds, played = odds_of(fight, attack), [attack.play(fight.clone(), dice) for _ in range(3000)]
    assert (odds.fumble, sum(odds.damage.values())) == (Fraction(4, 100), 1)
    assert sum(result.damage for result in played) / 3000 == pytest.approx(float(odds.mean_damage), rel=0.06)


def test_rolemaster_with_no_table_still_knows_the_rows():
    odds = odds_of(pair(warrior()), rolemaster.Attack(by="a", on="b"))
    assert (odds.figures["row"][87], odds.damage) == (Fraction(1, 100), {})


def winner_by_actions(fight, attack, dice):
    while is_contested(fight):
        if not (figure := fight.current):
            play_script(fight, fight.system.actions["round"](), [])
            continue
        if attack(by=figure.id, on=fight.enemies_of(figure)[0].id).play(fight, dice).outcome == "backlash":
            kairon.Backlash(on=figure.id).play(fight, dice)
        fight.end_turn(figure.id)
    return next((c.side for c in fight.combatants.values() if c.able), None)


@pytest.mark.parametrize(("sheet", "attack"), [(duellist(hp=8), d20.Attack), (fighter(hp=8), kairon.Attack)])
def test_the_plain_forecast_agrees_with_real_actions(sheet, attack):
    fight, dice = typed_fight({"a": sheet}, {"b": replace(sheet, hp=14)}), RandomDice(Random(2))
    wins = sum(winner_by_actions(fight.clone(), attack, dice) == "party" for _ in range(1500)) / 1500
    assert tally_of(fight, Tactics("plain"), 3000).win("party") == pytest.approx(wins, abs=0.045)


@pytest.mark.parametrize("system", ["d20", "kairon"])
def test_best_tactics_do_better_than_plain(system):
    heroes = cast_of(system).heroes()
    fight = typed_fight(heroes, {f"{id}_twin": sheet for id, sheet in heroes.items()})
    best = tally_of(fight, Tactics(plain_sides=("foes",)), 500)
    assert best.win("party") > tally_of(fight, Tactics("plain"), 500).win("party") + 0.05
