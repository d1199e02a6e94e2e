import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from coema_desktop.errors import UserError
from coema_desktop.i18n import language, speaking
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Profession, Profile
from coema_desktop.rules.coema.creation import broken_rules
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.fields import LARGEST
from coema_desktop.sheets import fonts
from coema_desktop.sheets.documents import blank_sheet, character_sheets
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.names import skill_name, spell_name, weapon_name
from coema_desktop.words.numbers import number
from tests.sheets.characters import DIPER, HOARDER, MAGE, WOLF, WOUNDED, a_portrait, random_character
from tests.sheets.reading import sound

ITALIAN_LETTER = PrintOptions("letter", "it")
FILLABLE = PrintOptions(fillable=True)


def fields_of(data, label):
    return [f["/V"] for f in PdfReader(io.BytesIO(data)).get_fields().values() if f["/TU"] == label]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_legal_character_prints_every_value(seed):
    sheet = random_character(seed)
    assert not broken_rules(sheet)
    options = PrintOptions(("a4", "letter")[seed % 2], ("it", "en")[seed // 2 % 2], fresh=seed % 3 == 0)
    text = sound(character_sheets([sheet], options)).text
    with speaking(options.language):
        for name in CHARACTERISTICS:
            assert re.search(rf"{name} \w+ {sheet.characteristics[name]} ", text)
        for part in PARTS:
            assert f"{part_name(part)} · {sheet.hit_points[part]} " in text
        for skill in (*sheet.skills, *sheet.gifts):
            assert re.search(rf"{re.escape(skill_name(skill))}( \*)?( \w)* {sheet.rank(skill).total} ", text)
        names = [
            *map(weapon_name, sheet.weapons),
            *map(spell_name, sheet.spells),
            *(i.name for i in sheet.items),
        ]
        for expected in (sheet.name, "Viandante", *names, f" {number(sheet.load)} "):
            assert expected in text
    assert re.search(rf"(Gold coins|Monete d’oro) {sheet.gold} ", text)


@pytest.mark.parametrize("sheet", [DIPER, WOUNDED, MAGE], ids=["warrior", "wounded", "mage"])
def test_a_usual_character_fits_one_page_of_the_shorter_paper(sheet):
    printed = sound(character_sheets([replace(sheet, portrait=a_portrait())], ITALIAN_LETTER))
    assert (len(printed.pages), printed.size, len(printed.images)) == (1, (612, 792), 1)
    assert "Punti ferita" in printed.text
    assert language() == "en"


def test_weapons_show_their_totals():
    charm = Item("Anello", kind="magic", bonuses={"attack": 1})
    blade = Weapon("Zanna", "blades", ("cut",), bonus=2, like="sword")
    sheet = replace(DIPER, items=(charm,), custom_weapons=(blade,), weapons=(*DIPER.weapons, "Zanna"))
    text = sound(character_sheets([sheet])).text
    assert "Sword 10 Thrust +10/+1 · Cut +11/0" in text
    assert "Zanna +2 10 Cut +13/0" in text
    assert "6 Throw to 7 m: 2d10 ≤ 14" in text
    assert "Bow 3 Light shot: d20 + d10 +4" in text
    assert "Anello magic item · Attack +1" in text


def test_a_mage_has_the_star_and_the_rituals():
    text = sound(character_sheets([MAGE], ITALIAN_LETTER)).text
    assert "Luce Fuoco Aria Ombra Acqua Terra" in text
    assert "Nebbia Aria 12 2 round " in text
    data = character_sheets([MAGE], FILLABLE)
    assert (fields_of(data, "Air"), fields_of(data, "Fire")) == (["/Yes"], ["/Off"])


def test_wounds_are_printed_unless_the_sheet_is_fresh():
    today = sound(character_sheets([WOUNDED])).text
    for wound in ("10 → 5", "PRO Quickness 8 4", "aim −1 · hurt", "Cannot be used"):
        assert wound in today
    assert sound(character_sheets([WOUNDED], PrintOptions(fresh=True))).text == (
        sound(character_sheets([replace(DIPER, reserve=7)])).text
    )


def test_there_is_a_box_for_each_point_and_the_lost_ones_are_crossed():
    data = character_sheets([WOUNDED], FILLABLE)
    assert fields_of(data, "Left leg") == ["/Yes"] * 3 + ["/Off"] * 2
    assert fields_of(data, "VOL") == ["/Yes"] * 2 + ["/Off"] * 6
    assert fields_of(data, "Stealth: Marks") == ["/Yes", "/Yes", "/Off"]
    assert fields_of(data, "Shield") == ["Wooden shield", "+5", *["/Yes"] * 2, *["/Off"] * 3]


@pytest.mark.parametrize(("cos", "place"), [(7, 2), (8, 3)], ids=["4 points", "5 points"])
def test_the_heavy_box_is_where_the_penalty_starts(cos, place):
    printed = sound(character_sheets([replace(DIPER, characteristics=DIPER.characteristics | {"COS": cos})]))
    boxes = [
        s for s in printed.shapes[0] if (round(s["width"]), round(s["height"])) == (9, 9) and s["x0"] < 120
    ]
    right_leg = [box["linewidth"] for box in boxes if box["top"] == max(each["top"] for each in boxes)]
    assert right_leg.index(max(right_leg)) + 1 == place


def test_what_does_not_fit_flows_onto_further_pages():
    printed = sound(character_sheets([HOARDER], ITALIAN_LETTER))
    assert len(HOARDER.notes) > 5990
    assert re.findall(r"parola\d+", printed.text) == HOARDER.notes.split()
    with speaking("it"):
        names = [*map(weapon_name, HOARDER.weapons), *map(spell_name, HOARDER.spells)]
    for expected in (*names, *(item.name.split()[0] for item in HOARDER.items), " 0,8 "):
        assert expected in printed.text
    assert "birra del re" not in printed.text  # a reputation is secret
    assert all("Łucja Ж. Ωμέγα" in page for page in printed.pages)
    assert printed.pages[-1].endswith(f"{len(printed.pages)}/{len(printed.pages)}")


def test_long_words_are_printed_whole_wherever_they_stand():
    def long(letter):
        return letter * 150

    sheet = replace(
        DIPER,
        name=long("Ж"),
        profile=Profile(*map(long, "БГДЗИЛ")),
        profession=Profession(long("П")),
        former_professions=(Profession(long("Ф")),),
        custom_skills=(Skill(long("Ц"), "PRO+INT"),),
        custom_weapons=(Weapon(long("Ч"), "light_missile"),),
        weapons=(long("Ч"),),
        custom_spells=(Spell(long("Ш"), "fire", 1000, text=long("Щ")),),
        spells=(long("Ш"),),
        items=(Item(long("Ы"), notes=long("Э")),),
    )
    text = sound(character_sheets([sheet], ITALIAN_LETTER)).text
    assert [letter for letter in "ЖБГДЗИЛПФЦЧШЩЫЭ" if text.count(letter) < 150] == []


def test_markup_and_control_characters_stay_plain_text():
    sheet = replace(
        DIPER, name='<b>Ugo & "C"</b>', notes="uno\x00\x1b\u202e\tdue (tre\\\r\n\nquattro e\u0301"
    )
    printed = sound(character_sheets([sheet]))
    assert '<b>Ugo & "C"</b>' in printed.text
    assert "uno due (tre\\ quattro é" in printed.text
    assert printed.metadata["Title"] == '<b>Ugo & "C"</b> · Character sheet'


def test_letters_that_no_font_has_are_reported():
    warnings = []
    assert "Ugo ?" in sound(character_sheets([replace(DIPER, name="Ugo 🐉")], warn=warnings.append)).text
    assert len(warnings) == 1
    assert warnings[0].endswith("🐉")


def test_a_system_font_stands_in_for_another_script():
    if not (fonts.font_for("Ա", "serif") and fonts.font_for("ש", "serif")):
        pytest.skip("no installed font has Armenian and Hebrew")
    warnings = []
    assert "Արամ" in sound(character_sheets([replace(DIPER, name="Արամ")], warn=warnings.append)).text
    assert warnings == []
    character_sheets([replace(DIPER, name="שרה")], warn=warnings.append)
    assert "Right-to-left" in warnings[0]


def test_every_font_is_embedded():
    page = PdfReader(io.BytesIO(character_sheets([HOARDER]))).pages[0]
    embedded = [
        "/FontFile2" in font["/FontDescriptor"]
        for font in (f.get_object() for f in page["/Resources"]["/Font"].values())
    ]
    assert set(embedded) == {True}


def test_a_broken_creation_rule_is_shown():
    sheet = replace(DIPER, characteristics=DIPER.characteristics | {"VOL": 9})
    assert re.search("Breaks the creation rules: .*38", sound(character_sheets([sheet])).text)
    assert "Breaks" not in sound(character_sheets([DIPER])).text


@pytest.mark.parametrize("value", [0, 48, 80, LARGEST])
def test_absurd_figures_do_not_run_away(value):
    sheet = replace(
        DIPER,
        characteristics=dict.fromkeys(CHARACTERISTICS, value),
        skills={"blades:sword": value},
        wounds={"left_arm": value // 2},
        items=(Item("Sabbia", value, value),),
        gold=value,
    )
    printed = sound(character_sheets([sheet], ITALIAN_LETTER))
    assert len(printed.pages) <= 2
    assert f"Tronco · {sheet.hit_points['torso']}" in printed.text


@pytest.mark.parametrize(("words", "count"), [("parola ", 1_000_000), ("a\n", 50_000)])
def test_a_novel_is_refused_at_once(words, count):
    with pytest.raises(UserError, match="too much text"):
        character_sheets([replace(DIPER, notes=words * count)])


@pytest.mark.parametrize("shape", ["quadruped", "serpent", "winged"])
def test_beasts_have_their_own_parts(shape):
    text = sound(character_sheets([replace(WOLF, shape=shape)], ITALIAN_LETTER)).text
    with speaking("it"):
        assert all(part_name(part, shape) in text for part in PARTS)
    assert "Lacerazione +6" in text


@pytest.mark.parametrize("portrait", ["not base 64 è", "bm90IGEgcGljdHVyZQ=="])
def test_a_damaged_portrait_is_left_out_with_a_warning(portrait):
    warnings = []
    assert not sound(character_sheets([replace(DIPER, portrait=portrait)], warn=warnings.append)).images
    assert warnings == ["The portrait of “SiR Diper” is damaged, and was left out."]


def test_a_party_has_a_page_and_a_bookmark_each():
    data = character_sheets([DIPER, MAGE], blank=True)
    assert [entry.title for entry in PdfReader(io.BytesIO(data)).outline] == [
        DIPER.name,
        MAGE.name,
        "Blank sheet",
    ]
    assert [MAGE.name in page for page in sound(data).pages] == [False, True, False]


@pytest.mark.parametrize("options", [PrintOptions(), ITALIAN_LETTER])
def test_the_blank_sheet_is_one_page_without_values(options):
    printed = sound(blank_sheet(options))
    assert len(printed.pages) == 1
    assert re.search(r"FOR \w+ (now|attuale) COS", printed.text)


def test_a_fillable_sheet_keeps_its_values_in_distinct_fields():
    data = character_sheets([HOARDER, DIPER], FILLABLE)
    reader = PdfReader(io.BytesIO(data))
    assert fields_of(data, "Name") == ["Łucja Ж. Ωμέγα", "SiR Diper"]
    assert fields_of(data, "Strength") == ["7", "7"]
    assert len(reader.get_fields()) == sum(len(page.annotations) for page in reader.pages)
