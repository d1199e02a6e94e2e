"""What version 0.2 stored. The fixture is never made again."""

import contextlib
import shutil
from pathlib import Path

import pytest

from coema_desktop.play import characters, pictures
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library.records import is_damaged
from tests.cli.running import coema
from tests.storage.libraries import id_of, sql

SECOND = Path(__file__).parents[1] / "fixtures" / "schema-2"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(SECOND / "library.sqlite", tmp_path / "old.sqlite"))


def assert_has_the_adventure(desk):
    scenes = store.load(desk, id_of(desk, "The silent bell")).scenes
    assert [each.name for each in scenes] == [
        "The empty belfry",
        "The ford",
        "The old mill",
        "The bell rings",
    ]
    fight = Encounter(desk, id_of(desk, "Ambush at the ford")).fight
    assert any(each.at for each in fight.combatants.values())
    assert pictures.load(desk, fight.map.picture)


def test_its_library_opens_whole(old):
    assert sql(old, "PRAGMA user_version") == [(2,)]
    with contextlib.closing(Desk(old)) as desk:
        with desk.reading() as operation:
            assert [is_damaged(operation, operation.get(row.id)) for row in desk.rows()] == [False] * 31
        assert_has_the_adventure(desk)


def test_names_are_folded_again_on_the_way_from_schema_1(tmp_path):
    first = Path(shutil.copy(SECOND.with_name("version-1") / "library.sqlite", tmp_path))
    sql(first, "UPDATE record SET search = 'łukasz' WHERE id = 1")
    with contextlib.closing(Desk(first)) as desk:
        assert [row.id for row in desk.rows(search="lukasz")] == [1]


def test_it_knows_the_file_that_it_wrote(old):
    before = sql(old, "SELECT data FROM record")
    assert coema("import", SECOND / "character.json", "--merge", "--library", old).status == 0
    assert sql(old, "SELECT data FROM record") == before


def test_its_files_import(desk):
    files = [SECOND / name for name in ("character.pdf", "encounter.json", "adventure.zip")]
    hero, *_others = transfer.import_files(desk, files).added
    assert characters.load(desk, hero.id).wounds == {"torso": 2}
    assert_has_the_adventure(desk)
