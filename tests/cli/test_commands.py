import json
import os
import subprocess
import sys

import pytest

from coema_desktop.cli.main import main
from coema_desktop.storage import backups
from tests.cli.running import coema
from tests.storage.libraries import case, saved
from tests.table import CASES

DIPER, LUCK = CASES / "characters" / "diper.json", CASES / "replay" / "coema-luck.json"
REPLAYS = sorted(CASES.glob("replay/*.expected.json"))


def listed():
    return [(entry["type"], entry["name"]) for entry in coema("list", "--json").json()]


def export(tmp_path, entry, *options):
    assert coema("export", entry, "-o", tmp_path / "out.json", *options).status == 0
    return json.loads((tmp_path / "out.json").read_bytes().decode("utf-8"))


def cut_to(expected, found):
    """Objects may carry more keys than a case lists."""
    if isinstance(expected, dict):
        return {key: cut_to(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list) and len(expected) == len(found):
        return list(map(cut_to, expected, found))
    return found


@pytest.mark.parametrize("answer", REPLAYS, ids=lambda path: path.name)
def test_replay_gives_each_cases_results_and_explains_it_in_both_languages(answer):
    file, expected = str(answer).replace(".expected", ""), json.loads(answer.read_text(encoding="utf-8"))
    ran = coema("replay", file, "--json")
    assert (ran.status, ran.err) == (0, "")
    assert cut_to(expected, ran.json()) == expected
    english, italian = (coema("replay", file, "--lang", language).out for language in ("en", "it"))
    assert f"{len(expected['results']):>4}. " in english != italian


def test_replay_runs_the_rest_after_a_bad_file(tmp_path):
    document = case("replay/coema-luck")
    document["actions"][1]["dice"] = []
    ran = coema("replay", "--json", saved(tmp_path, document), DIPER, LUCK)
    first, second, third = map(json.loads, ran.out.splitlines())
    assert ran.status == 2
    assert "file.json: action 2: " in first["error"]
    assert "an encounter is needed" in second["error"]
    assert len(third["results"]) == 3


def test_replay_warns_where_a_recorded_result_differs(tmp_path):
    document = case("replay/coema-luck")
    document["actions"][0]["result"] = {"outcome": "success", "damage": 7}
    ran = coema("replay", "--json", saved(tmp_path, document))
    assert (ran.status, ran.json()["results"][0]["damage"]) == (0, 2)
    assert "action 1: recorded as Success (7), but the rules give Success (2)" in ran.err


@pytest.mark.parametrize("file", sorted(CASES.glob("characters/**/*.json")), ids=lambda path: path.name)
def test_check_fails_just_the_illegal_characters_and_all_can_be_imported(file):
    illegal = file.parent.name == "illegal"
    checked, imported = coema("check", file), coema("import", file)
    assert (checked.status, "follows the creation rules" in checked.out) == (int(illegal), not illegal)
    assert (imported.status, "warning" in imported.err) == (0, illegal)


def test_import_is_all_or_nothing(tmp_path):
    document = case("replay/coema-luck")
    document["actions"][2]["by"] = "nobody"
    ran = coema("import", DIPER, saved(tmp_path, document))
    assert (ran.status, ran.out, listed()) == (2, "", [])
    assert "file.json: action 3" in ran.err


def test_a_known_uid_is_skipped_unless_updated_and_an_update_keeps_the_luck(tmp_path):
    coema("import", saved(tmp_path, case("characters/diper") | {"luck": 3}))
    players = export(tmp_path, "sir diper", "--player")
    assert "luck" not in players
    file = saved(tmp_path, players | {"gold": 99})
    assert "Skipped SiR Diper" in coema("import", file).out
    assert export(tmp_path, 1)["gold"] != 99
    assert "Updated SiR Diper" in coema("import", "--update", file).out
    assert export(tmp_path, 1) == players | {"gold": 99, "luck": 3}
    assert listed() == [("character", "SiR Diper")]
    assert [each.reason for each in backups.backups_of(tmp_path / "library.sqlite")] == ["update"]


def test_house_rules_are_imported(tmp_path):
    def house(group):
        skills = [{"name": "Nuoto", "group": group}]
        return saved(tmp_path, {"format": "coema.house", "version": 1, "skills": skills})

    assert "Imported" in coema("import", house("COS+VOL")).out
    assert "Skipped Nuoto" in coema("import", house("FOR+PRO")).out
    assert "Updated" in coema("import", "--update", house("FOR+PRO")).out
    assert "can only be imported" in coema("check", house("FOR+PRO")).err


def test_the_whole_library_moves(tmp_path):
    coema("import", DIPER, LUCK)
    assert coema("export", "--all", "-o", tmp_path / "all.sqlite").status == 0
    elsewhere = ("--library", tmp_path / "laptop.sqlite")
    assert coema("import", tmp_path / "all.sqlite", *elsewhere).status == 0
    assert coema("list", *elsewhere) == coema("list")


def test_a_missing_library_that_had_backups_is_mentioned(tmp_path):
    coema("import", DIPER)
    backups.take(path := tmp_path / "library.sqlite", "manual")
    path.unlink()
    assert "Its backups are in" in coema("list").err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("export Ugo -o out.json", "Nothing in the library has the id or name “Ugo”"),
        ("export Doppio -o out.json", "use one of the ids 1, 2"),
        ("export 1 -o library.sqlite", "is the library itself"),
        ("export --all -o library.sqlite", "is the library itself"),
        ("export 1 -o no/out.json", "cannot be written: no such file or folder"),
        ("export 1 -o .", "cannot be written"),
        ("export -o out.json", "Name one entry"),
        ("export 1", "required: -o/--output"),
        ("export 1 --lang it", "mancano questi argomenti: -o/--output"),
        ("list --lang fr", "invalid choice"),
        ("list --library file.json", "not a CoeMa library"),
        ("check none.json", "none.json: cannot be read: no such file or folder"),
        ("lsit", "“lsit” is neither a command nor a file"),
    ],
)
def test_what_is_unusable_is_one_plain_line_and_exit_2(tmp_path, monkeypatch, arguments, said):
    monkeypatch.chdir(tmp_path)
    coema("import", *[saved(tmp_path, case("characters/diper") | {"name": "Doppio"})] * 2)
    ran = coema(*arguments.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert said in ran.err
    assert len(listed()) == 2


def test_help_is_in_the_users_language(capsys):
    with pytest.raises(SystemExit):
        main(["export", "--help", "--lang", "it"])
    assert capsys.readouterr().out.startswith("uso: coema export [-h]")


def test_it_copes_without_a_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(["check", str(file)]) for file in (DIPER, "none.json")] == [0, 2]


def test_without_a_console_a_bad_file_is_left_for_the_window_to_report(monkeypatch):
    opened = []
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(
        "coema_desktop.ui.application.run_application", lambda *given: opened.append(given) or 0
    )
    assert main(["none.json"]) == 0
    assert opened[0][1].name == "none.json"


def test_each_command_loads_only_what_it_needs():
    script = """
import sys
from coema_desktop.cli.main import main

def loaded():
    heavy = {"PySide6", "sqlalchemy", "alembic", "reportlab", "pypdf"}
    print(*heavy & set(sys.modules), file=sys.stderr)

main(["check", sys.argv[1]]), main(["replay", sys.argv[2]]), loaded()
main(["import", *sys.argv[1:]]), main(["list"]), loaded()
"""
    old_console = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = subprocess.run([sys.executable, "-c", script, DIPER, LUCK], capture_output=True, env=old_console)
    assert ran.stderr.decode().splitlines() == ["", "sqlalchemy"]
