from dataclasses import replace

import pytest

from coema_desktop.formats.codec import Reading
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakage.inventory import discarded, repaired
from coema_desktop.rules.breakage.offers import check_after
from coema_desktop.rules.cup import Die
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.speaker import Speaker
from tests.belongings import having_broken, things
from tests.table import act

BLADE = {"name": "Spada", "damage": 9, "type": "fire", "primary": "vigour", "secondary": "agility"}
SHEETS = {
    "d20": {"armour": 3, "characteristics": {}, "carried": [{"name": "Spada", "weapon": True, "bonus": 2}]},
    "kairon": {
        "defence": 1,
        "characteristics": {"vigour": 4, "agility": 4},
        "resistances": ["fire"],
        "weapons": [BLADE],
        "items": [{"name": "Luce", "kind": "spell"}],
    },
    "rolemaster": {"armour_type": 14, "attacks": [{"name": "Spada", "ob": 50, "breakage": 3}]},
}
ATTACKS = {"d20": {"item": "spada"}, "kairon": {"weapon": "spada"}, "rolemaster": {"phase": "normal"}}
every_system = pytest.mark.parametrize("system", SHEETS)


def sheet_of(system):
    return Reading(SYSTEMS[system]).read(Sheet, {"name": "Ugo", "hp": 40} | SHEETS[system])


def duel(system):
    rules = SYSTEMS[system]
    fight = rules.new_fight(rules.options(breakage=True))
    fight.combatants = {id: rules.combatant.of(sheet_of(system), id, id) for id in "ab"}
    return fight


def attack(fight, **keys):
    keys = {"by": "a", "on": "b"} | ATTACKS[fight.system.id] | keys
    return Reading(fight.system).read(fight.system.actions["attack"], keys)


@every_system
def test_the_sheets_weapon_and_armour_take_part(system):
    found = things(sheet_of(system))
    assert list(found) == ["weapon:Spada", "armour:suit"]
    assert (found["weapon:Spada"].material, found["weapon:Spada"].location) == ("metal", "hands")
    assert found["armour:suit"].points == (30 if system == "kairon" else 45)


@every_system
def test_a_broken_weapon_is_refused_until_it_is_repaired(system):
    fight = duel(system)
    act(fight, fight.system.actions["breakage"](event="effect", on=("a",), items=("spada",)), 1)
    assert Speaker(fight).refusal(attack(fight).refusal(fight)) == "Spada: in pieces"
    fight["a"].take_sheet(repaired(fight["a"].present_sheet(), "weapon:Spada"))
    assert attack(fight).refusal(fight) is None


@every_system
def test_a_broken_weapon_can_be_thrown_away(system):
    sheet = discarded(having_broken(sheet_of(system), "weapon:Spada"), "weapon:Spada")
    assert list(things(sheet)) == ["armour:suit"]


@pytest.mark.parametrize(
    ("system", "bare"),
    [("d20", {"armour": 0}), ("kairon", {"defence": 0}), ("rolemaster", {"armour_type": 1})],
)
def test_destroyed_armour_protects_no_more_until_it_is_repaired(system, bare):
    sheet = having_broken(sheet_of(system), "armour:suit")
    assert replace(sheet, belongings=()) == replace(sheet_of(system), **bare)
    assert repaired(sheet, "armour:suit") == sheet_of(system)


def test_the_offer_counts_damage_before_a_resistance():
    fight = duel("kairon")
    played = play_script(fight, attack(fight), [Die(6)])
    assert played.result.damage == 4
    assert check_after(fight, played) == BreakageCheck(event="elemental", harm="fire", on=("b",), damage=8)


def test_rolemasters_warning_offers_a_save_for_the_attackers_weapon():
    fight = duel("rolemaster")
    played = play_script(fight, attack(fight, cell="3"), [Die(22)])
    assert check_after(fight, played) == BreakageCheck(event="effect", on=("a",), items=("weapon:Spada",))
