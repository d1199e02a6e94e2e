import contextlib
import shutil
from pathlib import Path

import pytest
import sqlalchemy

from coema_desktop.play import characters, parties
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library.records import is_damaged
from coema_desktop.play.rolemaster import shelf
from coema_desktop.storage import backups, migrations
from tests.cli.running import coema
from tests.storage.libraries import contents, id_of, names, sql

FIRST = Path(__file__).parents[1] / "fixtures" / "version-1"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(FIRST / "library.sqlite", tmp_path / "old.sqlite"))


def add_colour(operations):
    with operations.batch_alter_table("record", recreate="always") as table:
        table.add_column(sqlalchemy.Column("colour", sqlalchemy.String, server_default="red"))


def test_the_first_versions_library_still_opens_and_its_fight_goes_on(old):
    with contextlib.closing(Desk(old)) as desk:
        with desk.reading() as operation:
            assert not any(is_damaged(operation, operation.get(row.id)) for row in desk.rows())
        hero = id_of(desk, "SiR Diper")
        assert (characters.load(desk, hero).wounds, characters.load(desk, hero).luck) == ({"torso": 2}, 3)
        assert hero in parties.load(desk, id_of(desk, "La compagnia")).members
        Encounter(desk, id_of(desk, "Il corridoio")).undo()
        assert characters.load(desk, hero).wounds == {}


def test_it_still_has_the_other_rule_sets_and_the_owners_tables(old):
    with contextlib.closing(Desk(old)) as desk:
        lengths = {
            name: len(Encounter(desk, id_of(desk, name)).log()) for name in ("Duello", "La tana", "La torre")
        }
        assert lengths == {"Duello": 13, "La tana": 10, "La torre": 13}
        assert characters.load(desk, id_of(desk, "Ruggero")).abilities["protector"] == 1
        assert shelf.own_tables(desk).criticals[0].result(73, "B").stunned == 3


def test_migrating_it_gives_the_schema_of_a_new_library(old, desk):
    Desk(old).close()

    def schema(path):
        parts = sql(path, "SELECT type, name FROM sqlite_master ORDER BY name")
        return [
            (name, [row[1:] for row in sql(path, f"PRAGMA {type}_info('{name}')")]) for type, name in parts
        ]

    assert schema(old) == schema(desk.library.path)


@pytest.mark.parametrize("name", ["character.json", "character.pdf"])
def test_the_first_versions_character_files_still_import(desk, name):
    (record,) = transfer.import_files(desk, [FIRST / name]).added
    sheet = characters.load(desk, record.id)
    assert (sheet.name, sheet.wounds, sheet.rank("blades:sword").total) == ("SiR Diper", {"torso": 2}, 10)
    assert sheet.luck == (3 if name.endswith("json") else 0)


def test_the_first_versions_encounter_file_still_imports_and_replays(desk):
    report = transfer.import_files(desk, [FIRST / "encounter.json"])
    assert report.warnings == []
    assert len(Encounter(desk, report.added[0].id).log()) == 3
    assert coema("replay", FIRST / "encounter.json")[::2] == (0, "")


def test_a_due_step_runs_once_after_a_backup_and_keeps_every_row(old, monkeypatch):
    before, version = contents(old), migrations.schema_version()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_colour])
    for _opening in range(2):
        with contextlib.closing(Desk(old)) as desk, desk.library.reading() as session:
            assert session.connection().exec_driver_sql("PRAGMA foreign_keys").scalar_one() == 1
    assert contents(old) == before
    assert sql(old, "SELECT DISTINCT colour FROM record") == [("red",)]
    assert sql(old, "PRAGMA user_version") == [(version + 1,)]
    (backup,) = backups.backups_of(old)
    assert (backup.reason, sql(backup.path, "PRAGMA user_version")) == ("migration", [(1,)])


def test_a_step_that_fails_leaves_the_old_version_whole(old, monkeypatch):
    before = old.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_colour, lambda _operations: 1 / 0])
    with pytest.raises(ZeroDivisionError):
        Desk(old)
    assert old.read_bytes() == before


def test_importing_an_older_library_migrates_only_a_copy(old, tmp_path, monkeypatch):
    before = old.read_bytes()
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, add_colour])
    with contextlib.closing(Desk(tmp_path / "new.sqlite")) as desk:
        transfer.import_files(desk, [old])
        assert "SiR Diper" in names(desk)
    assert old.read_bytes() == before
