import pytest

from coema_desktop.rules.d20.attacks import Attack
from coema_desktop.rules.d20.character import Item, Skill
from coema_desktop.rules.d20.manoeuvres import Manoeuvre
from coema_desktop.rules.d20.rolls import Check, Escape, Flee, Jump, Pursue
from coema_desktop.rules.d20.turns import Pass, Recover, Release, Round, Stand
from coema_desktop.rules.refusal import Forbidden
from tests.freeform import duellist, totals, typed_fight
from tests.table import act

RAPIER = Item(name="Stocco", bonus=2, weapon=True)


def duel(a=None, **b):
    return typed_fight({"a": a or duellist()}, {"b": duellist("Bea", **b)})


def attack(**keys):
    return Attack(**{"by": "a", "on": "b"} | keys)


def manoeuvre(kind, **keys):
    return Manoeuvre(by="a", on="b", kind=kind, **keys)


@pytest.mark.parametrize(("armour", "damage"), [(0, 2), (1, 1), (5, 0)])
def test_the_worked_example(armour, damage):
    fight = duel(armour=armour)
    result = act(fight, attack(against="endurance"), 5, 4)
    assert (result.outcome, result.damage, fight["b"].hp) == ("success", damage, 20 - damage)


def test_a_tie_goes_to_the_attacker():
    assert [act(duel(), attack(), 9, face).outcome for face in (9, 10)] == ["success", "failure"]


@pytest.mark.parametrize(("kind", "total"), [("melee", 16), ("ranged", 13), ("power", 17)])
def test_each_kind_rolls_its_characteristic_on_both_sides(kind, total):
    assert totals(act(duel(), attack(kind=kind), 10, 10), "attack", "defence") == [total, total]


def test_a_stance_doubles_the_die_and_costs_the_next_attack():
    fight = duel()
    assert totals(act(fight, attack(defence="stance"), 15, 8), "defence") == [22]
    with pytest.raises(Forbidden, match="defensive stance"):
        act(fight, attack(by="b", on="a"), 1, 1)
    act(fight, Pass(by="b"))
    assert act(fight, attack(by="b", on="a"), 9, 1).damage == 8


def test_absorbing_takes_three_quarters_rounded_down():
    assert act(duel(armour=2), attack(defence="absorb"), 10).damage == (16 - 5) * 3 // 4 - 2


def test_surprise_leaves_no_defence_and_costs_no_stance():
    fight = duel()
    assert act(fight, attack(surprise=True, defence="stance"), 5, 4, 4).damage == 10 - 5
    assert not fight["b"].marks


def test_a_failed_surprise_meets_the_declared_defence():
    assert act(duel(), attack(surprise=True), 4, 5, 4, 20).outcome == "failure"


@pytest.mark.parametrize(
    ("intent", "hp", "status"), [("lethal", 0, "dead"), ("nonlethal", 0, "down"), ("harmless", 5, "able")]
)
def test_intents(intent, hp, status):
    fight = duel(hp=5)
    assert act(fight, attack(intent=intent), 20, 1).damage == 19
    assert (fight["b"].hp, fight["b"].status) == (hp, status)


def test_a_power_tires_the_next_action_alone_even_if_it_fails():
    fight = duel()
    act(fight, attack(kind="power", sustain=True), 1, 20)
    assert totals(act(fight, attack(by="b", on="a"), 1, 10), "defence") == [16]
    assert [totals(act(fight, attack(), 10, 20), "attack") for _ in range(2)] == [[11], [16]]


def test_a_power_kept_up_weighs_on_every_roll_until_it_is_let_go():
    fight = duel()
    act(fight, attack(kind="power", sustain=True), 10, 10)
    assert totals(act(fight, attack(by="b", on="a"), 1, 10), "defence") == [11]
    assert totals(act(fight, attack(), 10, 20), "attack") == [6]
    act(fight, Release(by="a"))
    assert totals(act(fight, attack(), 10, 20), "attack") == [16]


def test_the_pinned_can_only_escape():
    fight = duel()
    act(fight, manoeuvre("pin"), 8, 10)
    with pytest.raises(Forbidden, match="pinned"):
        act(fight, Check(by="b", characteristic="aim"), 1)
    assert [act(fight, Escape(by="b", on="a"), face, 10).outcome for face in (9, 10)] == [
        "failure",
        "success",
    ]
    assert not fight["b"].marks


@pytest.mark.parametrize(("face", "marks"), [(20, ("prone",)), (1, ())])
def test_a_hurl_needs_a_pin_and_ends_it(face, marks):
    fight = duel()
    assert manoeuvre("hurl").refusal(fight)
    act(fight, manoeuvre("pin"), 20, 1)
    act(fight, manoeuvre("hurl"), face, 10)
    assert (fight["b"].marks, fight["b"].hp) == (marks, 20)


def test_the_disarmed_cannot_use_the_weapon_until_they_recover_it():
    fight, thrust = duel(carried=(RAPIER,)), attack(by="b", on="a", item="stocco")
    assert totals(act(fight, manoeuvre("disarm", ranged=True), 20, 1), "manoeuvre") == [23]
    assert "disarmed" in thrust.refusal(fight).reason
    assert not attack(by="b", on="a").refusal(fight)
    act(fight, Recover(by="b"))
    assert totals(act(fight, thrust, 1, 20), "attack") == [9]


@pytest.mark.parametrize(("face", "kept"), [(10, True), (9, False)])
def test_a_trip_floors_and_may_end_a_power(face, kept):
    fight = duel()
    fight["b"].mark("sustaining")
    act(fight, manoeuvre("trip"), 20, 1, face)
    assert ("sustaining" in fight["b"].marks) == kept
    assert attack(by="b", on="a").refusal(fight)
    act(fight, Stand(by="b"))
    assert not attack(by="b", on="a").refusal(fight)


def test_a_manoeuvre_is_resisted_only_as_the_table_says():
    assert manoeuvre("push", against="power").refusal(duel())
    assert not manoeuvre("push", against="endurance").refusal(duel())


def test_what_is_left_at_home_gives_no_bonus():
    assert "Stocco" in attack(item="Stocco").refusal(duel(duellist(inventory=(RAPIER,)))).details["name"]


def test_a_check_rolls_its_skills_characteristic():
    fight = duel(duellist(skills={"Furto": Skill(rank=2, characteristic="speed")}))
    outcomes = [act(fight, Check(by="a", skill="furto", difficulty=15), face).outcome for face in (9, 8)]
    assert outcomes == ["success", "failure"]


def test_the_worked_jump():
    athlete = duellist(characteristics={"speed": 14}, skills={"Salto": Skill(rank=2)})
    assert act(duel(athlete), Jump(by="a", skill="Salto"), 20).figures == {"metres": 4.5}


def test_a_pursuit_brings_the_fugitive_back():
    fight = duel()
    act(fight, Flee(by="b", on="a", leaves=True), 10, 10)
    assert not fight["b"].able
    act(fight, Pursue(by="a", on="b"), 10, 10)
    assert fight["b"].able


def test_turns_go_round_in_order_of_entry_with_no_die():
    fight, turns = duel(), []
    act(fight, Round())
    for _ in range(3):
        turns.append((fight.round, fight.current.id))
        act(fight, Pass(by=fight.current.id))
    assert turns == [(1, "a"), (1, "b"), (2, "a")]
