from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton

from coema_desktop.play import characters
from coema_desktop.ui.games.coema.magic.commands import sheet_commands
from tests.mages import mage, moz, potion
from tests.table import diper, ilaria
from tests.ui.driving import choose, click, click_part, find, press, sees, tooltip_of
from tests.ui.fight.steps import Master
from tests.ui.games.coema.magic.steps import from_sheet


def test_a_mage_grows_step_by_step(window, desk):
    id = characters.create(desk, ilaria(advances={"spellcasting": 5}))
    dialog = from_sheet(window, id, "Realms and spells…")
    assert "borders on no realm" in tooltip_of(find(dialog, "Open: Earth", QAbstractButton))
    click(dialog, "Open: Fire")
    assert sees(dialog, "It takes spellcasting 19; the sheet has 14")
    choose(dialog, "Spell to learn", "Fireball")
    click(dialog, "Learn")
    click(dialog, "Grant: Initiation in summoning")
    click(dialog, "Grant: Shadow")
    assert sees(dialog, "Shadow shuts it out for good")
    click(dialog, "Take back")
    sheet = characters.load(desk, id)
    assert (sheet.realms, sheet.spells[-1], sheet.initiated) == (("air", "fire"), "fireball", True)
    assert sheet.history[0].details == {"text": "New realm: Fire"}


def test_healing_a_friend_with_luck_a_sharing_and_a_mark_is_one_step(window, desk, dice):
    ids = [characters.create(desk, each) for each in (mage(luck=1), diper(wounds={"head": 1, "torso": 3}))]
    before = [characters.load(desk, id) for id in ids]
    dialog = from_sheet(window, ids[0], "Cast a spell…")
    choose(dialog, "Spell or item", "Healing")
    choose(dialog, "Target", "SiR Diper")
    dice.load(3, 10)
    click(dialog, "Cast!")
    assert sees(dialog, "Failure")
    dice.load(2)
    click(dialog, "Luck")
    Master(window).pick("Casting (3): better by 2")
    click_part(dialog, "head")
    click(dialog, "Give a mark")
    healer, healed = (characters.load(desk, id) for id in ids)
    assert (healer.luck, healer.drain, healer.marks) == (0, {"VOL": 1}, {"spellcasting": 1})
    assert healed.wounds == {"torso": 2}
    click(dialog, "Take back")
    assert [characters.load(desk, id) for id in ids] == before


def test_a_potion_is_brewed_with_real_dice_and_drunk(window, desk, dice):
    id = characters.create(desk, mage(spells=("healing",), wounds={"torso": 2}))
    dialog = from_sheet(window, id, "Brew a potion…")
    click(dialog, "Real dice")
    click(dialog, "Brew")
    for key in ("2", "Backspace", "6", "9"):
        press(dialog, key)
    assert characters.load(desk, id).drain == {}
    press(dialog, "9")
    assert sees(dialog, "8 h of brewing")
    press(dialog, "Return")
    assert characters.load(desk, id).items == (potion(name="Potion of Healing", difficulty=13, margin=2),)
    dialog = from_sheet(window, id, "Use a scroll, potion or item…")
    click(dialog, "Real dice")
    dice.load(4)
    click(dialog, "Drink")
    assert (characters.load(desk, id).items, characters.load(desk, id).wounds) == ((), {})


def test_a_scroll_is_written_and_read(window, desk, dice):
    id = characters.create(desk, mage())
    dialog = from_sheet(window, id, "Write a scroll…")
    dice.load(5, 10)
    press(dialog, "Return")
    assert sees(dialog, "2 h of writing: a scroll of Fog")
    press(dialog, "Return")
    dialog = from_sheet(window, id, "Use a scroll, potion or item…")
    click(dialog, "Read the scroll")
    assert sees(dialog, "Fog takes effect")
    assert characters.load(desk, id).items == ()


def test_playing_again_never_overwrites_a_later_edit(window, desk, dice):
    id = characters.create(desk, mage())
    dialog = from_sheet(window, id, "Cast a spell…")
    dice.load(5, 10)
    click(dialog, "Cast!")
    characters.edit(desk, id, lambda sheet: replace(sheet, gold=99))
    click(dialog, "Give a mark")
    assert sees(dialog, "changed meanwhile")
    assert characters.load(desk, id).gold == 99


def test_a_character_in_a_fight_works_no_magic_from_the_sheet(window):
    master = Master.opening(window, [mage(items=(potion(),))], [moz()])
    master.enter(5, 5)
    commands = sheet_commands(window, window, master.controller.encounter.links["ilaria"])
    assert len(commands) == 5
    assert all("still fighting" in command.refusal for command in commands)
