import contextlib
import os
import sqlite3
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.storage import backups, sqlite
from coema_desktop.storage.faults import Fault, LibraryError
from tests.storage.libraries import contents, furnish, names, sql, wreck
from tests.table import diper, guard

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions and locks")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.02)


def refused(path):
    before = path.read_bytes()
    with pytest.raises(LibraryError) as raised, contextlib.closing(Desk(path)) as desk:
        desk.rows()
    assert path.read_bytes() == before
    assert str(path) in str(raised.value)
    return raised.value.fault


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (path := tmp_path / "thesis.docx").write_bytes(b"PK\3\4" + b"chapter one " * 500)
    assert refused(path) is Fault.UNREADABLE


def test_another_programs_database_is_left_alone(tmp_path):
    sql(path := tmp_path / "mail.sqlite", "CREATE TABLE record (subject)")
    assert refused(path) is Fault.FOREIGN


def test_a_newer_schema_is_left_alone(desk):
    sql(desk.library.path, "PRAGMA user_version = 99")
    assert refused(desk.library.path) is Fault.NEWER


@pytest.mark.parametrize("harm", [wreck, lambda path: sql(path, "DROP TABLE record")])
def test_a_damaged_library_is_left_alone(desk, harm):
    furnish(desk)
    harm(desk.library.path)
    assert refused(desk.library.path) is Fault.DAMAGED


def test_a_folder_in_the_librarys_place(tmp_path):
    with pytest.raises(LibraryError, match="cannot be opened"):
        Desk(tmp_path)


def test_a_missing_library_and_its_folder_are_created(tmp_path):
    with contextlib.closing(Desk(tmp_path / "new" / "città #%.sqlite")) as desk:
        assert desk.rows() == []


def test_a_full_disk_refuses_the_operation_and_the_next_one_works(desk):
    hero, *_ = furnish(desk)
    before, label = contents(desk.library.path), desk.undo_label

    def allow(pages):
        with desk.library.reading() as session:
            session.connection().exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    allow(1)
    with pytest.raises(UserError, match="the disk is full"):
        characters.edit(desk, hero, lambda sheet: replace(sheet, notes="x" * 100_000))
    assert (contents(desk.library.path), desk.undo_label) == (before, label)
    allow(100_000)
    characters.edit(desk, hero, lambda sheet: replace(sheet, notes="x" * 100_000))
    assert len(characters.load(desk, hero).notes) == 100_000


@posix_only
def test_the_system_refusing_a_write_at_any_size_loses_nothing(desk, tmp_path):
    furnish(desk)
    before = contents(desk.library.path)
    script = """
import resource, sys
from pathlib import Path
from coema_desktop.errors import UserError
from coema_desktop.formats.files import write_atomically
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.storage import backups
from tests.table import guard

desk, sheet = Desk(path := Path(sys.argv[1])), guard(notes="x" * 200_000)
tasks = (
    lambda: characters.create(desk, sheet),
    lambda: write_atomically(path.with_name("old.json"), b"x" * 200_000),
    lambda: backups.take(path, "manual"),
)
for size in range(0, path.stat().st_size, 3000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    for task in tasks:
        try:
            task()
            print("it went through")
        except UserError as error:
            print(error)
"""
    (tmp_path / "old.json").write_text("as it was")
    command = [sys.executable, "-c", script, desk.library.path]
    said = subprocess.run(command, capture_output=True, text=True, check=True, cwd=Path(__file__).parents[2])
    lines = said.stdout.splitlines()
    assert len(lines) > 20
    assert all("the disk is full" in line for line in lines), said.stdout
    assert contents(desk.library.path) == before
    assert (tmp_path / "old.json").read_text() == "as it was"
    assert backups.backups_of(desk.library.path) == []
    assert list(tmp_path.rglob(".coema-*")) == []


@contextlib.contextmanager
def ordinary_user():
    """Permissions do not bind root."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


@posix_only
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_library_can_be_read_and_says_why_it_cannot_be_written(folder_mode, file_mode):
    with tempfile.TemporaryDirectory() as folder:
        path, sheet = Path(folder, "library.sqlite"), guard()
        with contextlib.closing(Desk(path)) as desk:
            characters.create(desk, diper())
        before = path.read_bytes()
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with ordinary_user(), contextlib.closing(Desk(path)) as desk:
            with pytest.raises(UserError, match="read-only"):
                characters.create(desk, sheet)
            assert names(desk) == ["SiR Diper"]
        assert path.read_bytes() == before


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM record"])
def test_a_locked_library_says_so_and_recovers(desk, lock):
    with contextlib.closing(sqlite3.connect(desk.library.path, isolation_level=None)) as other:
        other.executescript(lock)
        with pytest.raises(UserError, match="locked"):
            characters.create(desk, guard())
        desk.catch_up()
    characters.create(desk, diper())
    assert names(desk) == ["SiR Diper"]


@posix_only
@pytest.mark.parametrize("replaced", [False, True])
def test_a_library_that_vanishes_while_open_refuses_writes_and_is_put_back(desk, replaced):
    furnish(desk)
    path, before = desk.library.path, contents(desk.library.path)
    path.unlink()
    if replaced:
        path.write_text("from another computer")
    with pytest.raises(UserError, match="moved, replaced or deleted"):
        characters.create(desk, guard())
    desk.library.put_back()
    assert contents(path) == before
    aside = [each.read_text() for each in path.parent.glob("library-replaced-*")]
    assert aside == ["from another computer"] * replaced
    characters.create(desk, guard())
    assert sql(path, "SELECT count(*) FROM record WHERE name = 'Guardia' AND place = 'live'") == [(1,)]
