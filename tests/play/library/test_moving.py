import contextlib
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters, parties
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import bin
from coema_desktop.play.rolemaster import shelf
from coema_desktop.rules.rolemaster.tables import WeaponRow, WeaponTable
from tests.storage.libraries import contents, furnish, garble, id_of, names, saved, sql, wound
from tests.table import guard


@pytest.fixture
def laptop(tmp_path):
    """Another library, whose ids are taken."""
    with contextlib.closing(Desk(tmp_path / "laptop.sqlite")) as laptop:
        characters.create(laptop, guard(name="Già qui"))
        yield laptop


def move(desk, laptop):
    desk.library.copy_to(file := desk.library.path.with_name("export.sqlite"))
    return transfer.import_files(laptop, [file])


def test_everything_arrives_with_its_links_and_one_undo_takes_it_away(desk, laptop):
    furnish(desk)
    before = contents(laptop.library.path)
    move(desk, laptop)
    laptop.undo()
    assert contents(laptop.library.path) == before
    laptop.redo()
    hero = id_of(laptop, "SiR Diper")
    assert set(names(laptop)) == {"Già qui", *names(desk)}
    assert [each.name for each in bin.contents(laptop)] == ["Guardia"]
    assert parties.load(laptop, id_of(laptop, "La compagnia")).members[0] == hero
    Encounter(laptop, id_of(laptop, "Il corridoio")).perform(wound("sir_diper", 1))
    assert (characters.load(laptop, hero).wounds, characters.load(laptop, hero).luck) == ({"torso": 3}, 3)


def test_what_differs_is_kept_twice_and_a_second_import_adds_nothing(desk, laptop):
    _hero, mage, *_ = furnish(desk)
    name = desk.record(mage).name
    move(desk, laptop)
    characters.edit(desk, mage, lambda sheet: replace(sheet, gold=1))
    characters.edit(laptop, id_of(laptop, name), lambda sheet: replace(sheet, gold=2))
    assert "both are kept" in move(desk, laptop).warnings[0]
    assert [characters.load(laptop, id_of(laptop, n)).gold for n in (f"{name} (imported)", name)] == [1, 2]
    after = contents(laptop.library.path)
    assert move(desk, laptop).added == []
    assert contents(laptop.library.path) == after


def test_house_rules_are_merged_and_those_that_are_here_stay(desk, laptop, tmp_path):
    for library, skills in ((desk, {"Nuoto": "COS+VOL", "Canto": "PRO+VOL"}), (laptop, {"Nuoto": "FOR+PRO"})):
        skills = [{"name": name, "group": group} for name, group in skills.items()]
        house = {"format": "coema.house", "version": 1, "skills": skills}
        transfer.import_files(library, [saved(tmp_path, house)])
    move(desk, laptop)
    skills = house_rules(laptop).on("skills")
    assert (skills["Nuoto"].group, skills["Canto"].group) == ("FOR+PRO", "PRO+VOL")
    assert len(laptop.rows("house")) == 1


def test_rolemaster_tables_are_merged_too(desk, laptop):
    for library, name, cells in ((desk, "Axe", "1"), (desk, "Club", "2"), (laptop, "Axe", "3")):
        shelf.add(library, WeaponTable(name, (WeaponRow(1, 150, cells),)))
    move(desk, laptop)
    assert {t.name: t.rows[0].cells for t in shelf.own_tables(laptop).weapons} == {"Axe": "3", "Club": "2"}


def test_a_damaged_record_is_left_out_with_a_warning(desk, laptop):
    hero, mage, *_ = furnish(desk)
    garble(desk, hero)
    (warning,) = move(desk, laptop).warnings
    assert "“SiR Diper” is damaged" in warning
    members = parties.load(laptop, id_of(laptop, "La compagnia")).members
    assert members == (id_of(laptop, desk.record(mage).name),)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("PRAGMA user_version = 99", "newer"), ("PRAGMA application_id = 7", "not a CoeMa")],
)
def test_a_library_that_cannot_be_read_is_refused_by_its_own_name(desk, laptop, statement, cause):
    sql(desk.library.path, statement)
    with pytest.raises(UserError, match=rf"library\.sqlite cannot be used.*{cause}") as raised:
        transfer.import_files(laptop, [desk.library.path])
    assert str(desk.library.path) in str(raised.value)
