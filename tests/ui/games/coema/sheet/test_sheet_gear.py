"""Weapons, protection, items, spells and the purse."""

from dataclasses import replace

import pytest

from coema_desktop.play.coema.house.rules import defaults
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.games.coema.sheet.lines import LineButton
from coema_desktop.ui.kit.popover import Popover
from tests.table import diper, guard, ilaria
from tests.ui.driving import choose, click, fill, find, find_all, press, sees, tooltip_of, type_text, visible


@pytest.mark.parametrize("weight", ["0,8", "0.8"])
def test_a_new_item_is_one_undo_step(window, opened, weight):
    stored = opened(diper(items=()))
    click(window, "Add an item")
    fill(visible(window, Popover)[0], "Name", "Chiodi")
    fill(window, "How many", 20)
    fill(window, "Weight of one (kg)", f"{weight}\n", leave=False)
    assert stored().items == (Item("Chiodi", 0.8, 20),)
    assert sees(window, "Overloaded: PRO −1")
    assert "PRO 8 − Load 1 = 7" in tooltip_of(find(window, "Quickness"))
    press(window, "Ctrl+Z")
    assert stored().items == ()


def test_escape_drops_a_new_item(window, opened):
    stored = opened(diper(items=()))
    click(window, "Add an item")
    fill(window, "How many", 2, leave=False)
    press(window, "Escape")
    assert stored().items == ()


def test_an_item_becomes_magic_then_a_scroll_and_goes(window, opened):
    stored = opened(diper())
    click(window, "Corda")
    choose(window, "Kind", "Magic item")
    choose(window, "Bonus 1", "Climbing")
    click(window, "Increase Amount of bonus 1")
    fill(window, "VOL of its own", 6)
    assert (stored().items[0].bonuses, stored().items[0].will) == ({"climbing": 2}, 6)
    assert "Bought 4 + Corda 2 = 6" in tooltip_of(find(window, "Climbing", LineButton))
    choose(window, "Kind", "Scroll")
    choose(window, "Spell", "Fireball")
    click(window, "Increase Difficulty")
    assert stored().items[0] == Item("Corda", 1.5, kind="scroll", spell="fireball", difficulty=16)
    click(window, "Remove")
    assert [item.name for item in stored().items] == ["Torcia"]


def test_an_editor_closes_when_its_item_is_taken_away(window, opened, desk):
    opened(diper(items=()))
    click(window, "Add an item")
    fill(window, "How many", "2\n", leave=False)
    click(window, "Item")
    desk.undo()
    assert not visible(window, Popover)


def test_a_named_weapon_keeps_its_skill_and_takes_a_bonus(window, opened):
    stored = opened(diper())
    click(window, "Add a weapon")
    choose(window, "Weapon", "Sword")
    fill(visible(window, Popover)[0], "Name", "Aurora\n", leave=False)
    click(window, "Aurora")
    fill(window, "Magic bonus", 2)
    assert find(window, "Aurora", LineButton).line.detail == "Thrust +11 · Cut +12"
    click(window, "Remove")
    assert stored().weapons == ("sword", "dagger")


def test_a_weapon_of_the_house_travels_with_the_sheet(window, opened, monkeypatch):
    scythe = Weapon("Falce", "blades", ("cut",), 3)
    house = replace(defaults(), weapons=(*defaults().weapons, scythe))
    monkeypatch.setattr("coema_desktop.ui.games.coema.sheet.editing.house_rules", lambda _desk: house)
    stored = opened(diper())
    click(window, "Add a weapon")
    choose(window, "Weapon", "Falce")
    click(window, "Add")
    assert stored().custom_weapons == (scythe,)
    assert find(window, "Blades (Falce)", LineButton)


def test_a_new_shield_is_whole(window, opened):
    stored = opened(diper())
    click(window, "Wooden shield")
    fill(window, "Damage taken", 2)
    assert find(window, "Wooden shield", LineButton).line.detail == "Defence +3 · damage 2/5"
    choose(window, "Shield", "Iron shield")
    assert (stored().shield, stored().shield_damage) == ("iron", 0)


def test_realms_and_spells(window, opened):
    stored = opened(ilaria())
    click(window, "Realms")
    click(window, "Fire")
    press(window, "Escape")
    click(window, "Add a spell")
    choose(window, "Spell", "Fireball")
    click(window, "Add")
    assert find(window, "Fireball", LineButton).line.detail == "Fire · ritual of 5 rounds"
    click(window, "Add a spell")
    fill(visible(window, Popover)[0], "Name", "Eco")
    fill(window, "What it does", "Repeats a word.")
    click(window, "Add")
    assert "Repeats a word." in tooltip_of(find(window, "Eco", LineButton))
    click(window, "Fog")
    click(window, "Remove")
    assert (stored().realms, stored().spells) == (("air", "fire"), ("shock", "fireball", "Eco"))


def test_gold_and_reserve(window, opened):
    stored = opened(diper())
    click(window, "Gold coins")
    fill(window, "In the purse", "12,5\n", leave=False)
    click(window, "Reserve points")
    click(window, "Increase Points left")
    assert (stored().gold, stored().reserve) == (12.5, 1)


def test_luck_is_masked_until_revealed_and_again_for_the_next_sheet(window, opened):
    stored = opened(diper(luck=4))
    luck = find(window, "Luck", LineButton)
    assert "4" not in luck.line.value + luck.accessibleDescription() + tooltip_of(luck)
    click(luck)
    assert not find_all(window, "Points left")
    click(window, "Reveal it")
    click(window, "Decrease Points left")
    assert (stored().luck, luck.line.value) == (3, "3")
    opened(ilaria(luck=5))
    assert luck.line.value == "•••"


def test_an_editor_starts_in_its_first_field(window, opened):
    stored = opened(diper())
    click(window, "Corda")
    type_text(window.focusWidget(), "Fune\n")
    click(window, "Add a weapon")
    type_text(window.focusWidget(), "ma\n")
    assert (stored().items[0].name, stored().weapons[-1]) == ("Fune", "mace")


def test_a_players_empty_reserve_says_what_it_would_buy(window, opened):
    opened(guard(kind="pc", skills={"blades:sword": 6}))
    assert find(window, "Sword → 7").line.value == "costs 14"
    click(window, "Reserve points")
    assert sees(visible(window, Popover)[0], "Sword → 7: costs 14")
    press(window, "Escape")
    opened(guard(kind="npc", skills={"blades:sword": 6}))
    assert not find_all(window, "Sword → 7")
