from dataclasses import replace

import pytest

from coema_desktop.rules.kairon.character import Item
from coema_desktop.rules.kairon.combat import Attack, Backlash, Finish
from coema_desktop.rules.kairon.deeds import Check, Use
from coema_desktop.rules.kairon.turns import Ail, Move, Round
from coema_desktop.rules.turns import NextTurn, Reorder
from tests.freeform import blade, fighter, totals, typed_fight
from tests.table import act

BLOW = Attack(by="a", on="b")


def duel(a=None, b=None, **options):
    return typed_fight({"a": a or fighter()}, {"b": b or fighter("Bea")}, **options)


def begun(fight):
    act(fight, Round())
    return fight


def threshold(fight, action=BLOW):
    return totals(act(fight.clone(), action, 11), "threshold")[0]


@pytest.mark.parametrize(
    ("face", "outcome", "damage"),
    [(2, "success", 7), (5, "success", 4), (7, "success", 4), (8, "failure", 0)],
)
def test_it_hits_at_or_under_the_threshold_and_harder_on_a_low_die(face, outcome, damage):
    result = act(duel(), BLOW, face)
    assert (result.outcome, result.damage) == (outcome, damage)


def test_a_twelve_backfires_whatever_the_threshold():
    fight = duel()
    assert act(fight, replace(BLOW, modifier=20), 12).outcome == "backlash"
    act(fight, Backlash(on="a", points=2))
    assert (fight["a"].hp, fight["b"].hp) == (28, 30)


@pytest.mark.parametrize(
    ("level", "goal", "damage", "attacks"),
    [(0, 7, 8, 1), (1, 8, 8, 1), (2, 9, 9, 1), (3, 10, 10, 2), (4, 11, 12, 3)],
)
def test_the_table_of_levels(level, goal, damage, attacks):
    fight = begun(duel(fighter(weapons=(blade(level=level),)), fighter(hp=99)))
    assert threshold(fight) == goal
    dealt = []
    while not BLOW.excess(fight):
        dealt.append(act(fight, BLOW, 1).damage)
    assert dealt == [damage] * attacks


@pytest.mark.parametrize(("trait", "damage"), [("resistances", 5), ("weaknesses", 22)])
def test_defence_comes_off_before_resistance_and_weakness(trait, damage):
    torch, target = blade(damage=13, type="fire"), fighter(defence=2, **{trait: ("fire",)})
    assert act(duel(fighter(weapons=(torch,)), target), BLOW, 5).damage == damage


def test_power_attack_trades_three_for_two():
    mighty, fight = replace(BLOW, power=True), duel(fighter(abilities={"power_attack": 1}))
    assert (threshold(fight, mighty), act(fight, mighty, 4).damage) == (4, 7)
    assert mighty.refusal(duel())


@pytest.mark.parametrize(
    ("level", "figures", "surprised", "damage"),
    [(2, {}, False, 0), (2, {}, True, 2), (4, {}, False, 4), (1, {"sneak_ignores": 5}, False, 3)],
)
def test_sneak_attack(level, figures, surprised, damage):
    fight = duel(fighter(abilities={"sneak_attack": level}, figures=figures), fighter(defence=6))
    assert act(fight, replace(BLOW, surprised=surprised), 5).damage == damage


@pytest.mark.parametrize(("heavy", "damage"), [(True, 7), (False, 4)])
def test_heavy_weapons(heavy, damage):
    fight = duel(fighter(abilities={"heavy_weapons": 3}, weapons=(blade(heavy=heavy),)))
    assert act(fight, BLOW, 5).damage == damage


def test_far_shot_doubles_the_range():
    bow, far = (blade(range=20),), replace(BLOW, distance=40)
    assert far.refusal(duel(fighter(weapons=bow)))
    assert not far.refusal(duel(fighter(weapons=bow, abilities={"far_shot": 1})))


def test_a_second_weapon_strikes_once_for_a_minor_action():
    pair, second = (
        (blade(versatile=True), blade("Daga", light=True)),
        replace(BLOW, weapon="Daga", second=True),
    )
    assert second.refusal(duel(fighter(weapons=(blade(), pair[1]), abilities={"two_weapons": 1})))
    fight = begun(duel(fighter(weapons=pair, abilities={"two_weapons": 1})))
    act(fight, BLOW, 9)
    assert not second.excess(fight)
    act(fight, second, 9)
    assert second.excess(fight)
    assert fight["a"].turn.minors == 1


@pytest.mark.parametrize(("share", "left"), [(None, (30, 22)), (3, (25, 27))])
def test_a_protector_takes_all_or_part(share, left):
    fight = typed_fight({"a": fighter()}, {"b": fighter(), "c": fighter(abilities={"protector": 1})})
    act(fight, replace(BLOW, protector="c", share=share), 1)
    assert (fight["b"].hp, fight["c"].hp) == left


def test_the_coup_de_grace_needs_an_unconscious_foe():
    fight, finish = duel(b=fighter(hp=2)), Finish(by="a", on="b")
    assert finish.refusal(fight)
    act(fight, BLOW, 5)
    assert fight["b"].status == "down"
    act(fight, finish)
    assert fight["b"].status == "dead"


def test_a_tie_ordered_by_hand_stays_so():
    quick = fighter(characteristics={"acumen": 3, "agility": 3})
    fight = begun(typed_fight({"a": fighter(), "b": fighter()}, {"c": quick}))
    assert fight.order == ("c", "a", "b")
    act(fight, Reorder(on="b", before="a"))
    assert begun(fight).order == ("c", "b", "a")


def test_a_move_is_three_times_agility_and_can_be_split():
    fight = begun(duel())
    act(fight, Move(by="a", metres=5))
    assert [bool(Move(by="a", metres=metres).excess(fight)) for metres in (4, 5)] == [False, True]


@pytest.mark.parametrize(
    ("kind", "main", "left"), [("potion", False, 0), ("scroll", True, 0), ("wand", True, 1)]
)
def test_an_item_heals_at_its_cost(kind, main, left):
    fight = begun(duel(fighter(lost=4, items=(Item(name="Cura", kind=kind, heals=6),))))
    act(fight, Use(by="a", item="Cura"))
    assert (fight["a"].hp, fight["a"].turn.main, fight["a"].sheet.items[0].count) == (30, main, left)


def test_poison_bites_for_as_many_turns_as_it_lasts():
    fight = duel(poison_damage=3)
    act(fight, Ail(on="a", kind="poisoned", turns=2))
    for _ in range(3):
        act(begun(fight), NextTurn())
    assert (fight["a"].hp, fight["a"].ailments) == (24, ())


@pytest.mark.parametrize(("kind", "first"), [("stunned", ["b", "a"]), ("paralysed", ["b", "b"])])
def test_lost_turns(kind, first):
    fight = duel()
    act(fight, Ail(on="a", kind=kind))
    assert [begun(fight).current.id for _ in range(2)] == first


@pytest.mark.parametrize(
    ("kind", "thresholds", "attack", "check", "pace"),
    [
        ("blinded", False, 5, 7, 9),
        ("fatigued", False, 7, 7, 4),
        ("fatigued", True, 5, 5, 9),
        ("poisoned", True, 5, 5, 9),
    ],
)
def test_what_a_condition_lowers(kind, thresholds, attack, check, pace):
    fight = duel()
    act(fight, Ail(on="a", kind=kind, thresholds=thresholds))
    blindfold = Check(by="a", primary="vigour", secondary="agility")
    assert (threshold(fight), threshold(fight, blindfold)) == (attack, check)
    assert fight["a"].pace(fight.options) == pace
