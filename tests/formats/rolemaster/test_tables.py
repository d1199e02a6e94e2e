"""Every table here is invented."""

import json

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.rolemaster.effects import read_effects
from coema_desktop.formats.rolemaster.tables import read_table
from coema_desktop.rules.rolemaster.tables import Critical
from tests.rolemaster_files import CRITICAL, WEAPON, as_csv


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(tmp_path / name)

    return read


SAVINGS = {
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "a title row": lambda rows: as_csv([["Tabelle di casa", "", ""], [], *rows], ";"),
    "empty rows": lambda rows: as_csv([line for row in rows for line in (row, [""] * len(row), [])]),
    "an empty first column": lambda rows: as_csv([["", *row, ""] for row in rows]),
    "Excel's hint": lambda rows: "sep=;\r\n" + as_csv(rows, ";"),
    "a byte order mark": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "UTF-16": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "Windows-1252": lambda rows: as_csv(rows, ";").encode("cp1252"),
    "columns the other way": lambda rows: as_csv([[row[0], *row[:0:-1]] for row in rows]),
    "rows the other way": lambda rows: as_csv([rows[0], *rows[:0:-1]]),
    "a repeated header": lambda rows: as_csv([*rows[:2], rows[0], *rows[2:]]),
    "ranges kept as text": lambda rows: as_csv([rows[0], *([f'="{row[0]}"', *row[1:]] for row in rows[1:])]),
}


def test_a_weapon(read):
    table, remarks = read(as_csv(WEAPON))
    cells = [str(table.cell(*place)) for place in ((150, 1), (87, 1), (87, 20), (60, 7), (-5, 7))]
    assert (table.name, cells, remarks) == ("Spada", ["30ES", "12BS", "4", "-", "-"], [])


def test_a_critical(read):
    table, remarks = read(as_csv(CRITICAL))
    assert (table.type, remarks) == ("S", [])
    assert table.result(73, "B") == Critical(
        text="Più giù, sulla coscia.", hits=6, stunned=3, no_parry=1, penalty=40
    )


@pytest.mark.parametrize("saved", SAVINGS)
@pytest.mark.parametrize("rows", [WEAPON, CRITICAL], ids=["weapon", "critical"])
def test_a_table_reads_the_same_however_a_spreadsheet_saved_it(read, rows, saved):
    assert read(SAVINGS[saved](rows)) == read(as_csv(rows))


def test_foundrys_weapon(read):
    rows = [dict(zip(["Result", *WEAPON[0][1:]], row, strict=True)) for row in WEAPON[1:]]
    assert read(json.dumps({"rows": rows}), "Spada.json") == read(as_csv(WEAPON))


def test_foundrys_critical(read):
    metadata = {"HP": 6, "HPR": 2, "STUN": {"ROUNDS": 3}, "NP": 1, "P": {"ROUNDS": 2, "VALUE": -10}}
    metadata |= {"PE": {"VALUE": -40}, "BONUS": {"ROUNDS": 2, "VALUE": 15}}
    row = {"lower": 1, "upper": 100} | {c: {"text": "Ahi", "metadata": metadata} for c in "ABCDE"}
    table, remarks = read(json.dumps({"rows": [row]}), "krush.json")
    effects = {"hits": 6, "bleeding": 2, "stunned": 3, "no_parry": 1, "must_parry": 2, "parry_penalty": 10}
    assert table.result(50, "C") == Critical(text="Ahi", penalty=40, bonus=15, bonus_rounds=2, **effects)
    assert (table.type, remarks) == ("K", [])


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (["151", "12ZZ", *"1" * 19], "Row 6: column 20: “12ZZ” is not a cell"),
        (["01-mar", *"1" * 20], "took for a date"),
        (["87", *"1" * 20], "in an earlier row too"),
        (["151", "1"], "is missing"),
        (["151", *"1" * 21], "more cells than the header"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_read(read, row, complaint):
    file = read(as_csv([*WEAPON, row]))
    assert complaint in str(*file.errors)
    assert file.table == read(as_csv(WEAPON)).table


def test_a_gap_is_reported(read):
    assert "No row has 80–99" in str(*read(as_csv([row for row in WEAPON if row[0] != "80-99"])).remarks)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no header"),
        ("a,b\n1,2", "no header"),
        (b"PK\x03\x04", "save the table as CSV"),
        ('{"a": 1}', "“rows”"),
    ],
)
def test_what_is_no_table(read, content, complaint):
    with pytest.raises(UserError, match=complaint):
        read(content)


@pytest.mark.parametrize(
    ("cell", "effects"),
    [
        ("+3H", {"hits": 3}),
        ("+5H - 2∑ - ∏ - 3∫", {"hits": 5, "stunned": 2, "no_parry": 1, "bleeding": 3}),
        ("2 must parry (−20)", {"must_parry": 2, "parry_penalty": 20}),
        ("3 (-25), (+10)", {"penalty": 25, "penalty_rounds": 3, "bonus": 10}),
        ("2 round stordito; 1 sanguinamento", {"stunned": 2, "bleeding": 1}),
        ("The foe is stunned", {"text": "The foe is stunned"}),
    ],
)
def test_effects_in_a_cell(cell, effects):
    assert read_effects(cell) == (Critical(**effects), False)


def test_an_effect_buried_in_prose_is_doubted():
    assert read_effects("He takes +4 hits if he has no helm") == (
        Critical(text="He takes +4 hits if he has no helm"),
        True,
    )
