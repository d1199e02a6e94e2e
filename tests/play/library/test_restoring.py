import contextlib
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters, parties
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.library import bin, records, restoring
from coema_desktop.storage import backups
from tests.storage.libraries import contents, furnish, garble, id_of, names, sql, wound, wreck
from tests.table import guard


def back_up(desk):
    return backups.take(desk.library.path, "automatic")


def test_restoring_everything_and_going_back_again(desk):
    hero, mage, _party, id = furnish(desk)
    path, then, backup = desk.library.path, contents(desk.library.path, ["live"]), back_up(desk)
    fight = Encounter(desk, id)
    fight.perform(wound("sir_diper", 1, "head"))
    desk.delete(mage)
    characters.create(desk, guard(name="Nuova"))
    now = contents(path, ["live"])

    way_back = restoring.restore_all(desk, backup.path)
    assert contents(path, ["live"]) == then
    assert "Nuova" in [each.name for each in bin.contents(desk)]
    assert fight.fight["sir_diper"].wounds == characters.load(desk, hero).wounds == {"torso": 2}
    assert desk.undo_label == ""

    restoring.restore_all(desk, way_back.path)
    assert contents(path, ["live"]) == now


def test_restoring_into_a_library_begun_afresh_keeps_the_links(desk, tmp_path):
    furnish(desk)
    with contextlib.closing(Desk(tmp_path / "afresh.sqlite")) as afresh:
        characters.create(afresh, guard(name="Nuova"))
        restoring.restore_all(afresh, back_up(desk).path)
        hero = id_of(afresh, "SiR Diper")
        assert names(afresh) == names(desk)
        assert parties.load(afresh, id_of(afresh, "La compagnia")).members[0] == hero
        Encounter(afresh, id_of(afresh, "Il corridoio")).perform(wound("sir_diper", 1))
        assert characters.load(afresh, hero).wounds == {"torso": 3}


def test_a_rotten_backup_changes_nothing(desk):
    furnish(desk)
    before, backup = contents(desk.library.path), back_up(desk)
    wreck(backup.path)
    with pytest.raises(UserError, match="damaged"):
        restoring.restore_all(desk, backup.path)
    assert contents(desk.library.path) == before


@pytest.mark.parametrize("damage", ['{"name": "Ila', "[]", '{"format": "coema.character"}', b"\xff\xfe{"])
def test_a_damaged_record_is_reported_and_comes_back_from_the_last_backup_that_has_it_whole(desk, damage):
    hero, mage, *_ = furnish(desk)
    back_up(desk)
    characters.edit(desk, mage, lambda sheet: replace(sheet, gold=42))
    good = back_up(desk)
    garble(desk, mage, damage)
    back_up(desk)
    assert characters.load(desk, hero).name == "SiR Diper"
    with pytest.raises(UserError, match=r"Ilaria.* is damaged.*Backups"):
        characters.load(desk, mage)
    assert restoring.restore_damaged(desk, mage) == good
    assert characters.load(desk, mage).gold == 42
    assert records.garbled(desk) == []


def test_a_fight_with_a_damaged_action_comes_back_with_its_character(desk):
    hero, *_, fight = furnish(desk)
    back_up(desk)
    sql(desk.library.path, "UPDATE entry SET data = 'null'")
    with pytest.raises(UserError, match="is damaged"):
        Encounter(desk, fight).log()
    restoring.restore_damaged(desk, fight)
    Encounter(desk, id_of(desk, "Il corridoio")).undo()
    assert characters.load(desk, hero).wounds == {}


def test_with_no_whole_copy_it_says_so(desk):
    garble(desk, id := characters.create(desk, guard()))
    back_up(desk)
    with pytest.raises(UserError, match="No backup has a whole copy"):
        restoring.restore_damaged(desk, id)
