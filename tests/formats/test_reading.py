import json

import pytest

from coema_desktop import i18n
from coema_desktop.errors import UserError
from coema_desktop.formats import json_text
from coema_desktop.formats.documents import write_character
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents, read_file
from tests.storage.libraries import case, saved
from tests.table import diper

TEXT = """{
  "format": "coema.character", "version": 1,
  "name": "Niccolò d’Aò", "notes": "Città, // non è un commento, ] “né” True",
  "characteristics": {"FOR": 7, "COS": 8, "PRO": 8, "INT": 6, "VOL": 8},
  "skills": {"blades:sword": 9}, "weapons": ["short_sword"], "beast": false,
  "items": [{"name": "Corda", "kg": 0.8}], "gold": 1250
}
"""


@pytest.fixture
def read(tmp_path):
    def read(data):
        return read_file(saved(tmp_path, data.encode() if isinstance(data, str) else data))

    return read


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new)


SAVED = {
    **{
        name: TEXT.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")
    },
    "two BOMs": "\ufeff\ufeff" + TEXT,
    "CRLF": changed("\n", "\r\n"),
    "CR": changed("\n", "\r"),
    "DOS end": TEXT + "\x1a",
    "padded with zeros": TEXT + "\0" * 40,
    "hard spaces": changed("\n  ", "\n\xa0\xa0"),
    "decomposed accents": changed("ò", "o\u0300"),
    "last commas": changed('"short_sword"]', '"short_sword", ]').replace("1250", "1250,"),
    "comments": changed('"gold"', '/* "quasi"\n ricco */ "gold"').replace("1,\n", "1, // l'unica\n"),
    "curly quotes": changed('"name": "Corda"', '“name”: “Corda"'),
    "Python's words": changed("false", "False"),
    "a key twice alike": changed('"gold": 1250', '"gold": 1250, "GOLD": 1250, "gold": null'),
    "cases and spaces": changed('"blades:sword"', '" Blades : SWORD "').replace('"FOR"', '"for "'),
    "an id in words": changed("short_sword", "Short Sword"),
    "a lone value for a list": changed('["short_sword"]', '"short_sword"'),
    "nulls": changed('"gold"', '"shield": null, "profile": null, "gold"'),
    "empty fields": changed('"gold"', '"shield": "", "luck": "", "armour": "", "kind": " ", "gold"'),
    "a quoted version": changed('"version": 1', '"version": "1.0"'),
    "copied from a chat": f"```json\n{TEXT}```",
    "copied from a terminal": changed("Corda", "\\u001b[32mCorda\\u001b[0m"),
    "a list of one": f"[{TEXT}]",
    **{f"weight {kg}": changed("0.8", kg) for kg in ('"0,8"', '" 0.8 "', "0,8", '",8"', "8e-1", '"0,800"')},
    **{f"gold {n}": changed("1250", f'"{n}"') for n in ("1.250,00", "1,250.0", "1 250", "1’250", "+1250")},
}


@pytest.mark.parametrize("form", SAVED)
def test_every_ordinary_form_reads_the_same(read, form):
    plain, contents = read(TEXT).items, read(SAVED[form])
    assert (plain[0].name, plain[0].items[0].kg) == ("Niccolò d’Aò", 0.8)
    assert (contents.items, contents.warnings) == (plain, [])


@pytest.mark.parametrize("written", ["1.000", '"1.000"', '"1,000"', "1,000"])
def test_a_number_that_may_mean_thousands_is_never_read_silently(read, written):
    contents = read(changed("1250", written))
    assert contents.items[0].gold == 1
    assert contents.warnings[0].endswith("is read as 1; for thousands, write 1000")


@pytest.mark.parametrize("language", ["it", "en"])
def test_files_hold_a_decimal_point_in_either_language(read, language):
    with i18n.speaking(language):
        assert b'"kg": 0.8}' in json_text.dump(write_character(read(changed("0.8", '"0,8"')).items[0]))


def test_unknown_keys_get_a_warning_and_survive(read):
    contents = read(changed('"kg"', '"Colore": [1, {"a": null}], "kg"').replace('"skills"', '"skils"'))
    written = write_character(contents.items[0])
    assert (written["items"][0]["Colore"], written["skils"]) == ([1, {"a": None}], {"blades:sword": 9})
    assert [warning.split("file.json: ")[1] for warning in contents.warnings] == [
        "items[1].Colore: unknown key, kept as it is",
        "skils: unknown key, kept as it is. Did you mean “skills”?",
    ]


def test_an_action_may_name_a_combatant_in_another_case(read):
    document = case("replay/coema-luck")
    document["actions"][0]["by"] = " DIPER"
    assert read(document).encounter().steps[0].action.by == "diper"


def test_control_characters_are_dropped_and_notes_keep_their_lines(read):
    sheet = read(
        case("characters/diper") | {"name": " Ugo\x00\x1b\n il\u202e Grosso", "notes": "a\r\n\nb\x07"}
    )
    assert (sheet.items[0].name, sheet.items[0].notes) == ("Ugo il Grosso", "a\n\nb")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "the file is empty"),
        ("ciao", "line 1, column 1: not valid JSON: a value should be here"),
        (TEXT[:-3], "the file ends too soon"),
        (changed('"version": 1,', '/* a */ "version": 1'), "line 3, column 3: not valid JSON: a comma"),
        (changed("Città", "C:\\Users"), "a backslash must be written twice"),
        ("{\\rtf1\\ansi " + TEXT, "save it as plain text"),
        ('{"name": "Ugo"}', "not a CoeMa file"),
        (changed('"version": 1', '"version": 2, "system": "new"'), "version 2 is newer"),
        (changed('"COS": 8', '"COS": 8, "COS": 9'), "characteristics.COS: given twice"),
        (changed('"COS": 8', '"COS": 8, "cos": 9'), "characteristics.cos: given twice"),
        (changed('"COS": 8', '"COS": 7.5'), "characteristics.COS: expected a whole number, found 7.5"),
        (changed('"COS": 8', '"COS": true'), "expected a number, found true"),
        (changed('"COS": 8, ', ""), "COS is missing"),
        (changed("0.8", "NaN"), "items[1].kg: expected a number"),
        (changed("short_sword", "swrod"), "no weapon called “swrod”. Did you mean “sword”?"),
        (changed("short_sword", "Spada corta"), "Did you mean “short_sword”?"),
        (changed("blades:sword", "scassinare"), "Did you mean “lockpicking”?"),
        (changed("blades:sword", "blades"), "Name the weapon too: “blades:dagger”"),
        (changed('"gold"', '"armour": {"testa": "metal"}, "gold"'), "Did you mean “head”?"),
        (changed('"gold"', '"armour": {"head": "cuoio"}, "gold"'), "Did you mean “leather”?"),
        (changed('"gold"', '"shield": "legno", "gold"'), "Did you mean “wood”?"),
    ],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(read, tmp_path, data, said):
    with pytest.raises(UserError) as raised:
        read(data)
    assert str(raised.value).startswith(str(tmp_path / "file.json"))
    assert said in str(raised.value)


def test_a_syntax_error_is_all_in_italian(read):
    with i18n.speaking("it"), pytest.raises(UserError) as raised:
        read(changed('"version": 1,', '"version": 1'))
    assert str(raised.value).endswith(
        "riga 3, colonna 3: JSON non valido: manca una virgola o una parentesi chiusa"
    )


def nested(depth):
    return changed("1250", '1250, "x": ' + "[" * (depth - 1) + "]" * (depth - 1))


def encounter(combatants=1, actions=0, do="do"):
    sheet = {"name": "Ugo", "characteristics": json.loads(TEXT)["characteristics"]}
    head = {"format": "coema.encounter", "version": 1, "actions": [{do: "round"}] * actions}
    return json.dumps(head | {"combatants": [sheet | {"id": f"u{n}"} for n in range(combatants)]})


def test_the_limits_themselves_are_allowed(read):
    assert read(nested(32)).items[0].extra
    assert read(changed("1250", "1000000")).items[0].gold == 1_000_000
    assert len(read(encounter(500)).encounter().start.combatants) == 500


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: TEXT + " " * 21_000_000, "20 MB"),
        (lambda: nested(33), "limit of 32"),
        (lambda: "[" * 1_000_000, "limit of 32"),
        (lambda: '{"a":' * 100_000, "limit of 32"),
        (lambda: "[" + "0," * 10_000_000 + "0]", "too many values"),
        (lambda: "[" + "0," * 100_000 + "0]", "too many values"),
        (lambda: encounter(501), "500 combatants"),
        (lambda: encounter(1, 100_001), "limit of 100,000 actions"),
        (lambda: encounter(1, 100_001, "DO"), "limit of 100,000 actions"),
        *(
            (lambda number=number: changed("1250", number), "±1,000,000")
            for number in ("1000001", "-1e7", "1e999", '"2.000.000"', "9" * 5000)
        ),
    ],
)
def test_what_is_beyond_a_limit_is_refused_by_name(read, make, said):
    with pytest.raises(UserError, match=said):
        read(make())


def test_a_sixth_characteristic_is_warned_of_and_kept():
    document = write_character(diper())
    document["characteristics"]["CAR"] = 3
    contents = read_documents([document], NOWHERE)
    assert contents.sheets()[0].characteristics == diper().characteristics
    assert ["characteristics.CAR" in warning for warning in contents.warnings] == [True]
    assert write_character(contents.sheets()[0]) == document


def test_an_absurd_list_on_a_sheet_is_refused_by_name():
    with pytest.raises(UserError, match="items: more than the limit of 20,000"):
        read_documents([write_character(diper()) | {"items": ["Sasso"] * 20_001}], NOWHERE)
