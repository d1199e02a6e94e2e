from fractions import Fraction

import pytest

from coema_desktop.play.coema.creation.advice import advice_on
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.odds.sheet import cast_chance, faint_chance
from tests.table import diper


def mage(will, rank):
    scores = {"FOR": 7, "COS": 8, "PRO": 8, "INT": 14 - will, "VOL": will}
    return diper(
        characteristics=scores, skills={"spellcasting": rank}, realms=("fire",), spells=("ignite", "glow")
    )


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (diper(weapons=("dagger",)), "no weapon for your best fighting skill, Blades (Sword) 10"),
        (diper(items=(Item("Anvil", 20),)), "costs you 2 PRO"),
        (diper(items=(Item("Anvil", 14),)), "from 24 kg you lose PRO"),
        (diper(weapons=("sword", "bow")), "nothing to shoot"),
        (diper(weapons=("sword", "greatsword")), "two-handed weapon: Greatsword"),
        (diper(armour={}), "head and torso are bare"),
        (mage(will=4, rank=9), "makes you faint"),
        (mage(will=10, rank=5), "works only 30%"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_advice_is_given_only_where_it_is_due(sheet, words):
    assert any(words in advice.text for advice in advice_on(sheet))
    assert not any(words in advice.text for advice in advice_on(diper()))


def test_a_steady_mage_is_not_warned():
    assert not any("faint" in advice.text for advice in advice_on(mage(will=10, rank=10)))


def test_fainting_follows_the_control_roll():
    # At VOL 2, anything but holding control (d20 + 2 ≥ 13) costs 2 or more.
    assert faint_chance(mage(will=2, rank=9), 13, 1) == Fraction(1, 2)
    assert faint_chance(mage(will=2, rank=9), 13, 2) == 1
    assert cast_chance(mage(will=2, rank=9), 13) == Fraction(7, 10)
