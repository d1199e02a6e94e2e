"""The heat map, a ritual's risks and the advice."""

from dataclasses import replace
from fractions import Fraction

import pytest

from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.figure import Bond
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.advice import best_blow, best_defence
from coema_desktop.rules.coema.odds.parts import heat_map, part_odds
from coema_desktop.rules.coema.odds.spells import ritual_odds
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.odds import chances
from coema_desktop.rules.refusal import Forbidden
from tests.table import diper, fight_of, guard, ilaria

THRUST = Melee(by="a", on="b", weapon="sword")


def duel(target=None, attacker=None):
    return fight_of({"a": attacker or diper(weapons=("sword", "dagger", "bow"))}, {"b": target or guard()})


def test_the_head_of_the_worked_case():
    head = heat_map(duel(), THRUST)["head"]
    assert (head.success, head.fumble, head.wound) == (
        Fraction(119, 400),
        Fraction(1, 20),
        Fraction(119, 400),
    )
    assert (head.hurts_from, head.disables_from, head.disabling) == (2, 4, "dead")
    assert head.hurt == Fraction(119, 400) - Fraction(63, 1000)
    assert head.disable == head.kill == head.chance("disable") == Fraction(72, 1000)


@pytest.mark.parametrize(
    "attack",
    [
        Melee(by="a", on="b", weapon="sword", aim="left_leg"),
        Rend(by="a", on="b", aim="torso"),
        Punch(by="a", on="b", aim="head"),
        Throw(by="a", on="b", weapon="dagger", distance=3, aim="right_arm"),
        Shoot(by="a", on="b", weapon="bow", distance=12, aim="torso"),
    ],
    ids=lambda attack: attack.do,
)
def test_each_chance_is_what_the_played_attack_does_to_the_target(attack):
    fight, part = duel(guard(wounds={"left_leg": 1, "torso": 2}, drain={"VOL": 4})), attack.aim

    def after(dice):
        played = fight.clone()
        attack.play(played, dice)
        target = played["b"]
        return target.is_hurt(part), not target.able or not target.points(part), target.status == "dead"

    fates, heat = chances(after), heat_map(fight, attack)
    expected = [sum(p for fate, p in fates.items() if fate[n]) for n in range(3)]
    assert [heat[part].hurt, heat[part].disable, heat[part].kill] == expected
    assert [sum(odds.damage.values()) for odds in heat.values()] == [1] * len(PARTS)


def test_what_is_already_lost_cannot_be_lost_again():
    arm = part_odds(duel(guard(wounds={"left_arm": 4})), THRUST, "left_arm")
    assert arm.wound > 0
    assert (arm.hurt, arm.disable, arm.disables_from) == (0, 0, None)


def test_haste_endangers_a_tired_mage():
    mage = ilaria(spells=("fireball",), drain={"VOL": 8, "INT": 6})
    rows = ritual_odds(duel(attacker=mage), Cast(by="a", spell="fireball"))
    assert [(row.rounds, row.skipped) for row in rows] == [(5 - n, n) for n in range(6)]
    # With VOL 2, control is lost on 1 to 12; then a cast costs 2 and a failure 5, which INT 3 cannot take.
    assert rows[0][2:] == (
        Fraction(1, 2),
        Fraction(11, 200),
        Fraction(2, 5),
        Fraction(3, 10),
        Fraction(3, 10),
    )
    assert rows[5].kills == Fraction(17, 40)


def test_an_absorbing_elemental_takes_the_risk():
    fight = fight_of({"a": ilaria(spells=("fireball",), drain={"VOL": 8}), "e": guard()})
    fight["e"].bond = Bond("a", "fire", "absorb")
    assert ritual_odds(fight, Cast(by="a", spell="fireball"))[-1].knocks_out == 0


def test_resistance_counts_once_there_is_a_target():
    fight = duel(guard(characteristics=guard().characteristics | {"VOL": 9}), ilaria(spells=("sleep",)))
    assert ritual_odds(fight, Cast(by="a", spell="sleep"))[0].works == Fraction(7, 10)
    assert ritual_odds(fight, Cast(by="a", on=("b",), spell="sleep"))[3].works == Fraction(49, 100)


def test_the_best_blow_takes_the_better_weapon_to_the_weak_spot():
    plated = guard(armour={"torso": "metal"}, wounds={"head": 3})
    best = best_blow(duel(plated), Melee(by="a", on="b", weapon="dagger", strike="cut", modifier=1))
    assert (best.weapon, best.strike, best.aim, best.modifier) == ("sword", "thrust", "head", 1)
    assert best_blow(duel(guard(wounds={"torso": 7})), THRUST).aim == "torso"
    with pytest.raises(Forbidden):
        best_blow(duel(), Melee(by="a", on="b", weapon="axe"))


def test_the_best_defence_follows_the_parry_pool():
    fight = duel(diper(), guard())
    assert best_defence(fight, THRUST) == "parry"
    fight["b"].parries = {"somebody": 8}
    assert best_defence(fight, THRUST) == "shield"
    fight["b"].parries = {"somebody": 99}
    assert best_defence(fight, replace(THRUST, aim="left_leg")) == "shield"
    assert best_defence(fight, Rend(by="a", on="b")) == "dodge"
    fight["b"].status = "unconscious"
    assert best_defence(fight, THRUST) == "brace"
