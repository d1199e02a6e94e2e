from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.exchange.clashes import clashes
from coema_desktop.play.exchange.importing import read_parcel
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.system import COEMA
from tests.storage.libraries import case, garble, saved, sheet_file, start_fight
from tests.table import CASES, diper


def test_the_differences_are_in_words_and_never_mention_luck(desk, tmp_path):
    old = characters.load(
        desk, characters.create(desk, diper(luck=3, notes="La. " * 99, items=(Item("Corda"), Item("Torcia"))))
    )
    new = replace(
        old,
        luck=9,
        notes=old.notes + "Fine.",
        skills=old.skills | {"blades:sword": 8},
        profile=replace(old.profile, player="Anna"),
        items=(Item("Corda"), Item("Torcia", count=3)),
        weapons=(*old.weapons, "bow"),
        wounds={"left_arm": 1},
    )
    (clash,) = clashes(desk, read_parcel([sheet_file(tmp_path, new)]))
    assert [each[1:] for each in clash.differences] == [
        ("Notes", "…La. La. ", "…La. La. Fine."),
        ("Profile · Player", old.profile.player or "—", "Anna"),
        ("Skills · Blades (Sword)", "9", "8"),
        ("Weapons", "—", "Bow"),
        ("Items", "Torcia", "Torcia × 3"),
        ("Wounds · Left arm", "—", "1"),
    ]
    assert clash.wounds_differ


@pytest.mark.parametrize("name", ["kairon-lair", "d20-duel", "rolemaster-tower"])
def test_wounds_are_asked_about_in_every_rule_set(desk, tmp_path, name):
    first, *_ = read_file(CASES / "replay" / f"{name}.json").encounter().start.combatants.values()
    sheet = characters.load(desk, characters.create(desk, first.sheet))
    (clash,) = clashes(desk, read_parcel([sheet_file(tmp_path, replace(sheet, lost=1))]))
    assert (clash.differences[0][1:], clash.wounds_differ) == (("Points lost", "0", "1"), True)


def test_an_export_does_not_clash_with_itself(desk, tmp_path):
    hero = characters.create(desk, diper(luck=3))
    ids = (hero, start_fight(desk, hero))
    files = [saved(tmp_path, transfer.export(desk, id, id == hero), f"{id}.json") for id in ids]
    assert clashes(desk, read_parcel(files)) == []


def test_an_update_reaches_the_fight_that_the_character_is_in(desk, tmp_path):
    hero = characters.create(desk, diper())
    fight = start_fight(desk, hero)
    transfer.import_files(desk, [sheet_file(tmp_path, replace(characters.load(desk, hero), gold=77))], True)
    assert Encounter(desk, fight).fight["sir_diper"].sheet.gold == 77


def test_an_update_mends_a_damaged_record(desk, tmp_path):
    hero = characters.create(desk, diper())
    sheet = characters.load(desk, hero)
    garble(desk, hero)
    transfer.import_files(desk, [sheet_file(tmp_path, sheet)], update=True)
    assert characters.load(desk, hero) == sheet


def test_a_sheets_unknown_key_cannot_take_the_place_of_a_combatants_id(desk):
    hero = characters.create(desk, diper(extra={"id": "A-17", "side": "left", "motto": "Mai"}))
    written = transfer.export(desk, start_fight(desk, hero))["combatants"][0]
    assert (written["id"], written["side"], written["motto"]) == ("sir_diper", "party", "Mai")


def test_import_keeps_a_recorded_result_that_the_rules_would_not_give(desk, tmp_path):
    (record,) = transfer.import_files(desk, [CASES / "replay" / "coema-luck.json"]).added
    document = transfer.export(desk, record.id) | {"uid": "another"}
    document["actions"][0]["result"]["damage"] = 7
    (copy,) = transfer.import_files(desk, [saved(tmp_path, document)]).added
    assert Encounter(desk, copy.id).log()[0].result.damage == 7


@pytest.mark.parametrize(
    "change",
    [
        {"in_hand": "bazooka"},
        {"wounds": {"head": -3}},
        {"wounds": {"head": 99}},
        {"id": "other"},
        {"sheet": 5},
    ],
)
def test_a_recorded_change_that_makes_no_sense_is_refused(desk, tmp_path, change):
    document = case("replay/coema-luck")
    document["actions"][0] |= {"result": {}, "change": {"combatants": {"diper": change}}}
    del document["actions"][1:]
    with pytest.raises(UserError, match="action 1"):
        transfer.import_files(desk, [saved(tmp_path, document)])
    assert desk.rows() == []


def test_a_total_that_could_not_be_read_back_is_never_stored(desk, tmp_path):
    fight = start_fight(desk, characters.create(desk, diper()))
    with pytest.raises(UserError, match="limit"):
        Encounter(desk, fight).perform(COEMA.actions["round"](modifier=1_000_000))
    assert len(Encounter(desk, fight).log()) == 1
    document = case("replay/coema-luck")
    document["actions"][-1]["modifier"] = 1_000_000
    with pytest.raises(UserError, match=r"file\.json.*action 3.*limit"):
        transfer.import_files(desk, [saved(tmp_path, document)])


def test_an_export_too_large_to_read_back_is_refused(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "MOST_BYTES", 100)
    with pytest.raises(UserError, match="whole library"):
        transfer.export_to(desk, characters.create(desk, diper()), tmp_path / "out.json")
    assert not (tmp_path / "out.json").exists()
