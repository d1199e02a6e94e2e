from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

import pytest

from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.kairon.character import Fighter, KaironSheet, Weapon
from coema_desktop.rules.kairon.combat import Attack
from coema_desktop.rules.kairon.system import KAIRON
from coema_desktop.rules.odds import TooManyWays, chances, odds_of
from coema_desktop.rules.refusal import Forbidden
from tests.table import diper, fight_of, guard


def test_two_dice_make_the_familiar_triangle():
    sums = chances(lambda dice: dice.roll(6, "", "") + dice.roll(6, "", ""))
    assert sums == {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}


@pytest.mark.parametrize("threshold", [-3, 0, 1, 7, 19, 20, 25])
def test_a_die_that_is_only_compared_has_the_odds_of_its_faces(threshold):
    collapsed = chances(lambda dice: (dice.above(20, threshold, "", ""), dice.roll(3, "", "")))
    assert collapsed == chances(lambda dice: (dice.roll(20, "", "") > threshold, dice.roll(3, "", "")))


def open_ended(dice, enough):
    total = face = dice.roll(6, "", "")
    while face == 6 and dice.rolls_on(settled=total >= enough):
        face = dice.roll(6, "", "")
        total += face
    return total >= enough


def test_an_open_ended_roll_stops_once_its_result_is_fixed():
    assert chances(lambda dice: open_ended(dice, 15))[True] == Fraction(1, 36) * Fraction(4, 6)


@pytest.mark.parametrize(
    "rule", [lambda dice: open_ended(dice, 10**6), lambda dice: sum(dice.roll(20, "", "") for _ in range(9))]
)
def test_a_rule_that_would_run_away_is_refused(rule):
    with pytest.raises(TooManyWays):
        chances(rule)


def test_another_rule_set_has_odds_with_no_code_of_its_own():
    sword = Weapon(name="Spada", damage=3, type="cut", primary="vigour", secondary="agility")
    sheet = KaironSheet(name="Aldo", hp=9, characteristics={"vigour": 4, "agility": 3}, weapons=(sword,))
    fight = KAIRON.new_fight()
    fight.combatants = {id: Fighter.of(sheet, id, id) for id in "abc"}
    odds = odds_of(fight, Attack(by="a", on="b", weapon="Spada"))
    assert odds.outcome == {
        "success": Fraction(7, 12),
        "failure": Fraction(1, 3),
        "backlash": Fraction(1, 12),
    }
    assert odds.damage[7] == Fraction(1, 12)
    assert fight["b"].hp == 9


@dataclass(frozen=True, kw_only=True)
class Leap(Action):
    """It needs somebody whom it does not name, and has a figure of its own."""

    do: ClassVar[str] = "leap"
    by: str

    def play(self, fight, dice):
        return Result(figures={"metres": dice.roll(2, self.by, "leap") + fight["guard"].points("head")})


def test_a_new_action_has_odds_even_if_it_reaches_a_bystander():
    fight = fight_of({"diper": diper()}, {"guard": guard()})
    assert odds_of(fight, Leap(by="diper")).figures == {"metres": {5: Fraction(1, 2), 6: Fraction(1, 2)}}
    fight.ended = True
    with pytest.raises(Forbidden, match="ended"):
        odds_of(fight, Leap(by="diper"))
