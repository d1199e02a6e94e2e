"""The shapes that owners' tables come in. Every table here is invented."""

import json

import pytest

from coema_desktop.formats.rolemaster.effects import read_effects
from coema_desktop.formats.rolemaster.tables import read_table
from coema_desktop.rules.rolemaster.tables import Critical, Effects
from tests.table import CASES

FAULTS = CASES / "faults"


@pytest.fixture
def read(tmp_path):
    def read(document):
        (tmp_path / "slash.json").write_text(json.dumps(document))
        return read_table(tmp_path / "slash.json")

    return read


def critical_row(*metadata, lower=1, upper=100, columns="ABCDE"):
    return {"lower": lower, "upper": upper} | {c: {"text": "Ahi", "metadata": metadata} for c in columns}


def weapon_row(result, cell):
    return {"Result": result} | {str(n + 1): cell for n in range(20)}


def test_keys_that_are_not_used_are_not_judged():
    table, remarks = read_table(FAULTS / "critical-with-id.json")
    assert (table.type, table.result(50, "A").hits, remarks) == ("S", 1, [])


@pytest.mark.parametrize(("name", "cell"), [("weapon-severity-only", "9C"), ("weapon-severity-f", "21FP")])
def test_the_top_rows_are_read(name, cell):
    table, remarks = read_table(FAULTS / f"{name}.csv")
    assert (str(table.cell(150, 1)), remarks) == (cell, [])


def test_effects_are_read_as_written():
    table, remarks = read_table(FAULTS / "critical-effects.json")
    a, b, c = (table.result(50, column) for column in "ABC")
    assert (a.bonus, c.stunned, c.penalty, remarks) == (-30, 1, 30, [])
    assert b.alternatives == (
        Effects(text="With greaves", hits=1),
        Effects(text="Without greaves", hits=9, stunned=2),
    )


def test_words_stay_apart_over_a_line_break():
    table, _remarks = read_table(FAULTS / "critical-line-break.csv")
    assert table.result(1, "A") == Critical(text="Un graffio. Cade a terra", hits=1)


@pytest.mark.parametrize(
    ("metadata", "effects"),
    [
        ([{"DEAD": {"ROUNDS": 0}}], {"dead": True}),
        ([{"DEAD": {"ROUNDS": 6}}], {"dies_in": 6}),
        ([{"HP": "12"}, {"NP": "1"}], {"hits": 12, "no_parry": 1}),
    ],
)
def test_deaths_and_results_in_pieces(read, metadata, effects):
    table, remarks = read({"rows": [critical_row(*metadata)]})
    assert (table.result(1, "A"), remarks) == (Critical(text="Ahi", **effects), [])


def test_missing_columns_and_overlaps_lose_no_row(read):
    file = read(
        {"rows": [critical_row(upper=60, columns="AB"), critical_row(lower=60, upper=999, columns="AB")]}
    )
    assert ([(row.low, row.high) for row in file.table.rows], file.errors) == ([(1, 60), (61, 999)], [])


def test_unmodified_rows_and_the_tables_own_type(read):
    rows = [weapon_row("01-150", "3A"), weapon_row("100-100", "40E")]
    table, remarks = read({"um": ["100-100"], "critical_severity": {"default": "heat"}, "rows": rows})
    assert (table.type, table.cell(100, 1).hits, table.cell(150, 1, 100).hits, remarks) == ("H", 3, 40, [])


@pytest.mark.parametrize(
    ("cell", "fate", "doubted"),
    [
        ("Al cuore. +9H, morto", (False, True, 0), False),
        ("A cut artery. Dies in 3 rounds.", (False, False, 3), False),
        ("Knocked out, +2H", (True, False, 0), False),
        ("If he has no helm, dead", (False, False, 0), True),
    ],
)
def test_a_cell_can_fell_or_kill(cell, fate, doubted):
    critical, doubt = read_effects(cell)
    assert ((critical.down, critical.dead, critical.dies_in), doubt) == (fate, doubted)
