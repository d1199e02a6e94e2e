"""What Windows' shells leave to the program."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.files import write_atomically
from tests.cli.running import coema
from tests.table import CASES


def test_wildcards_are_expanded_and_one_that_matches_nothing_is_named(tmp_path):
    ran = coema("check", CASES / "characters" / "*.json")
    assert (ran.status, ran.out.count("\n")) == (0, 3)
    assert "*.json" in coema("check", tmp_path / "*.json").err


def test_redirected_output_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "coema_desktop", "replay", CASES / "replay" / "coema-book-keep.json"]
    legacy = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    legacy.pop("PYTHONIOENCODING", None)
    assert "→" in subprocess.check_output(command, env=legacy, cwd=CASES.parents[1]).decode("utf-8")


def test_a_file_that_a_viewer_holds_is_said_to_be_open(tmp_path, monkeypatch):
    def held(draft, target):
        error = PermissionError(13, "Access is denied", str(draft), None, str(target))
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(UserError, match="open in another program"):
        write_atomically(tmp_path / "sheet.pdf", b"%PDF")
