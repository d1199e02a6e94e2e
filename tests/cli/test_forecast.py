import json
import subprocess
import sys

import pytest

from coema_desktop.cli.main import main
from coema_desktop.rules.forecast.tactics import Tactics
from tests.forecasts import FOUR_A_SIDE, four_a_side, tally_of
from tests.table import CASES


def test_the_command_gives_what_its_seed_and_tactics_give():
    options = ["--runs", "41", "--seed", "-3", "--distance", "15", "--speed", "5", "--flee", "hurt", "--json"]
    command = [sys.executable, "-m", "coema_desktop", "forecast", str(FOUR_A_SIDE), *options]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=CASES.parent.parent)
    report, fight = json.loads(done.stdout), four_a_side()
    tally = tally_of(fight, Tactics("best", 15, 5, "hurt"), 41, seed=-3)
    assert done.stderr == ""
    assert (report["runs"], report["draws"], report["rounds"]) == (41, 0, tally.mean_rounds)
    assert report["wins"] == {side: tally.win(side) for side in ("party", "foes")}
    assert report["deaths"] == {id: tally.death(id) for id in fight.combatants}


def test_a_terminal_sees_progress_and_then_the_verdict(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["forecast", str(FOUR_A_SIDE), "--runs", "200", "--tactics", "PLAIN", "--workers", "1"]) == 0
    out, err = capsys.readouterr()
    assert "\r  5%  10 simulations" in err
    assert err.endswith(" \r")
    assert all(words in out for words in ("200 simulations", "Party", "±", "Brunilde"))


@pytest.mark.parametrize(
    "option",
    [
        ("--runs", "0"),
        ("--runs", "1e99"),
        ("--runs", "2000000"),
        ("--seed", "x"),
        ("--tactics", "wild"),
        ("--speed", "0"),
    ],
)
def test_a_bad_option_is_refused_by_name(option, capsys):
    assert main(["forecast", str(FOUR_A_SIDE), *option]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert option[0] in err
    assert option[1] in err


def test_a_fight_with_nobody_in_it_is_refused(tmp_path, capsys):
    path = tmp_path / "empty.json"
    path.write_text('{"format": "coema.encounter", "version": 1, "combatants": []}')
    assert main(["forecast", str(path)]) == 2
    assert "nobody" in capsys.readouterr().err


def test_table_tactics_take_a_distance_and_warn_of_what_they_ignore(capsys):
    options = ["--tactics", "table", "--runs", "10", "--distance", "30", "--workers", "1", "--json"]
    assert main(["forecast", str(FOUR_A_SIDE), *options]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["rounds"], err) == (
        tally_of(four_a_side(), Tactics("table", 30), 10).mean_rounds,
        "",
    )
    assert main(["forecast", str(FOUR_A_SIDE), *options, "--spread"]) == 0
    assert "table tactics ignore" in capsys.readouterr().err
