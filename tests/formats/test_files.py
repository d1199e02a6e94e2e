import os
import sys

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.files import safe_file_name, write_atomically


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../Ugo: il/Grosso?", "Ugo il Grosso.json"),
        ('<b>Ugo & "C"</b>', "b Ugo & C b.json"),
        ("Łucja Ж. Ωμέγα", "Łucja Ж. Ωμέγα.json"),
        ("CON", "_CON.json"),
        ("nul .txt", "_nul .txt.json"),
        ("-rf\x00\n.", "rf.json"),
        ("...", "CoeMa.json"),
    ],
)
def test_a_suggested_name_is_safe_on_every_system(name, safe):
    assert safe_file_name(name, ".json") == safe


def test_a_long_name_fits_in_255_bytes():
    assert len(safe_file_name("🐉" * 300, ".sqlite").encode()) <= 255


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "ugo.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match=r"ugo\.json: cannot be written: the disk is full"):
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges there")
def test_a_link_and_a_files_permissions_are_kept(tmp_path):
    (path := tmp_path / "ugo.json").touch(0o600)
    (link := tmp_path / "link.json").symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o600)
