from dataclasses import replace

import pytest

from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.refusal import Forbidden
from tests.table import act, fight_of, guard

SNEAK = Check(by="thief", skill="climbing", on="watch", against="perception")


@pytest.fixture
def fight():
    return fight_of({"thief": guard(skills={"climbing": 6})}, {"watch": guard(skills={"perception": 4})})


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ((5, 7), "success"),
        ((5, 8), "failure"),
        ((1, 7), "fumble"),
        ((1, 6, 3), "success"),
        ((1, 6, 4), "failure"),
    ],
)
def test_the_opponents_total_is_the_difficulty(fight, dice, outcome):
    assert act(fight, SNEAK, *dice).outcome == outcome


def test_an_opponent_who_fumbles_loses(fight):
    hopeless = replace(SNEAK, modifier=-20)
    assert [act(fight, hopeless, 2, 1, d20).outcome for d20 in (4, 5)] == ["failure", "success"]


def test_a_characteristic_opposes_without_a_fumble(fight):
    assert act(fight, replace(SNEAK, against="INT"), 2, 1).outcome == "success"
    even = Check(by="thief", characteristic="FOR", on="watch", against="FOR")
    assert odds_of(fight, even).success * 100 == 55


@pytest.mark.parametrize("keys", [{"difficulty": 11}, {"on": ""}, {"against": None}, {"on": "thief"}])
def test_it_takes_an_opponent_and_no_difficulty(fight, keys):
    with pytest.raises(Forbidden):
        replace(SNEAK, **keys).prepare(fight)
