"""The strip of rolls, ammunition, spare lines, the back page and the pencil's grey."""

from dataclasses import replace

import pytest
from pypdf import PdfReader

from coema_desktop.formats.reading import read_file
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.items import Item
from coema_desktop.sheets.documents import blank_sheet, character_sheets
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.sheets.text import FAINT
from tests.sheets.characters import DIPER, MAGE, WOUNDED, random_character
from tests.sheets.filling import holding, with_pypdf
from tests.sheets.reading import Printed, sound

ARCHER = replace(DIPER, items=(*DIPER.items, Item("Frecce", 0.05, 20, "ammunition")))


def read_back(tmp_path, data, typed):
    (path := tmp_path / "sheet.pdf").write_bytes(with_pypdf(data, typed))
    contents = read_file(path)
    return contents.sheets()[0], contents.warnings


def test_the_strip_has_a_fighters_rolls_and_a_mages():
    ring = Item("Anello", kind="magic", bonuses={"defence": 1})
    fighter, mage = sound(character_sheets([replace(DIPER, items=(ring,)), MAGE])).pages
    for name, roll in {
        "Initiative highest first": 8,
        "Parry · Sword + armour": 11,
        "Shield + armour": 6,
        "Dodge beasts + armour": 9,
        "Punch harms VOL": 7,
    }.items():
        assert f"{name} d10 + {roll} " in fighter
    assert "Fumble after a natural 1 d20 > skill" in fighter
    assert "Cost in VOL" not in fighter
    assert "Spell ≥ difficulty d10 + 9 Control ≥ difficulty d20 + 10 Cost in VOL" in mage


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_new_characters_take_one_page_each(paper, tmp_path):
    party = [random_character(seed) for seed in range(12)]
    (path := tmp_path / "party.pdf").write_bytes(
        character_sheets(party, PrintOptions(paper, "it", pencil=True))
    )
    assert len(PdfReader(path).pages) == len(party)


def test_for_the_pencil_wounds_are_grey_and_leave_the_totals_alone():
    printed = sound(character_sheets([WOUNDED], PrintOptions(pencil=True)))
    grey = "".join(c["text"] for c in printed.letters[0] if c["non_stroking_color"] in (FAINT, (FAINT,)))
    assert "→ 5" in grey
    assert "hurt" in grey
    assert "Sword 10 Thrust +9/+1" in printed.text
    assert "Cannot be used" not in printed.text


def test_a_lost_arm_is_printed_in_ink_even_for_the_pencil():
    maimed = replace(DIPER, severed=("left_arm",))
    assert "Cannot be used" in Printed(character_sheets([maimed], PrintOptions(pencil=True))).text


def test_a_named_weapon_and_earned_ranks():
    blade = replace(WEAPONS["sword"], name="Zanna", like="sword", notes="Era del\nnonno")
    sheet = replace(DIPER, custom_weapons=(blade,), weapons=("Zanna",), advances={"stealth": 2})
    text = sound(character_sheets([sheet])).text
    assert "Sword · Era del nonno" in text
    assert "Stealth * 2 earned" in text


def test_arrows_a_new_skill_and_the_diary_come_back(tmp_path):
    data = character_sheets([ARCHER], PrintOptions(fillable=True, back=True))
    typed = dict.fromkeys(["Frecce: spent 1", "Frecce: spent 2", "Frecce: spent 20"], True) | {
        "New skill 1": "Mace",
        "New skill: Rank 1": "1",
        "New skill 4": "Nuotare",
        "New skill: Rank 4": "2",
        "When 1": "3 maggio",
        "Diary 1": "Il guado",
        holding(data, "Item", ""): "Gesso",
    }
    sheet, warnings = read_back(tmp_path, data, typed)
    assert not warnings
    assert [(item.name, item.count) for item in sheet.items[-2:]] == [("Frecce", 17), ("Gesso", 1)]
    assert sheet.advances == {"blunt:mace": 1, "Nuotare": 2}
    assert (sheet.known_skills["Nuotare"].group, sheet.notes) == ("PRO+INT", "3 maggio: Il guado")


def test_boxes_crossed_without_any_ammunition_are_reported(tmp_path):
    data = character_sheets([DIPER], PrintOptions(fillable=True))
    _sheet, (warning,) = read_back(tmp_path, data, {"Ammunition: spent 1": True})
    assert warning.endswith("no such ammunition")


def test_the_back_page_takes_the_gear_and_has_the_sequences():
    options = PrintOptions("letter", "it", back=True)
    front, back = sound(character_sheets([DIPER], options)).pages
    assert "Corda" not in front
    assert all(words in back for words in ("Corda", "Diario", "Corpo a corpo"))
    assert "Rituale" in sound(blank_sheet(options)).pages[1]
