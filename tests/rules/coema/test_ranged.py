import pytest

from coema_desktop.rules.coema.ranged import Shoot, Throw, throwing_range
from coema_desktop.rules.cup import Die
from coema_desktop.rules.refusal import Forbidden
from tests.table import act, diper, fight_of, guard


def field(foe=None, **changes):
    archer = diper(weapons=("dagger", "bow", "longbow", "sword"), **changes)
    return fight_of({"diper": archer}, {"guard": foe or guard()})


def throw(**keys):
    return Throw(
        **{"by": "diper", "on": "guard", "weapon": "dagger", "distance": 7, "aim": "left_leg"} | keys
    )


def shoot(**keys):
    return Shoot(**{"by": "diper", "on": "guard", "weapon": "bow", "distance": 20, "aim": "torso"} | keys)


def test_a_throw_hits_at_or_under_for_and_never_fumbles():
    assert [act(field(), throw(), *dice).damage for dice in ((7, 5), (7, 6), (1, 1))] == [7, 0, 1]


def test_a_throw_beyond_reach_rolls_nothing():
    assert act(field(), throw(distance=7.5, aim="random")).outcome == "failure"


def test_luck_and_the_modifier_lower_a_throw_and_leave_its_damage():
    assert act(field(luck=1), throw(modifier=1), Die(9, luck=1), 6).damage == 9


@pytest.mark.parametrize(
    ("action", "dice", "damages"),
    [
        (throw(aim="torso", modifier=9), (9, 1), [9, 3, 0]),
        (shoot(), (20, 9), [9, 4, 3]),
        (shoot(weapon="longbow"), (20, 9), [9, 9, 4]),
    ],
)
def test_what_armour_lets_through(action, dice, damages):
    armours = ({}, {"torso": "leather"}, {"torso": "metal"})
    assert [act(field(guard(armour=armour)), action, *dice).damage for armour in armours] == damages


def test_a_shot_hits_on_a_tie():
    assert [act(field(), shoot(), d20, 5).outcome for d20 in (13, 12)] == ["success", "failure"]


def test_only_a_usable_shield_is_cover():
    broken = guard(shield="wood", shield_damage=5)
    totals = [
        act(field(foe), shoot(shielded=True), 10, 5).rolls[0].total for foe in (guard(shield="wood"), broken)
    ]
    assert totals == [12, 17]


def test_a_long_shot_is_warned_of():
    assert act(field(), shoot(distance=41), 20, 10).events[-1].code == "too_far"


@pytest.mark.parametrize(
    ("action", "reason"),
    [(throw(weapon="sword"), "throwing"), (shoot(weapon="dagger"), "missile"), (shoot(), "two sound arms")],
)
def test_what_cannot_fly(action, reason):
    with pytest.raises(Forbidden, match=reason):
        act(field(wounds={"left_arm": 5}), action, 5, 5)


def test_a_throw_falls_short_just_beyond_its_range():
    fight = field()
    metres = throwing_range(fight["diper"])
    assert metres == diper().characteristics["FOR"]
    assert [throw(distance=metres + more).prepare(fight).falls_short for more in (0, 1)] == [False, True]
