"""Encounter files that the first release played otherwise."""

import pytest

from tests.cli.running import coema
from tests.table import CASES


def replay(name):
    return coema("replay", CASES / "faults" / f"{name}.json", "--json")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("coema-no-arms", "no arm left"),
        ("coema-potion-without-skill", "no rank in potion making"),
        ("coema-weak-sleep", "difficulty 13 or more"),
        ("d20-disarmed", "is disarmed"),
        ("d20-hurl-by-bystander", "whoever pinned"),
        ("rolemaster-parry", "declares no attack"),
    ],
)
def test_what_is_refused(name, reason):
    ran = replay(name)
    assert (ran.status, reason in ran.err) == (2, True)


def test_the_pinned_have_no_speed_to_dodge_with():
    assert replay("d20-pinned-dodges").json()["results"][1] == {"outcome": "success", "damage": 16 - 12 - 1}


def test_any_action_pays_for_a_stance():
    assert replay("d20-stance-costs-two-turns").json()["results"][-1]["outcome"] == "success"


def test_the_fallen_ogre_dies_in_the_third_round():
    told = coema("replay", CASES / "faults" / "rolemaster-fallen-bleed.json").out
    assert told.index("Round 3") < told.index("ogre dies") < told.index("Round 4")
