"""What is typed into a fillable sheet comes back."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfWriter

from coema_desktop.errors import UserError
from coema_desktop.formats.reading import read_file
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.sheets.documents import blank_sheet, character_sheets
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.words.freeform.forms import form_of, new_sheet
from tests.sheets.characters import HOARDER, WOUNDED
from tests.sheets.filling import holding, with_pdfium, with_pypdf
from tests.table import diper

FILLABLE = PrintOptions(fillable=True)
LONG = "Una riga tanto lunga che la pagina deve spezzarla in due, perché non ci sta proprio tutta quanta."
POTION = Item("Pozione", 0.2, 2, "potion", "healing")
HERO = diper(
    items=(Item("Corda", 1), Item("Torcia", 0.5, 4), POTION), notes=f"{LONG}\nDevo 3 mo\nUltima", gold=6
)


@pytest.fixture(params=[with_pypdf, with_pdfium])
def fill(request):
    return request.param


@pytest.fixture
def read(tmp_path):
    def read(data):
        (path := tmp_path / "sheet.pdf").write_bytes(data)
        contents = read_file(path)
        return contents.sheets(), [warning.removeprefix(f"{path}: ") for warning in contents.warnings]

    return read


def test_saving_it_again_changes_nothing(fill, read):
    data = character_sheets([WOUNDED, HOARDER], FILLABLE)
    assert read(fill(data, {})) == read(character_sheets([WOUNDED, HOARDER]))


def test_all_that_a_player_keeps_up_comes_back(fill, read):
    data = character_sheets([HERO], FILLABLE)
    typed = {
        **dict.fromkeys(["Torso 1", "Torso 2", "VOL 1", "Stealth: Marks 1", "Head: metal 1"], True),
        "Gold coins 1": "+5,5",
        "Heraldry 1": "2",
        holding(data, "Item", "Corda"): "",
        holding(data, "Item", "Torcia"): "Torcia x3",
        holding(data, "Item", "Pozione"): "Pozione potion · Healing 13",
        holding(data, "Item", ""): "Łuczywo × 2",
        holding(data, "Weapon", ""): "pugnale",
        holding(data, "Notes", "Devo"): "Devo 1 mo",
        holding(data, "Notes", ""): "Però l’oste mente",
    }
    (sheet,), warnings = read(fill(data, typed))
    assert warnings == []
    assert (sheet.wounds, sheet.drain, sheet.marks) == ({"torso": 2}, {"VOL": 1}, {"stealth": 1})
    assert (sheet.gold, sheet.rank("heraldry").total, sheet.armour["head"]) == (11.5, 2, "metal")
    assert sheet.items == (Item("Torcia", 0.5, 3), replace(POTION, count=1), Item("Łuczywo", count=2))
    assert sheet.weapons == (*HERO.weapons, "dagger")
    assert sheet.notes == f"{LONG}\nDevo 1 mo\nUltima\nPerò l’oste mente"


def test_what_makes_no_sense_is_listed_by_field_and_the_rest_is_read(fill, read):
    data = character_sheets([HERO], FILLABLE)
    typed = {"Gold coins 1": "molte", "Attacks 1": "+9", "Reserve points 1": "-4", "Stealth 1": "7"}
    (sheet,), warnings = read(fill(data, typed | {holding(data, "Weapon", ""): "Bazooka"}))
    assert (sheet.gold, sheet.rank("stealth").total) == (6, 7)
    assert [warning.split(": ")[1] for warning in warnings] == [
        "Gold coins, “molte”",
        "Reserve points, “-4”",
        "Weapon, “Bazooka”",
        "Attacks, “+9”",
    ]


def test_each_of_a_party_gets_its_own_whatever_the_language(read):
    data = character_sheets([HERO, WOUNDED], replace(FILLABLE, language="it"))
    (first, second), _ = read(with_pypdf(data, {"Monete d’oro 2": "40", "VOL attuale 1": "5"}))
    assert (first.gold, first.drain, second.gold, second.drain) == (6, {"VOL": 3}, 40, WOUNDED.drain)


def test_a_filled_in_blank_becomes_a_character(fill, read):
    data = blank_sheet(FILLABLE)
    scores = dict(zip(("Strength", "Constitution", "Quickness", "Intuition"), "7865", strict=True))
    typed = {f"{name} 1": value for name, value in scores.items()} | {
        "Name 1": "Niccolò",
        "Height 1": "1,35",
        "Stealth 1": "4*",
        "Gold coins 1": "12 mo",
        "Item 1": "Arrows x 20",
        "Spell 1": "nebbia",
        "Air 1": True,
        "Weapon 1": "Mace",
        "Skill 1": "6",
    }
    (sheet,), warnings = read(fill(data, typed))
    assert (sheet.name, sheet.profile.height, sheet.gold) == ("Niccolò", 135, 12)
    assert list(sheet.characteristics.values()) == [7, 8, 6, 5, 5]
    assert (sheet.skills, sheet.gifts) == ({"stealth": 3, "blunt:mace": 6}, ("stealth",))
    assert (sheet.items, sheet.spells) == ((Item("Arrows", count=20, kind="ammunition"),), ("fog",))
    assert warnings == ["Niccolò: Will: not read. It is empty, so 5 is used"]


def test_a_full_sheet_still_has_a_line_for_an_item_and_for_a_note(read):
    data = character_sheets([replace(HOARDER, notes="")], FILLABLE)
    (sheet,), _ = read(
        with_pypdf(data, {holding(data, "Item", ""): "Gesso", holding(data, "Notes", ""): "Ciao"})
    )
    assert (sheet.items[-1].name, sheet.notes) == ("Gesso", "Ciao")


def test_an_empty_blank_is_nobody(read):
    with pytest.raises(UserError, match="carries no character"):
        read(blank_sheet(FILLABLE))


@pytest.mark.parametrize("game", [game for game in SYSTEMS if game != "coema"])
def test_the_other_games_sheets_come_back(fill, read, game):
    sheet = new_sheet(game, "Ada")
    score, listing = form_of(sheet).scores[0], form_of(sheet).listings[0]
    data = character_sheets([sheet], FILLABLE)
    typed = {
        **dict.fromkeys(["Hit points 2", "Hit points 3", "Hit points 4"], True),
        f"{score.field.label} 1": "9",
        holding(data, listing.fields[0].label, ""): "Falce",
        holding(data, "Notes", ""): "Cerca il fratello",
    }
    (back,), warnings = read(fill(data, typed))
    assert (warnings, back.lost, back.notes) == ([], 3, "Cerca il fratello")
    assert (form_of(back).scores[0].value, [row["name"] for row in listing.get(back)]) == (9, ["Falce"])


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_pdf_with_a_cipher_opens_unless_it_has_a_password(read, algorithm):
    def locked(password):
        writer = PdfWriter(clone_from=io.BytesIO(character_sheets([HERO])))
        writer.encrypt(password, "owner", algorithm=algorithm)
        writer.write(saved := io.BytesIO())
        return saved.getvalue()

    assert read(locked(""))[0][0].name == "SiR Diper"
    with pytest.raises(UserError, match="password"):
        read(locked("secret"))
