import contextlib
import json
import os
import zipfile
from datetime import UTC, datetime

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats import zipped
from coema_desktop.formats.documents import write_character
from coema_desktop.picture_ids import id_of
from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import restoring
from coema_desktop.storage import backups
from tests.cli.running import coema
from tests.pictures import noise
from tests.storage.libraries import saved, sql
from tests.table import guard

MAP = noise((400, 300))
ID = id_of(MAP)


def ambush(id=ID):
    fighters = [write_character(guard()) | {"id": side, "side": side} for side in ("party", "foes")]
    head = {"format": "coema.encounter", "version": 1, "name": "Agguato"}
    return head | {"combatants": fighters, "map": {"picture": id}}


@pytest.fixture
def mapped(desk, tmp_path):
    pictures.add(desk, MAP)
    return transfer.import_files(desk, [saved(tmp_path, ambush())]).added[0].id


@pytest.fixture
def other(tmp_path):
    with contextlib.closing(Desk(tmp_path / "elsewhere" / "library.sqlite")) as desk:
        yield desk


def packed(folder, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(folder / "packed.zip", "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, json.dumps(data) if isinstance(data, dict) else data)
    return folder / "packed.zip"


def test_a_picture_is_stored_once_and_no_backup_copies_it(desk, mapped, tmp_path):
    assert pictures.add(desk, MAP) == (ID, 400, 300, "", False, None)
    backups.take(desk.library.path, "manual")
    holders = [path for path in tmp_path.rglob("*") if path.is_file() and MAP[5000:5040] in path.read_bytes()]
    assert holders == [desk.library.pictures / ID]


def test_a_lost_library_comes_back_with_its_pictures(desk, mapped):
    path = desk.library.path
    backups.take(path, "manual")
    desk.close()
    path.unlink()
    backups.start_from(path, backups.last_good(path))
    with contextlib.closing(Desk(path)) as again:
        assert (again.library.pictures_in_use(), pictures.load(again, ID)) == ({ID}, MAP)


@pytest.mark.parametrize(
    "bring", [lambda desk, path: transfer.import_files(desk, [path]), restoring.restore_all]
)
@pytest.mark.parametrize("source", ["export", "backup"])
def test_pictures_come_along_to_another_library(desk, mapped, other, tmp_path, bring, source):
    desk.library.copy_to(path := tmp_path / "all.sqlite")
    bring(other, path if source == "export" else backups.take(desk.library.path, "manual").path)
    assert pictures.load(other, ID) == MAP


def test_an_export_in_use_as_a_library_has_its_pictures_and_small_backups(desk, mapped, tmp_path):
    desk.library.copy_to(path := tmp_path / "all.sqlite")
    with contextlib.closing(Desk(path)) as export:
        assert pictures.load(export, ID) == MAP
    backup = backups.take(path, "manual")
    assert backup.path.stat().st_size < len(MAP)
    backups.start_from(path, backup)
    with contextlib.closing(Desk(path)) as export:
        assert pictures.load(export, ID) == MAP


def test_only_old_pictures_that_nothing_refers_to_are_swept(desk, mapped):
    path, folder = desk.library.path, desk.library.pictures
    backup = backups.take(path, "manual")
    sql(path, "DELETE FROM record")
    unused, fresh = (pictures.add(desk, noise(seed=seed)).id for seed in (2, 3))
    for id in (ID, unused):
        os.utime(folder / id, (0, 0))
    backups.thin(backup.path, datetime.now(UTC))
    assert (folder / unused).exists()
    backups.thin(path, datetime.now(UTC))
    assert {each.name for each in folder.iterdir()} == {ID, fresh}


def test_a_damaged_picture_is_reported_and_mended_by_adding_it_again(desk, mapped):
    (desk.library.pictures / ID).write_bytes(MAP[:100])
    for id in (ID, "../library.sqlite"):
        with pytest.raises(UserError, match="missing from"):
            pictures.load(desk, id)
    assert transfer.suffix_of(desk, mapped) == ".json"
    pictures.add(desk, MAP)
    assert (pictures.load(desk, ID), transfer.suffix_of(desk, mapped)) == (MAP, ".zip")


def test_an_encounter_with_a_picture_is_a_zip_that_the_commands_read(mapped, other, tmp_path):
    path = tmp_path / "out.zip"
    assert coema("export", "Agguato", "-o", path).status == 0
    with zipfile.ZipFile(path) as archive:
        assert archive.namelist() == ["encounter.json", f"pictures/{ID}"]
    assert coema("replay", path).status == 0
    assert coema("forecast", path, "--runs", "2").status == 0
    assert coema("sheet", path, "--report", "-o", tmp_path / "out.pdf").status == 0
    assert coema("--library", other.library.path, "import", path).status == 0
    assert pictures.load(other, ID) == MAP


def test_a_zip_that_was_unpacked_and_packed_again_still_reads(desk, tmp_path):
    members = {
        "A/": b"",
        "A/fight.JSON": ambush(),
        "__MACOSX/A/._fight.JSON": b"\0",
        f"A\\pictures\\{ID}": MAP,
    }
    transfer.import_files(desk, [packed(tmp_path, members | {"../stray.txt": b"x"})])
    assert [path.name for path in desk.library.pictures.iterdir()] == [ID]


def test_json_without_its_pictures_imports_with_a_warning(desk, tmp_path):
    report = transfer.import_files(desk, [saved(tmp_path, ambush())])
    assert len(report.added) == 1
    assert "not with it (1)" in report.warnings[0]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"word/document.xml": b"<w/>"}, "no CoeMa export"),
        ({"a.json": b" " * (20 * 2**20 + 1)}, "limit of 20 MB"),
        ({f"{n}.txt": b"" for n in range(1001)}, "1000 files"),
        ({"a.json": ambush(), ID: MAP[:-1]}, "changed or damaged"),
        ({"a.json": ambush(id_of(b"text")), id_of(b"text"): b"text"}, "no picture"),
    ],
    ids=range(5),
)
def test_a_bad_zip_is_refused_and_nothing_is_imported(desk, tmp_path, members, cause):
    with pytest.raises(UserError, match=cause):
        transfer.import_files(desk, [packed(tmp_path, members)])
    assert desk.rows() == []


def test_a_zip_that_unpacks_huge_or_is_cut_short_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(zipped, "MOST_ZIP_BYTES", 2**20)
    path = packed(tmp_path, {"a.json": ambush(), "zeros": bytes(2**21)})
    assert "packed or unpacked" in coema("replay", path).err
    path.write_bytes(path.read_bytes()[:200])
    assert "cut short" in coema("replay", path).err
    assert "unusual" in coema("replay", packed(tmp_path, {"a.json": ambush()}, zipfile.ZIP_BZIP2)).err


def test_importing_a_picture_says_where_it_belongs(tmp_path):
    assert "drop it on the field" in coema("import", saved(tmp_path, MAP, "Hall.PNG")).err


def test_an_export_that_lacks_a_lost_picture_warns(desk, mapped, tmp_path):
    exports = [("Agguato", "-o", tmp_path / "out.zip"), ("--all", "-o", tmp_path / "out.sqlite")]
    assert [coema("export", *each).err for each in exports] == ["", ""]
    (desk.library.pictures / ID).unlink()
    for each in exports:
        ran = coema("export", *each)
        assert (ran.status, "The export lacks a picture" in ran.err) == (0, True)
