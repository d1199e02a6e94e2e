"""The printed sheets of the other rule sets."""

from dataclasses import replace

import pytest

from coema_desktop.formats.reading import read_file
from coema_desktop.play.replay import replay
from coema_desktop.play.samples.casts import cast_of
from coema_desktop.rules.d20.character import Item
from coema_desktop.rules.freeform.character import Gear
from coema_desktop.rules.kairon import character as kairon
from coema_desktop.sheets.documents import character_sheets, encounter_report, foe_cards
from coema_desktop.sheets.options import PrintOptions
from tests.freeform import OTHER_SYSTEMS, blade, duellist, fighter
from tests.sheets.characters import a_portrait
from tests.sheets.reading import sound
from tests.table import CASES

PRINTED = {
    "d20": ["Selvaggia", "Fencing", "Rapier", "Inventory at home", "Lantern"],
    "kairon": ["Ruggero", "Warhammer", "Bludgeoning", "Protector", "Healing draught"],
    "rolemaster": ["Jax", "Sword", "+60", "soft leather", "One-handed edged"],
}
every_system = pytest.mark.parametrize("system", OTHER_SYSTEMS)


def heroes(system):
    return list(cast_of(system).heroes().values())


@every_system
def test_a_sheet_has_its_values_on_one_page(system):
    (page,) = sound(character_sheets(heroes(system)[:1])).pages
    assert [words for words in PRINTED[system] if words.lower() not in page.lower()] == []


@every_system
@pytest.mark.parametrize(
    "options", [PrintOptions(language="it", paper="letter"), PrintOptions(fillable=True)]
)
def test_the_pdf_is_also_the_character(system, options, tmp_path):
    party = [replace(sheet, lost=3, uid=sheet.name) for sheet in heroes(system)]
    (tmp_path / "party.pdf").write_bytes(data := character_sheets(party, options))
    assert len(sound(data).pages) == len(party)
    assert read_file(tmp_path / "party.pdf").sheets() == party


def test_a_long_sheet_flows_on():
    things = tuple(Item(name=f"Oggetto {n} <b>&") for n in range(70))
    printed = sound(
        character_sheets([duellist("Łucja Ж.", hp=999, carried=things, notes="parola " * 900 + "fine")])
    )
    assert len(printed.pages) > 1
    assert [
        words for words in ("Łucja Ж.", "fine", *(t.name for t in things)) if words not in printed.text
    ] == []


@every_system
def test_foe_cards(system):
    foes = list(cast_of(system).foes().values())
    (page,) = sound(foe_cards(foes)).pages
    assert all(foe.name in page for foe in foes)


@pytest.mark.parametrize("case", ["d20-duel", "kairon-lair", "rolemaster-tower"])
def test_a_report(case):
    contents = read_file(CASES / "replay" / f"{case}.json")
    done = replay(contents.encounter(), contents.place)
    text = sound(encounter_report("Resoconto", done.fight, done.log)).text
    assert all(each.name in text for each in done.fight.combatants.values())


def test_a_seasoned_kairon_character_keeps_to_one_page():
    names = ("Uno", "Due", "Tre", "Quattro")
    sheet = fighter(
        portrait=a_portrait(),
        weapons=tuple(blade(name, light=True) for name in names[:3]),
        skills=tuple(kairon.Skill(name=name, primary="acumen", secondary="spirit") for name in names),
        items=tuple(kairon.Item(name=name, kind="spell", damage=6, type="fire") for name in names),
        abilities={"power_attack": 1, "sneak_attack": 2, "two_weapons": 1},
        equipment=tuple(Gear(name=name) for name in names),
    )
    (page,) = sound(character_sheets([sheet], PrintOptions("letter", "it"))).pages
    assert page.count("Fuoco") == len(names)
