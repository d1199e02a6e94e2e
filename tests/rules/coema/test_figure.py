import pytest

from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import hit_points
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.wounds import table_points, with_points
from tests.table import diper, ilaria


@pytest.mark.parametrize(
    ("cos", "head", "torso", "arm", "leg"),
    [(1, 1, 1, 1, 1), (5, 3, 5, 3, 3), (6, 3, 7, 3, 4), (7, 4, 8, 4, 4), (8, 4, 8, 5, 5), (9, 5, 9, 5, 6)],
)
def test_hit_points_by_part(cos, head, torso, arm, leg):
    assert list(hit_points(cos).values()) == [head, torso, arm, arm, leg, leg]


def test_hit_points_add_up_to_four_times_cos():
    assert [sum(hit_points(cos).values()) for cos in range(2, 40)] == [4 * cos for cos in range(2, 40)]


def test_a_drained_cos_leaves_the_maxima_alone():
    assert sum(map(Figure.of(diper(drain={"COS": 5})).points, PARTS)) == 32


def test_the_wound_table():
    assert [table_points(difference) for difference in range(-1, 13)] == [
        0,
        0,
        0,
        1,
        1,
        2,
        2,
        3,
        4,
        5,
        6,
        7,
        8,
        9,
    ]
    assert table_points(4, raw=True) == 4


@pytest.mark.parametrize(
    ("part", "lost", "state"),
    [("head", 1, "grazed"), ("head", 2, "hurt"), ("left_arm", 2, "grazed"), ("left_arm", 3, "hurt")],
)
def test_the_penalty_starts_at_half_whether_odd_or_even(part, lost, state):
    figure = Figure.of(diper(wounds={part: lost}))
    assert figure.part_state(part) == state
    assert figure.skill("blades:sword").total == (5 if state == "hurt" else 10)


@pytest.mark.parametrize(
    ("wounds", "sword", "stealth", "perception", "quickness"),
    [
        ({"torso": 4}, 6, 3, 4, 8),
        ({"left_leg": 3}, 10, 2, 4, 4),
        ({"left_leg": 3, "right_leg": 5}, 10, 2, 4, 4),
        ({"left_arm": 3, "right_arm": 3}, 5, 5, 4, 8),
        ({"head": 2, "left_arm": 3, "torso": 4}, 1, 1, 2, 8),
    ],
)
def test_wounds_multiply_and_pairs_count_once(wounds, sword, stealth, perception, quickness):
    figure = Figure.of(diper(wounds=wounds))
    skills = [figure.skill(name).total for name in ("blades:sword", "stealth", "perception")]
    assert (*skills, figure.characteristic("PRO").total) == (sword, stealth, perception, quickness)


def test_the_result_is_rounded_once():
    # 7 × ½ × ⅔ is 2⅓ either way, but 3 × ½ × ⅔ is 1, where rounding twice would give 0.
    assert (
        Figure.of(diper(skills={"thrown": 3}, wounds={"left_arm": 3, "torso": 4})).skill("thrown").total == 1
    )


def test_a_hurt_head_leaves_a_third_of_spellcasting():
    assert Figure.of(ilaria(wounds={"head": 2})).skill("spellcasting").total == 3


@pytest.mark.parametrize(("kg", "quickness"), [(15.9, 8), (16, 7), (22, 5), (500, 0)])
def test_each_full_three_kilos_over_the_limit_cost_one_pro(kg, quickness):
    figure = Figure.of(diper(items=(Item("Sassi", kg / 10, 10),)))
    assert figure.characteristic("PRO").total == quickness


def test_a_magic_item_adds_its_named_bonus():
    ring = Item("Anello", kind="magic", bonuses={"stealth": 2})
    assert Figure.of(diper(items=(ring,))).skill("stealth").terms[-1] == ("named:Anello", 2)


def test_taking_back_a_mortal_wound_takes_back_the_death():
    dead = with_points(diper(), "head", 0)
    assert dead.status == "dead"
    assert with_points(dead, "head", 4) == diper()
