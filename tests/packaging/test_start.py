import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from launcher import SetupError, qt_libraries, start
from launcher.environment import Environment

TESTS = str(start.ROOT / "tests")


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What the launcher runs, on a machine without Qt's libraries."""

    def refuse(platform):
        raise SetupError("no libEGL")

    run = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Environment, "prepare", lambda self, tools: None)
    monkeypatch.setattr(qt_libraries, "require", refuse)
    monkeypatch.setattr(start, "_hand_over", lambda command: run.append(command) or 7)
    return run


@pytest.mark.parametrize("line", ["list --json", "check ugo.json", "--lang it list", "--help", "--version"])
def test_commands_run_without_qt_in_the_callers_folder(commands, tmp_path, line):
    assert start.main(line.split()) == 7
    assert commands[0][1:] == ["-P", "-m", "coema_desktop", *line.split()]
    assert Path.cwd().samefile(tmp_path)


@pytest.mark.parametrize("line", ["", "ugo.json", "--lang it", "--library x.sqlite ugo.json", "--test"])
def test_the_window_and_the_tests_need_qt(commands, capsys, line):
    Path("ugo.json").touch()
    assert start.main(line.split()) == 1
    assert capsys.readouterr().err == "no libEGL\n"
    assert not commands


@pytest.mark.parametrize(
    ("given", "added"),
    [
        ("", [TESTS, "-n", "auto"]),
        ("-x --ignore tests/ui", [TESTS, "-n", "auto"]),
        ("--junitxml report.xml", [TESTS, "-n", "auto"]),
        ("-k tests", [TESTS]),
        ("tests/rules -q", []),
        ("tests/test_i18n.py::test_one", []),
    ],
)
def test_only_a_full_run_takes_every_core(monkeypatch, given, added):
    monkeypatch.chdir(start.ROOT)
    assert start.pytest_arguments(given.split()) == added + given.split()


def test_an_old_python_is_told_what_it_needs(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(str(start.ROOT / "packaging" / "run.py"))


@pytest.mark.parametrize("script", ["build_bundle", "build_installer", "smoke_test"])
def test_the_build_scripts_start_with_nothing_installed(script, tmp_path):
    command = [sys.executable, "-S", "-E", start.ROOT / "packaging" / f"{script}.py", "--help"]
    assert b"usage" in subprocess.check_output(command, cwd=tmp_path)
