import pytest

from coema_desktop.rules.coema.casting import AbandonRitual, BeginRitual, Cast
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.magic.rituals import CarryOn, rounds_left
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.refusal import Forbidden
from tests.mages import mage, moz
from tests.table import act, diper, fight_of, guard


def duel(**changes):
    return fight_of({"mage": mage(**changes)}, {"moz": moz(), "guard": guard()})


def cast(spell, *on, **keys):
    return Cast(by="mage", on=on, spell=spell, **keys)


def test_the_books_sleep_and_failed_fireball():
    fight = duel()
    assert act(fight, cast("sleep", "moz"), 6, 2, 4).outcome == "success"
    assert (fight["mage"].undrained("VOL"), fight["moz"].status) == (8, "unconscious")
    assert act(fight, cast("fireball", "moz"), 4, 5).outcome == "failure"
    assert (fight["mage"].undrained("VOL"), fight["moz"].wounds) == (3, {})


@pytest.mark.parametrize(
    ("faces", "skipped", "outcome", "cost"),
    [
        ((4, 3), 0, "success", 1),
        ((3, 3), 0, "failure", 1),
        ((4, 2), 0, "success", 2),
        ((3, 2), 0, "failure", 3),
        ((1, 10, 2), 0, "fumble", 3),
        ((4, 5), 2, "success", 1),
        ((4, 4), 2, "success", 2),
    ],
)
def test_the_price_follows_from_both_rolls(faces, skipped, outcome, cost):
    fight = duel()
    assert act(fight, cast("ignite", rounds_skipped=skipped), *faces).outcome == outcome
    assert fight["mage"].drain == {"VOL": cost}


def test_a_backlash_goes_from_will_to_intuition_to_death():
    fight = duel(drain={"VOL": 8})
    act(fight, cast("fireball"), 2, 1)
    assert (fight["mage"].status, fight["mage"].drain) == ("unconscious", {"VOL": 10, "INT": 3})
    fight = duel(drain={"VOL": 8})
    act(fight, cast("fireball", difficulty=21), 2, 1)
    assert fight["mage"].status == "dead"


def test_a_spell_works_though_its_mage_faints():
    fight = duel(drain={"VOL": 9})
    act(fight, cast("sleep", "moz"), 6, 20, 1)
    assert (fight["mage"].status, fight["moz"].status) == ("unconscious", "unconscious")


@pytest.mark.parametrize(("face", "outcome"), [(8, "success"), (9, "resisted")])
def test_resisting_takes_more_than_the_difficulty_after_the_margin(face, outcome):
    assert act(duel(), cast("sleep", "guard"), 5, 10, face).outcome == outcome


def test_a_shock_knocks_out_and_overflows_to_the_torso():
    fight = duel()
    assert act(fight, cast("shock", "moz"), 5, 10, 5).damage == 6
    assert (fight["moz"].status, fight["moz"].wounds, fight["moz"].wakes_in) == (
        "unconscious",
        {"torso": 2},
        360,
    )


def test_a_fireball_takes_a_random_part_of_each_target_through_armour():
    fight = duel()
    assert act(fight, cast("fireball", "moz", "guard", difficulty=16), 7, 10, 3, 4).damage == 12
    assert fight["moz"].wounds == fight["guard"].wounds == {"torso": 6}


@pytest.mark.parametrize(("heal", "left"), [(None, {"head": 1}), ({"head": 2, "torso": 9}, {"torso": 1})])
def test_healing_goes_to_the_worst_part_or_as_wished(heal, left):
    fight = fight_of({"mage": mage(), "diper": diper(wounds={"head": 2, "torso": 4})})
    act(fight, cast("healing", "diper", heal=heal), 5, 10, 5)
    assert fight["diper"].wounds == left


@pytest.mark.parametrize(
    ("action", "changes", "reason"),
    [
        (cast("sleep", "moz"), {"spells": ("fog",)}, "does not know"),
        (cast("sleep", "moz", "guard"), {}, "one target"),
        (cast("fireball", difficulty=14), {}, "needs difficulty"),
        (cast("fog", rounds_skipped=3), {}, "More rounds are skipped"),
        (cast("fog"), {"status": "unconscious"}, "no state"),
        (CarryOn(by="mage"), {}, "no ritual"),
        (AbandonRitual(by="mage"), {}, "no ritual"),
    ],
)
def test_what_is_forbidden(action, changes, reason):
    with pytest.raises(Forbidden, match=reason):
        action.prepare(duel(**changes))


def test_a_ritual_counts_down_with_the_rounds_and_waits():
    fight = duel()
    act(fight, Round(), 9, 2, 2)
    act(fight, BeginRitual(by="mage", spell="fog"))
    told = []
    for _round in range(3):
        act(fight, Round(), 9, 2, 2)
        told.append((rounds_left(fight["mage"].ritual), act(fight, CarryOn(by="mage")).events[0].code))
        assert fight.acted == ("mage",)
    assert told == [(1, "ritual_goes_on"), (0, "ritual_held"), (0, "ritual_held")]


@pytest.mark.parametrize(
    ("action", "faces"),
    [(AbandonRitual(by="mage"), ()), (Punch(by="mage", on="moz"), (2, 9)), (cast("glow"), (5, 10))],
)
def test_what_ends_a_ritual(action, faces):
    fight = duel()
    act(fight, BeginRitual(by="mage", spell="fog"))
    act(fight, action, *faces)
    assert fight["mage"].ritual is None
