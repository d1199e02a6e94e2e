import pytest

from coema_desktop.rules.breakage.triggers import Mishap, assess


def modifier(event, factor=1, **keys):
    risk = assess(Mishap(event=event, **keys), factor)
    return risk.modifier.total if risk.saves else None


@pytest.mark.parametrize(
    ("metres", "figures"),
    [
        (3, (0, 0, 30)),
        (4, (1, -1, 32)),
        (6, (1, -1, 36)),
        (7, (2, -2, 38)),
        (30, (9, -5, 80)),
        (1, (0, 0, 30)),
        (3.5, (1, -1, 31)),
    ],
)
def test_a_fall(metres, figures):
    risk = assess(Mishap(event="fall", metres=metres))
    assert risk.saves
    assert (risk.steps, risk.modifier.total, risk.held_chance) == figures


@pytest.mark.parametrize(
    ("event", "by_damage"),
    [
        ("impact", {14: None, 15: 0, 16: -1, 20: -1, 21: -2, 900: -5}),
        ("elemental", {14: None, 15: 0, 16: -1, 25: -1, 26: -2, 900: -5}),
        ("area", {29: None, 30: 0, 39: 0, 40: -1, 900: -5}),
    ],
)
def test_thresholds(event, by_damage):
    assert {damage: modifier(event, damage=damage) for damage in by_damage} == by_damage


def test_a_fall_that_costs_nothing_needs_no_saves_and_soft_ground_helps():
    assert modifier("fall", metres=9, damage=0) is None
    assert modifier("fall", metres=30, soft_ground=2) == -3


def test_an_inner_plane_goes_beyond_the_cap_but_is_nothing_to_an_impact():
    found = [modifier(event, damage=900, inner_plane=True) for event in ("elemental", "area", "impact")]
    assert found == [-6, -6, -5]


def test_a_critical_adds_the_attackers_size_to_its_own_modifier():
    sizes = ("tiny", "normal", "huge", "gargantuan")
    assert [modifier("critical", modifier=-1, attacker=size) for size in sizes] == [0, -1, -2, -3]


def test_water_and_effects_always_call_for_saves():
    assert [modifier("immersion"), modifier("soaking"), modifier("effect", modifier=3)] == [0, 0, 3]


def test_an_area_is_measured_by_its_maximum_and_armour_risks_what_it_dealt():
    risk = assess(Mishap(event="area", maximum=48, damage=20))
    assert (risk.modifier.total, risk.damage) == (-1, 20)


def test_an_impact_is_saved_against_as_a_fall():
    assert assess(Mishap(event="impact", damage=15, harm="fire")).harm == "fall"


def test_the_factor_scales_damage_and_rounds_down():
    assert [modifier("impact", 3, damage=points) for points in (4, 5, 7)] == [None, 0, -2]
    assert [modifier("impact", 0.5, damage=points) for points in (29, 31)] == [None, 0]
