"""The odds against two witnesses that share none of their code: brute force, and play with random dice."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.magic.using import ReadScroll
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.coema.unarmed import Grapple, Punch
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.rules.odds import TooManyWays, odds_of
from tests.table import diper, fight_of, guard, ilaria

HEX = Spell("Malia", "air", 14, resisted=True)
STORM = Spell("Tempesta", "fire", 14, "fireball", resisted=True)
MAGE = ilaria(
    spells=("shock", "sleep", "fireball", "healing", "fog", "Malia", "Tempesta"), custom_spells=(HEX, STORM)
)
SCROLL = Item(name="Pergamena", kind="scroll", spell="Malia", margin=2)
HERO = diper(weapons=("sword", "dagger", "bow"), items=(SCROLL,), custom_spells=(HEX,))
ACTIONS = [
    Melee(by="hero", on="guard", weapon="sword", aim="head"),
    Melee(by="hero", on="guard", weapon="sword", strike="cut", points=4, parry_points=2, modifier=1),
    Melee(by="guard", on="hero", weapon="sword", defence="shield", modifier=4),
    Rend(by="guard", on="hero", aim="left_leg"),
    Punch(by="hero", on="guard"),
    Grapple(by="hero", on="guard"),
    Throw(by="hero", on="guard", weapon="dagger", distance=4),
    Throw(by="hero", on="guard", weapon="dagger", distance=40),
    Shoot(by="hero", on="guard", weapon="bow", distance=18, aim="torso", cover=2),
    Check(by="hero", skill="climbing", difficulty=11),
    Check(by="hero", characteristic="FOR", difficulty=16),
    Cast(by="mage", on=("guard",), spell="sleep", rounds_skipped=2),
    Cast(by="mage", on=("mage",), spell="sleep"),
    Cast(by="mage", on=("guard",), spell="shock"),
    Cast(by="mage", on=("guard",), spell="fireball"),
    Cast(by="mage", spell="healing"),
    Cast(by="mage", spell="fog"),
    Cast(by="mage", on=("guard", "hero"), spell="Malia", modifier=-3),
    ReadScroll(by="hero", on=("guard", "mage"), item=0),
    Wound(on="guard", part="torso", points=3),
]


def scene():
    return fight_of({"hero": HERO, "mage": MAGE}, {"guard": guard()})


class OutOfFaces(Exception):
    pass


class Listed(Dice):
    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, sides, roller, purpose):
        for face in self.faces:
            return face
        raise OutOfFaces(sides)


def brute_force(fight, action):
    outcomes, damages, todo = Counter(), Counter(), [((), 1)]
    while todo:
        faces, ways = todo.pop()
        try:
            result = action.play(fight.clone(), Listed(faces))
        except OutOfFaces as needed:
            (sides,) = needed.args
            todo += [((*faces, face), ways * sides) for face in range(1, sides + 1)]
        else:
            outcomes[result.outcome] += Fraction(1, ways)
            damages[result.damage] += Fraction(1, ways)
    return dict(outcomes), dict(damages)


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.do)
def test_odds_are_those_of_playing_every_face(action):
    fight = scene()
    odds = odds_of(fight, action)
    assert fight == scene()
    assert (odds.outcome, odds.damage) == brute_force(fight, action)
    assert sum(odds.outcome.values()) == sum(odds.damage.values()) == 1


@pytest.mark.parametrize(
    "action",
    [
        ACTIONS[0],
        Shoot(by="hero", on="guard", weapon="bow", distance=15),
        Cast(by="mage", on=("guard", "hero", "mage"), spell="Tempesta"),
    ],
    ids=lambda action: action.do,
)
def test_odds_are_those_of_sampled_play(action):
    fight, dice, runs = scene(), RandomDice(Random(1)), 2000
    results = [action.play(fight.clone(), dice) for _ in range(runs)]
    odds = odds_of(fight, action)
    for exact, seen in (
        (odds.outcome, [r.outcome for r in results]),
        (odds.damage, [r.damage for r in results]),
    ):
        assert set(seen) <= set(exact)
        for value, p in exact.items():
            assert abs(seen.count(value) / runs - p) <= 4 * sqrt(p * (1 - p) / runs)


@given(st.integers(0, 25), st.integers(0, 25), st.sampled_from(PARTS), st.integers(-12, 12), st.booleans())
def test_every_distribution_sums_to_exactly_one(skill, parry, aim, modifier, raw):
    sheets = [{id: guard(skills={"blades:sword": n})} for id, n in (("a", skill), ("b", parry))]
    odds = odds_of(
        fight_of(*sheets, raw_damage=raw), Melee(by="a", on="b", weapon="sword", aim=aim, modifier=modifier)
    )
    assert sum(odds.outcome.values()) == sum(odds.damage.values()) == 1
    assert odds.fumble == Fraction(max(0, 20 - skill), 200)


def crowd(size):
    fight = fight_of({"mage": MAGE}, {f"g{n}": guard() for n in range(size)})
    return fight, tuple(id for id in fight.combatants if id != "mage")


def test_a_fireball_takes_its_targets_one_by_one():
    fight, targets = crowd(400)
    odds = odds_of(fight, Cast(by="mage", on=targets, spell="fireball"))
    assert odds.damage == {0: Fraction(1, 2), 2000: Fraction(1, 2)}


def test_a_spell_that_hundreds_resist_each_in_their_own_way_is_refused():
    fight, targets = crowd(400)
    with pytest.raises(TooManyWays):
        odds_of(fight, Cast(by="mage", on=targets, spell="Tempesta"))
