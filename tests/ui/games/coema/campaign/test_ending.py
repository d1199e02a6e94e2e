from dataclasses import replace

import pytest

from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents
from coema_desktop.play import characters, encounters, parties
from coema_desktop.play.adventures import course, store
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.replay import play_step
from coema_desktop.rules.coema.campaign.loot import MOST_ALIKE, piles
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.overrides import Bleed, SetStatus
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.kairon.system import KAIRON
from coema_desktop.ui.games.coema.campaign.ending import end_fight
from coema_desktop.ui.widgets import SearchField
from coema_desktop.words.log import describe
from tests.table import diper, guard, ilaria
from tests.ui.driving import click, fill, find_all, press, sees, type_text, visible
from tests.ui.games.coema.campaign.steps import dialog_of, finish_fight


@pytest.fixture
def encounter(desk, dice):
    """Two arrows and a dagger have missed; SiR Diper has killed a guard, the other lies dead too."""
    archer = diper(
        weapons=("sword", "dagger", "bow"), items=(Item("Frecce", 0.05, 20, "ammunition"),), gold=0
    )
    ids = [characters.create(desk, sheet) for sheet in (archer, ilaria(name="Ilaria", gold=0))]
    encounter = Encounter(desk, parties.start_encounter(desk, parties.create(desk, ids)), dice)
    encounters.rename(desk, encounter.id, "007")
    foe = guard(gold=3.5, skills={"blades:sword": 10})
    encounter.perform(encounter.joining([Arrival(foe, "foes", 2)])[0])
    at = {"by": "member_1", "on": "guardia_1", "aim": "torso"}
    dice.load(2, 2, 2, 2, 10, 2)
    for action in (
        *[Shoot(weapon="bow", distance=30, **at)] * 2,
        Throw(weapon="dagger", distance=30, **at),
        Melee(weapon="sword", defence="brace", **at),
        SetStatus(on="guardia_2", status="dead"),
        Bleed(on="member_2", points={"torso": 2}),
    ):
        encounter.perform(action)
    return encounter


def sheets(encounter):
    return [characters.load(encounter.desk, id) for id in encounter.links.values()]


def test_enter_is_enough_and_one_undo_takes_it_all_back(window, encounter):
    before = sheets(encounter)
    end_fight(window, window, encounter)
    press(dialog_of(window), "Return")
    knight, mage = sheets(encounter)
    assert encounter.phase == "ended"
    assert (knight.gold, mage.gold, mage.wounds) == (4, 3, {})
    assert (knight.weapons, knight.items[0].count, knight.marks) == (
        before[0].weapons,
        19,
        {"blades:sword": 1},
    )
    assert [deed.code for deed in knight.history] == ["fight", "gold", "mark"]
    assert "SiR Diper recovers 1 of 2: Frecce" in describe(encounter.log()[-1], encounter.fight).lines()
    encounter.undo()
    assert (encounter.phase, sheets(encounter)) == ("running", before)


def test_every_answer_can_be_changed(window, encounter):
    end_fight(window, window, encounter)
    dialog = dialog_of(window)
    fill(dialog, "Rounds for which Ilaria bleeds", 4)
    assert sees(dialog, "Bleeds to death")
    fill(dialog, "Rounds for which Ilaria bleeds", 1)
    click(dialog, "SiR Diper: Dagger")
    click(dialog, "SiR Diper: Sword")
    fill(dialog, "SiR Diper: Frecce", 0)
    fill(dialog, "Gold coins for Ilaria", 7)
    click(dialog, "Increase Sword for Ilaria")
    click(dialog, "Increase Armour: metal (head) for SiR Diper")
    finish_fight(window)
    knight, mage = sheets(encounter)
    assert (knight.weapons, knight.items[0].count, knight.marks) == (("sword", "bow"), 18, {})
    assert (knight.gold, knight.armour["head"]) == (0, "metal")
    assert (mage.gold, mage.wounds, mage.weapons[-1]) == (7, {"torso": 2}, "sword")
    with encounter.desk.reading() as operation:
        exported = encounters.to_document(operation, operation.get(encounter.id))
    (file,) = read_documents([exported], NOWHERE).items
    for step in file.steps:
        play_step(file.start, step, NOWHERE)
    assert file.start.combatants == encounter.fight.combatants


def test_cancelling_changes_nothing(window, encounter):
    end_fight(window, window, encounter)
    press(dialog_of(window), "Escape")
    assert encounter.phase == "running"


def test_a_fight_of_another_rule_set_just_ends(window, desk):
    encounter = Encounter(desk, encounters.create(desk, "Duello", KAIRON))
    end_fight(window, window, encounter)
    assert encounter.phase == "ended"


def test_a_hoard_is_searched_and_what_is_taken_stays_in_view(window, encounter):
    things = tuple(Item(f"Thing {n}") for n in range(500))
    encounter.edit_sheet("guardia_2", lambda sheet: replace(sheet, items=things))
    end_fight(window, window, encounter)
    dialog = dialog_of(window)
    assert find_all(dialog, "Thing 0 for Ilaria") and not find_all(dialog, "Thing 499 for Ilaria")
    (search,) = visible(dialog, SearchField)
    type_text(search, "thing 499")
    click(dialog, "Increase Thing 499 for Ilaria")
    assert not find_all(dialog, "Thing 0 for Ilaria")
    click(search)
    press(search, "Escape")
    assert find_all(dialog, "Thing 0 for Ilaria") and find_all(dialog, "Thing 499 for Ilaria")
    finish_fight(window)
    _knight, mage = sheets(encounter)
    assert (mage.items[-1].name, mage.gold) == ("Thing 499", 3)


def test_a_pile_takes_only_so_many_entries_from_one_sheet(encounter):
    encounter.edit_sheet("guardia_2", lambda sheet: replace(sheet, weapons=("sword",) * 300))
    (swords,) = (pile for pile in piles(encounter.fight) if pile.id == "sword")
    assert swords.total == MOST_ALIKE + 1


def test_the_diary_names_looted_armour_as_the_dialog_does(window, encounter):
    adventure = course.create(window.desk)
    store.edit(window.desk, adventure, "Begin", lambda story: replace(story, phase="running"))
    end_fight(window, window, encounter)
    click(dialog_of(window), "Increase Armour: metal (head) for SiR Diper")
    finish_fight(window)
    (loot,) = (line for line in store.load(window.desk, adventure).diary if line.kind == "loot")
    assert "SiR Diper: Armour: metal (head)" in loot.detail
