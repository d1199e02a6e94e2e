from dataclasses import replace

import pytest

from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.actions import Act, Inflict, Treat
from coema_desktop.rules.rolemaster.attacks import Attack
from coema_desktop.rules.rolemaster.character import Range
from coema_desktop.rules.rolemaster.declarations import Declared, Parry
from coema_desktop.rules.rolemaster.rounds import Round
from coema_desktop.rules.rolemaster.tables import (
    Critical,
    CriticalRow,
    CriticalTable,
    Tables,
    WeaponRow,
    WeaponTable,
)
from tests.freeform import sword, totals, typed_fight, warrior
from tests.table import act

BLOW = Attack(by="a", on="b", cell="-")
RIPOSTE = Attack(by="b", on="a", cell="-")


def duel(a=None, **options):
    return typed_fight({"a": a or warrior()}, {"b": warrior("Bea")}, **options)


def new_round(fight, **keys):
    act(fight, Round(**keys), *[5, 5] * sum(c.able for c in fight.combatants.values()))
    return fight


def bonus(fight, attack=BLOW):
    return attack.prepare(fight).bonus.total


def suffering(**effects):
    fight = new_round(duel())
    act(fight, replace(BLOW, cell="0AS", critical=Critical(**effects)), 50)
    return fight


def parrying(points):
    return Round(parries={"b": Parry(on="a", points=points)})


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ({}, 50),
        ({"phase": "snap"}, 30),
        ({"activity": 80, "position": "flank"}, 45),
        ({"phase": "deliberate", "activity": 60, "position": "rear"}, 55),
    ],
)
def test_the_bonus(keys, total):
    assert bonus(duel(), replace(BLOW, **keys)) == total


def test_a_parry_comes_off_both_attacks_and_holds_against_one_foe():
    fight = typed_fight({"a": warrior(), "c": warrior()}, {"b": warrior()})
    new_round(fight, parries={"b": Parry(on="a", points=25)})
    assert [bonus(fight, each) for each in (BLOW, replace(BLOW, by="c"), RIPOSTE)] == [25, 50, 25]


def test_range_bands():
    fight = duel(warrior(attacks=(sword(ranges=(Range(3, 10), Range(30, -40))),)))
    assert [bonus(fight, replace(BLOW, distance=metres)) for metres in (3, 4)] == [60, 10]
    assert replace(BLOW, distance=31).refusal(fight)


def test_a_high_roll_goes_on_and_the_row_stops_at_150():
    assert act(duel(), replace(BLOW, modifier=-200), 96, 100, 10).figures["row"] == 56
    assert act(duel(), BLOW, 97, 40).figures["row"] == 150


def test_a_fumble_is_the_unmodified_roll():
    assert [act(duel(), replace(BLOW, modifier=99), face).outcome for face in (4, 5)] == ["fumble", "failure"]


@pytest.mark.parametrize(("face", "warned"), [(11, True), (88, True), (99, False), (12, False)])
def test_doubles_warn_of_breakage(face, warned):
    faces = (face, 1) if face > 95 else (face,)
    events = act(duel(warrior(attacks=(sword(breakage=8),))), BLOW, *faces).events
    assert any(event.code == "may_break" for event in events) == warned


def test_the_worked_critical_from_tables():
    slash = Critical(hits=6, stunned=3, no_parry=1, penalty=40)
    tables = Tables(
        (WeaponTable("spada", (WeaponRow(85, 90, "12BS" + " 3" * 19),)),),
        (CriticalTable("Taglio", "S", (CriticalRow(71, 75, (Critical(), slash)),)),),
    )
    fight = new_round(duel(tables=tables))
    assert act(fight, replace(BLOW, cell=""), 37, 73).damage == 18
    assert fight["b"].summary()["effects"] == {"stunned": 3, "no_parry": 1, "penalty": 40}


def test_with_no_table_a_file_must_give_the_cell():
    with pytest.raises(Forbidden, match="no table") as refusal:
        act(duel(), replace(BLOW, cell=""), 37)
    assert refusal.value.details == {"row": 87, "column": 1}


def test_initiative_ties_go_to_the_higher_bonus_and_then_to_entry():
    fight = typed_fight({"a": warrior(), "b": warrior()}, {"c": warrior(quickness=2)})
    act(fight, Round(), 5, 5, 5, 5, 4, 4)
    assert fight.order == ("c", "a", "b")


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([("snap", "draw", 20), ("normal", "attack", 90)], "of the round"),
        ([("snap", "draw", 20), ("snap", "attack", 60)], "one action in each phase"),
        ([("normal", "attack", 59)], "at least"),
        ([("snap", "move", 21)], "at most"),
    ],
)
def test_declarations_that_do_not_fit(actions, reason):
    declared = tuple(Declared(phase=phase, kind=kind, activity=share) for phase, kind, share in actions)
    assert reason in Round(declared={"a": declared}).refusal(duel()).reason


def test_a_move_costs_its_share_of_the_pace():
    assert Act(by="a", kind="move", metres=3).cost(duel()) == 20


def test_stun_lasts_through_the_next_rounds_and_halves_the_parry():
    fight = suffering(stunned=2)
    assert [bool(parrying(points).refusal(fight)) for points in (30, 31)] == [False, True]
    assert totals(act(fight, Act(by="b")), "manoeuvre") == [-50]
    assert [bool(RIPOSTE.refusal(new_round(fight))) for _ in range(3)] == [True, True, False]


def test_no_parry_voids_a_declared_one_whose_points_stay_spent():
    fight = new_round(duel(), parries=parrying(40).parries)
    act(fight, Inflict(on="b", critical=Critical(no_parry=1)))
    assert (bonus(fight), bonus(fight, RIPOSTE)) == (50, 10)
    assert totals(act(fight, Act(by="b")), "manoeuvre") == [-75]
    assert parrying(1).refusal(fight)
    assert not parrying(1).refusal(new_round(fight))


def test_must_parry_takes_half_the_bonus_at_its_penalty():
    fight = suffering(must_parry=1, parry_penalty=10)
    assert parrying(29).refusal(fight)
    assert bonus(new_round(fight, parries=parrying(30).parries)) == 50 - 20
    assert not Round().refusal(fight)


def test_bleeding_adds_up_and_is_taken_each_round_until_treated():
    fight = suffering(bleeding=2)
    act(fight, Inflict(on="b", critical=Critical(bleeding=1)))
    assert [new_round(fight)["b"].hp for _ in range(2)] == [47, 44]
    act(fight, Treat(on="b", effect="bleeding"))
    assert new_round(fight)["b"].hp == 44


@pytest.mark.parametrize(("rounds", "bonuses"), [(1, [30, 50]), (0, [30, 30])])
def test_a_penalty_lasts_its_rounds_or_until_healed(rounds, bonuses):
    fight = suffering(penalty=20, penalty_rounds=rounds)
    assert [bool(parrying(points).refusal(fight)) for points in (40, 41)] == [False, True]
    assert [bonus(new_round(fight), RIPOSTE) for _ in range(2)] == bonuses


def test_a_bonus_goes_to_the_attacker_for_one_round():
    fight = suffering(bonus=15)
    assert [bonus(new_round(fight)) for _ in range(2)] == [65, 50]
