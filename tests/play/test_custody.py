"""A running fight writes to its characters' sheets, or says that it cannot."""

import contextlib
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import encode
from coema_desktop.play import characters, parties
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.history import add_to_history
from coema_desktop.play.library import bin, restoring
from coema_desktop.play.library.archive import open_archive
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.campaign.loot import Loot
from coema_desktop.rules.coema.character import Deed
from coema_desktop.rules.fields import LARGEST
from coema_desktop.storage import backups
from tests.cli.running import coema
from tests.play.campaigns import new_party, play_fights
from tests.storage.libraries import contents, id_of, saved, sql, start_fight, wound
from tests.table import diper

HEAD = wound("sir_diper", 1, "head")


@pytest.fixture
def hero(desk):
    return characters.create(desk, diper(history=(Deed("note", "", {"text": "“Partito da Tarsia”"}),)))


@pytest.fixture
def fight(desk, hero):
    return Encounter(desk, start_fight(desk, hero))


def set_gold(desk, id, gold):
    characters.edit(desk, id, lambda sheet: replace(sheet, gold=gold))


def causes(encounter):
    return [each.cause for each in encounter.unlinked()]


def codes(desk, id):
    return [deed.code for deed in characters.load(desk, id).history]


def test_a_fight_restored_from_a_backup_writes_to_the_live_sheet(desk, hero, fight):
    backup = backups.take(desk.library.path, "manual")
    fight.perform(wound("sir_diper", 1, "left_leg"))
    with open_archive(backup.path) as archive:
        restored = Encounter(desk, restoring.restore_one(desk, archive, fight.id).id)
    restored.perform(HEAD)
    assert characters.load(desk, hero).wounds == {"torso": 2, "left_leg": 1, "head": 1}


def test_undoing_that_restore_gives_the_character_back_to_the_first_fight(desk, hero, fight):
    backup = backups.take(desk.library.path, "manual")
    set_gold(desk, hero, 40)
    with open_archive(backup.path) as archive:
        restoring.restore_one(desk, archive, fight.id)
    desk.undo()
    fight.perform(HEAD)
    assert characters.load(desk, hero).wounds == {"torso": 2, "head": 1}


def test_a_fight_back_from_the_bin_keeps_the_gold_earned_meanwhile(desk, hero, fight):
    desk.delete(fight.id)
    set_gold(desk, hero, 40)
    bin.restore(desk, [fight.id])
    fight.perform(HEAD)
    sheet = characters.load(desk, hero)
    assert (sheet.gold, sheet.wounds, codes(desk, hero)[0]) == (40, {"torso": 2, "head": 1}, "note")


def test_undoing_past_a_new_link_lets_go_rather_than_write_an_old_sheet(desk, hero, fight):
    desk.delete(fight.id)
    set_gold(desk, hero, 40)
    bin.restore(desk, [fight.id])
    fight.undo()
    assert (characters.load(desk, hero).gold, causes(fight)) == (40, ["apart"])
    fight.perform(HEAD)
    fight.link(["sir_diper"])
    sheet = characters.load(desk, hero)
    assert (sheet.gold, sheet.wounds, causes(fight)) == (40, {"torso": 2, "head": 1}, [])


def test_a_library_played_on_elsewhere_comes_back_linked(desk, hero, fight, tmp_path):
    desk.library.copy_to(path := tmp_path / "laptop.sqlite")
    with contextlib.closing(Desk(path)) as laptop:
        Encounter(laptop, fight.id).perform(HEAD)
    transfer.import_files(desk, [path])
    Encounter(desk, id_of(desk, "Il corridoio (imported)")).perform(HEAD)
    assert characters.load(desk, id_of(desk, "SiR Diper (imported)")).wounds == {"torso": 2, "head": 2}
    assert characters.load(desk, hero).wounds == {"torso": 2}


def test_a_character_who_fights_elsewhere_is_reported_and_can_be_taken(desk, hero, fight):
    desk.delete(fight.id)
    other = Encounter(desk, start_fight(desk, hero, "Il ponte"))
    bin.restore(desk, [fight.id])
    assert [(each.cause, each.fight) for each in fight.unlinked()] == [("busy", "Il ponte")]
    fight.link(["sir_diper"])
    assert (causes(fight), causes(other)) == ([], ["busy"])
    assert characters.load(desk, hero).wounds == {"torso": 2}


@pytest.mark.parametrize("started", [False, True])
def test_wounds_go_to_the_character_imported_again(desk, hero, tmp_path, started):
    file = saved(tmp_path, transfer.export(desk, hero))
    encounter = Encounter(desk, parties.start_encounter(desk, parties.create(desk, [hero])))
    if started:
        encounter.perform(wound("member_1", 1))
    desk.delete(hero)
    assert causes(encounter) == ["deleted"]
    (again,) = transfer.import_files(desk, [file]).added
    encounter.perform(wound("member_1", 2))
    assert characters.load(desk, again.id).wounds == {"torso": 3 if started else 2}


def test_linking_brings_back_a_character_that_is_gone_for_good(desk, hero, fight):
    desk.delete(hero)
    bin.empty(desk)
    bin.purge(desk, now=1e12)
    fight.link(["sir_diper"])
    fight.perform(HEAD)
    assert characters.load(desk, id_of(desk, "SiR Diper")).wounds == {"torso": 2, "head": 1}


def test_a_fight_that_has_left_the_library_accepts_no_action(desk, fight):
    with contextlib.closing(Desk(desk.library.path)) as other:
        other.delete(fight.id)
    for _attempt in range(2):
        with pytest.raises(UserError, match="no longer in the library"):
            fight.perform(HEAD)
    assert fight.gone


def test_an_action_on_a_fight_that_another_window_has_changed_is_refused(desk, hero, fight):
    with contextlib.closing(Desk(desk.library.path)) as other:
        Encounter(other, fight.id).perform(HEAD)
    with pytest.raises(UserError, match="changed in another window"):
        fight.perform(wound("sir_diper", 3))
    assert fight.fight["sir_diper"].wounds == characters.load(desk, hero).wounds == {"torso": 2, "head": 1}


def test_what_could_not_be_read_back_is_not_stored(desk, fight):
    fight.edit_sheet("guardia", lambda sheet: replace(sheet, gold=LARGEST))
    fight.edit_sheet("sir_diper", lambda sheet: replace(sheet, gold=LARGEST))
    before = contents(desk.library.path)
    with pytest.raises(UserError, match="gold"):
        fight.perform(EndFight(loot=(Loot(of="sir_diper", to="guardia", kind="gold", count=5),)))
    assert contents(desk.library.path) == before


def test_a_fight_stores_only_the_history_that_it_adds(desk, hero, fight):
    add_to_history(desk, hero, "Un giuramento")
    fight.perform(EndFight(name="Il corridoio"))
    assert codes(desk, hero) == ["note", "note", "fight"]
    stored = "SELECT data FROM entry UNION SELECT data FROM record WHERE type = 'encounter'"
    assert "Tarsia" not in str(sql(desk.library.path, stored))
    for move, expected in [(fight.undo, 2), (fight.undo, 1), (fight.redo, 2), (fight.redo, 3)]:
        move()
        assert codes(desk, hero) == ["note", "note", "fight"][:expected]


def test_its_export_has_the_whole_history_as_it_then_stood(desk, hero, fight, tmp_path):
    late = characters.create(desk, diper(name="Tardo", history=(Deed("rest"),)))
    join, links = fight.joining([Arrival(characters.load(desk, late), "party", character=late)])
    fight.perform(join, links=links)
    add_to_history(desk, hero, "Un giuramento")
    fight.perform(EndFight(name="Il corridoio"))
    ended = [characters.load(desk, id).history for id in (hero, late)]
    add_to_history(desk, hero, "Molto dopo")
    document = transfer.export(desk, fight.id)
    assert document["combatants"][0]["history"] == encode(ended[0][:1])
    file = saved(tmp_path, document)
    assert coema("replay", file).err == ""
    for step in document["actions"]:
        del step["result"], step["change"]
    for number, path in enumerate((file, saved(tmp_path, document, "bare.json"))):
        with contextlib.closing(Desk(tmp_path / f"other-{number}.sqlite")) as other:
            copy = Encounter(other, transfer.import_files(other, [path]).added[0].id).fight
            assert [copy[id].sheet.history for id in ("sir_diper", "tardo")] == ended


def test_a_line_merged_in_before_does_not_cut_its_export_short(desk, hero, fight):
    fight.perform(EndFight(name="Il corridoio"))
    characters.edit(desk, hero, lambda sheet: replace(sheet, history=(Deed("rest"), *sheet.history)))
    history = transfer.export(desk, fight.id)["combatants"][0]["history"]
    assert [line["code"] for line in history] == ["rest", "note"]


def test_a_late_fight_takes_no_more_room_than_an_early_one(desk):
    play_fights(desk, new_party(desk), 8)
    rooms = sql(desk.library.path, "SELECT length(data) FROM entry WHERE number = 0 ORDER BY encounter_id")
    assert rooms[-1] == rooms[0]
