import json
import shutil

import pytest

from tests.cli.running import coema
from tests.rolemaster_files import CRITICAL, WEAPON, as_csv
from tests.table import CASES


@pytest.fixture
def run(tmp_path):
    return lambda *arguments: coema("--library", tmp_path / "library.sqlite", *arguments)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "tables"
    (folder / "critical").mkdir(parents=True)
    (folder / "sword.csv").write_text(as_csv(WEAPON), encoding="utf-8", newline="")
    (folder / "critical" / "slash.csv").write_text(as_csv(CRITICAL), encoding="utf-8", newline="")
    (folder / "index.json").write_text('["sword"]')
    return folder


def duel(tmp_path, **weapon):
    def side(id, ob):
        return {"id": id, "name": id, "side": id, "hp": 60, "attacks": [{"name": "Spada", "ob": ob} | weapon]}

    fight = {
        "format": "coema.encounter",
        "system": "rolemaster",
        "combatants": [side("party", 90), side("foes", 20)],
    }
    (tmp_path / "duel.json").write_text(json.dumps(fight | {"version": 1}))
    return tmp_path / "duel.json"


def test_a_folder_is_imported_once(run, folder):
    ran = run("import", folder)
    assert (ran.status, ran.out.splitlines()) == (
        0,
        ["Imported the table Taglio", "Imported the table Spada"],
    )
    assert "index.json" in ran.err
    assert run("import", folder).out.count("Skipped") == 2


def test_tables_come_along_with_other_files(run):
    ran = run("import", CASES / "faults" / "critical-with-id.json", CASES / "characters" / "diper.json")
    assert (ran.status, ran.out.count("Imported")) == (0, 2)


def test_two_criticals_of_one_name_are_both_kept(run, folder):
    shutil.copy(folder / "critical" / "slash.csv", folder / "critical" / "superlarge.csv")
    assert "Imported the table superlarge" in run("import", folder).out


def test_a_bad_row_is_named_and_left_out_only_on_request(run, folder):
    (folder / "sword.csv").write_text(as_csv([*WEAPON, ["01-mar", *"1" * 20]]), newline="")
    ran = run("import", folder)
    assert (ran.status, "sword.csv: Row 6" in ran.err, "Spada" in ran.out) == (2, True, False)
    ran = run("import", folder / "sword.csv", "--leave-out-bad-rows")
    assert (ran.status, "Row 6" in ran.err, ran.out) == (0, True, "Imported the table Spada\n")


def test_the_forecast_names_the_missing_tables_and_then_plays(run, folder, tmp_path):
    forecast = "forecast", duel(tmp_path), "--runs", 40, "--workers", 1, "--json"
    assert "lacks these tables: Spada" in run(*forecast).err
    run("import", folder / "sword.csv")
    assert "criticals (Slash)" in run(*forecast).err
    run("import", folder)
    assert run(*forecast).json()["wins"]["party"] > 0.8


def test_the_forecast_closes_a_distance_on_the_practice_tables(run, tmp_path):
    ran = run(
        "forecast",
        duel(tmp_path, table="practice"),
        "--runs",
        20,
        "--tactics",
        "table",
        "--distance",
        40,
        "--json",
    )
    assert (ran.json()["draws"], min(map(int, ran.json()["lengths"])) > 1) == (0, True)
