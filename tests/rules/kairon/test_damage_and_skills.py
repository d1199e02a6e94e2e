import pytest

from coema_desktop.rules.kairon.character import Item, Skill
from coema_desktop.rules.kairon.combat import Attack
from coema_desktop.rules.kairon.damage import Wound
from coema_desktop.rules.kairon.deeds import Check, Use
from tests.freeform import blade, fighter, typed_fight
from tests.table import act

FLAME = Item(name="Vampa", kind="spell", damage=12, type="fire")


def brawl(**changes):
    return typed_fight(
        {"a": fighter(**changes)}, {"b": fighter(defence=2, resistances=("fire",), weaknesses=("cold",))}
    )


@pytest.mark.parametrize(
    ("action", "damage"),
    [
        (Use(by="a", on="b", item="Vampa"), 5),
        (Use(by="a", on="b", item="Vampa", ignores_defence=True), 6),
        (Use(by="a", on="b", kind="wand", damage=5, type="cold"), 6),
        (Wound(on="b", points=10, type="fire", ignores_defence=True), 5),
        (Wound(on="b", points=10, type="poison"), 8),
        (Wound(on="b", points=10), 10),
    ],
)
def test_damage_meets_defence_resistance_and_weakness(action, damage):
    fight = brawl(items=(FLAME,))
    assert (act(fight, action).damage, fight["b"].hp) == (damage, 30 - damage)


def test_a_harmful_spell_needs_a_target():
    assert Use(by="a", item="Vampa").refusal(brawl(items=(FLAME,)))


def test_a_weapon_may_ignore_defence():
    assert act(brawl(weapons=(blade(ignores_defence=True),)), Attack(by="a", on="b"), 6).damage == 4


def test_a_skill_of_any_name():
    fight = brawl(skills=(Skill(name="Nuoto", primary="vigour", secondary="spirit", level=2),))
    assert Check(by="a", skill="nuoto").prepare(fight).total == 7
    assert Check(by="a").refusal(fight)
