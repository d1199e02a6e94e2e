from dataclasses import replace
from fractions import Fraction

import pytest

from coema_desktop.rules.freeform.overrides import Heal, Wound
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.actions import Act, Inflict
from coema_desktop.rules.rolemaster.attacks import Attack
from coema_desktop.rules.rolemaster.character import Range
from coema_desktop.rules.rolemaster.declarations import Declared, Parry
from coema_desktop.rules.rolemaster.rounds import Round
from coema_desktop.rules.rolemaster.tables import (
    Critical,
    CriticalRow,
    CriticalTable,
    Effects,
    Tables,
    WeaponRow,
    WeaponTable,
)
from tests.freeform import sword, warrior
from tests.rules.rolemaster.test_round import BLOW, RIPOSTE, bonus, duel, new_round, suffering
from tests.table import act

PARRY = {"b": Parry(on="a", points=30)}
ATTACK = Declared(phase="deliberate", kind="attack", activity=80, on="a")
READ = Attack(by="a", on="b")


def tables(cell, critical=None, **more):
    results = tuple(Critical(hits=n) for n in range(1, 6)) if critical is None else (critical,) * 5
    criticals = tuple(CriticalTable(type, type, (CriticalRow(1, 100, results),)) for type in "KP")
    return Tables((WeaponTable("Spada", (WeaponRow(1, 150, cell),), **more),), criticals)


@pytest.mark.parametrize(
    ("weapon", "metres", "total"),
    [
        ({}, 0, 20),
        ({"category": "missile"}, 0, 50),
        ({"ranges": (Range(9, 0),)}, 5, 50),
        ({"ranges": (Range(9, 0),)}, 0, 20),
    ],
)
def test_a_parry_meets_only_melee(weapon, metres, total):
    fight = new_round(duel(warrior(attacks=(sword(**weapon),))), parries=PARRY)
    assert bonus(fight, replace(BLOW, distance=metres)) == total


def test_a_parry_needs_a_declared_attack_but_for_the_stunned():
    climbing = (replace(ATTACK, kind="manoeuvre"),)
    assert "no attack" in Round(parries=PARRY, declared={"b": climbing}).refusal(duel()).reason
    assert not Round(parries=PARRY, declared={"b": (ATTACK,)}).refusal(duel())
    assert not Round(parries=PARRY, declared={"b": ()}).refusal(suffering(stunned=1))


def test_the_attack_is_settled_once_its_parry_has_met_a_blow():
    fight = new_round(duel(), parries=PARRY, declared={"b": (ATTACK,)})
    changes = Act(by="b", phase="deliberate"), Act(by="b", activity=30), RIPOSTE
    assert not any(each.refusal(fight) for each in changes)
    act(fight, BLOW, 50)
    assert all("met a blow" in each.refusal(fight).reason for each in changes)
    assert not Act(by="b", activity=20).refusal(fight)
    assert not replace(RIPOSTE, phase="deliberate", activity=80).refusal(fight)


def test_giving_up_the_attack_gives_up_its_parry():
    fight = new_round(duel(), parries=PARRY, declared={"b": (ATTACK,)})
    act(fight, Act(by="b", phase="deliberate"))
    assert bonus(fight) == 50


def test_the_fallen_bleed_to_death_counting_the_whole_blow():
    fight = suffering(hits=80, bleeding=10)
    assert [new_round(fight)["b"].status for _ in range(2)] == ["down", "dead"]


def test_healing_forgets_what_was_lost_beyond_zero():
    fight = suffering(hits=95, bleeding=10)
    act(fight, Heal(on="b", points=1))
    act(fight, Wound(on="b", points=1))
    assert new_round(fight)["b"].status == "down"


@pytest.mark.parametrize(
    ("fate", "states"),
    [
        ({"down": True}, ["down"] * 3),
        ({"dead": True}, ["dead"] * 3),
        ({"dies_in": 2}, ["down", "down", "dead"]),
    ],
)
def test_a_critical_keeps_its_text_and_can_fell_or_kill(fate, states):
    fight = suffering(text="Ahi", **fate)
    assert [fight["b"].status, *(new_round(fight)["b"].status for _ in range(2))] == states
    assert fight["b"].sheet.injuries == ("Ahi",)


def test_a_bonus_may_be_against_the_attacker():
    fight = duel()
    act(fight, Inflict(on="a", critical=Critical(bonus=-30)))
    assert bonus(fight) == 20


def test_a_severity_above_e_reads_e_and_says_so():
    result = act(duel(tables=tables("21FP")), READ, 50, 50)
    assert result.damage == 21 + 5
    assert "beyond_e" in [event.code for event in result.events]


def test_a_cell_with_no_type_takes_the_tables_the_weapons_or_the_masters():
    assert act(duel(tables=tables("9C", type="K")), READ, 50, 50).damage == 12
    assert act(duel(warrior(attacks=(sword(critical="K"),)), tables=tables("9C")), READ, 50, 50).damage == 12
    assert act(duel(tables=tables("9C")), replace(READ, critical_type="K"), 50, 50).damage == 12
    with pytest.raises(Forbidden, match="critical_type"):
        act(duel(tables=tables("9C")), READ, 50)


def test_an_alternative_has_to_be_chosen_and_odds_weigh_them_alike():
    both = tables("2AK", Critical(text="Shin.", alternatives=(Effects(hits=1), Effects(text="Bare", hits=9))))
    with pytest.raises(Forbidden, match="alternative"):
        act(duel(tables=both), READ, 50, 50)
    fight = duel(tables=both)
    assert odds_of(fight, READ).damage == {0: Fraction(4, 100), 3: Fraction(48, 100), 11: Fraction(48, 100)}
    assert act(fight, replace(READ, alternative=2), 50, 50).damage == 11
    assert fight["b"].sheet.injuries == ("Shin. (Bare)",)


def test_an_unmodified_row_is_read_on_the_bare_die():
    fight = duel(tables=tables("1", unmodified=(WeaponRow(66, 66, "7"),)))
    assert [act(fight, READ, face).damage for face in (16, 66)] == [1, 7]
    assert odds_of(fight, READ).damage[7] == Fraction(1, 100)
