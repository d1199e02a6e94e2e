from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters
from coema_desktop.play.adventures import carrying, store
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.games.coema.campaign.ending import end_fight
from tests.table import diper
from tests.ui.driving import choose, click, click_row, fill, find, sees, settle
from tests.ui.fight.steps import Master


@pytest.fixture
def screen(window, dice):
    screen = window.go("adventures", add_adventure(window.desk))
    click(screen, "Begin the adventure…")
    dice.load(1, 2, 3, 4)
    click(dialog := Master(window).dialog(), "Roll luck")
    click(dialog, "Close")
    Master(window).come_back()
    return screen


def heroes(desk):
    return [characters.load(desk, row.id) for row in desk.rows("character") if row.kind == "pc"]


def last_line(screen):
    return store.load(screen.host.desk, screen.record).diary[-1]


def test_a_village_is_thanked_in_one_dialog(screen, window):
    click(screen, "Note a reputation")
    fill(dialog := Master(window).dialog(), "Among whom", "Pietralta")
    fill(dialog, "Score", "7")
    click(dialog, "Note it")
    click(dialog, "Close")
    assert [[(each.among, each.score) for each in hero.reputation] for hero in heroes(window.desk)] == [
        [("Pietralta", 7)]
    ] * 4
    assert sees(screen.outline.reputation, "+7") and last_line(screen).text == "Pietralta +7"
    window.desk.undo()
    assert not any(hero.reputation for hero in heroes(window.desk)) and last_line(screen).kind == "adventure"


def test_a_creature_becomes_one_of_the_people(screen, window):
    click(screen, "Add a person")
    fill(dialog := Master(window).dialog(), "Name", "Orsola")
    click(dialog, "Create")
    assert find(screen.outline.people, "Orsola")
    assert (last_line(screen).text, last_line(screen).secret) == ("Orsola enters the story", True)


def test_armour_that_the_first_release_packed_is_put_on(window):
    id = characters.create(window.desk, diper(armour={}, items=(Item("Armour: metal (head)", 2),)))
    click(window.go("characters", id), "Armour: metal (head)")
    click(QApplication.activePopupWidget() or window, "Put it on")
    sheet = characters.load(window.desk, id)
    assert (sheet.armour, sheet.items) == ({"head": "metal"}, ())


def test_a_scenes_treasure_is_handed_out_and_the_helm_is_worn(screen, window):
    before = heroes(window.desk)
    bare = next(hero for hero in before if "head" not in hero.armour)
    click_row(screen.outline.scenes, "3  The old mill")
    click(screen, "Give to…")
    fill(dialog := Master(window).dialog(), f"Metal helm for {bare.name}", "1")
    click(dialog, "Give")
    after = heroes(window.desk)
    assert [new.gold - old.gold for old, new in zip(before, after, strict=True)] == [10] * 4
    assert after[before.index(bare)].armour["head"] == "metal" and "Metal helm" in last_line(screen).detail
    assert [each.left for each in screen.page.scene.treasure] == [0, 1, 2, 0]
    exported = carrying.to_file(window.desk, screen.record).scenes[2].scene
    assert [each.left for each in exported.treasure] == [40, 1, 2, 1]
    window.desk.undo()
    assert heroes(window.desk) == before


def test_treasure_and_checks_at_a_fights_end_are_undone_with_it(screen, window, dice):
    def story():
        return store.load(window.desk, screen.record)

    click_row(screen.outline.scenes, "3  The old mill")
    click(screen, "Start the fight")
    encounter = Master(window).controller.encounter
    hero = next(each for each in encounter.fight.combatants.values() if each.side == "party")
    for face, difficulty in ((5, 3), (9, 15)):
        dice.load(face)
        encounter.perform(Check(by=hero.id, skill="climbing", difficulty=difficulty, modifier=9))
    end_fight(window, window.current, encounter)
    click(dialog := Master(window).dialog(), "They find the scene’s treasure")
    click(dialog, "Add treasure…")
    fill(adding := QApplication.activeModalWidget(), "Name", "The Black Widow")
    choose(adding, "Counts as", "Sword")
    click(adding, "Add")
    dialog.activateWindow()
    settle()
    fill(dialog, f"The Black Widow for {hero.name}", "1")
    click(dialog, "End the fight")
    sheet = characters.load(window.desk, encounter.links[hero.id])
    assert (
        sheet.gold == hero.sheet.gold + 10 and sheet.known_weapons[sheet.weapons[-1]].skill == "blades:sword"
    )
    assert [line.kind for line in story().diary[1:]] == ["check", "fight", "loot", "advancement"]
    assert story().diary[1].text == "Climbing, against 15" and "The Black Widow" in story().diary[3].detail
    assert story().scenes[2].treasure[0].left == 0
    encounter.undo()
    assert story().scenes[2].treasure[0].left == 40 and len(story().diary) == 1


def test_gold_is_given_from_the_sheet(screen, window):
    giver, taker = [row for row in window.desk.rows("character") if row.kind == "pc"][:2]
    characters.edit(window.desk, giver.id, lambda sheet: replace(sheet, gold=9))
    purse = characters.load(window.desk, taker.id).gold
    sheet = window.go("characters", giver.id)
    next(each for each in sheet.commands() if each.text == "Give something…").run()
    fill(dialog := Master(window).dialog(), "How many", "4")
    choose(dialog, "To whom", taker.name)
    click(dialog, "Give")
    assert [characters.load(window.desk, each.id).gold for each in (giver, taker)] == [5, purse + 4]
    assert last_line(screen).detail == "Gold coins × 4"


def test_beginning_a_second_adventure_says_that_it_ends_the_first(screen, window):
    click(window.go("parties"), "Begin the adventure…")
    dialog = Master(window).dialog()
    assert sees(dialog, "“The silent bell” is still under way")
    click(dialog, "Cancel")
