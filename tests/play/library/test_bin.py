import time

from coema_desktop.play import characters, parties
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import bin
from tests.storage.libraries import furnish, names, sheet_file, sql, start_fight, wound
from tests.table import diper


def test_one_whose_uid_is_in_use_again_comes_back_beside_its_twin(desk, tmp_path):
    id = characters.create(desk, diper())
    sheet = characters.load(desk, id)
    desk.delete(id)
    transfer.import_files(desk, [sheet_file(tmp_path, sheet)])
    bin.restore(desk, [id])
    restored = characters.load(desk, id)
    assert sorted(names(desk)) == ["SiR Diper", "SiR Diper (restored)"]
    assert restored.uid == desk.record(id).uid != sheet.uid
    assert [row.id for row in desk.rows(search="restored sicario")] == [id]


def test_a_restored_fight_leaves_alone_a_character_who_has_moved_on(desk):
    hero = characters.create(desk, diper())
    first = start_fight(desk, hero)
    desk.delete(first)
    second = start_fight(desk, hero, "Il ponte")
    bin.restore(desk, [first])
    Encounter(desk, first).perform(wound("sir_diper", 1, "head"))
    assert (characters.fight_of(desk, hero).id, characters.load(desk, hero).wounds) == (second, {"torso": 4})


def test_what_was_emptied_goes_for_good_only_after_a_week(desk):
    hero, mage, party, fight = furnish(desk)
    for id in (mage, fight):
        desk.delete(id)
    bin.empty(desk)
    bin.purge(desk)
    desk.undo()
    assert len(bin.contents(desk)) == 3
    desk.redo()
    bin.purge(desk, time.time() + bin.GRACE + 1)
    assert sql(desk.library.path, "SELECT id FROM record ORDER BY id") == [(hero,), (party,)]
    assert sql(desk.library.path, "SELECT * FROM entry") == []
    assert characters.fight_of(desk, hero) is None
    assert parties.present(desk, parties.load(desk, party)) == [hero]
