import json
from dataclasses import replace

import pytest

from coema_desktop.play import characters, encounters
from coema_desktop.play.players_view import players_view
from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.master import Arrange
from coema_desktop.ui.fight.breakage.check import MOST_THINGS
from tests.belongings import laden, things
from tests.cli.running import coema
from tests.table import guard
from tests.ui.driving import choose, click, fill, find, find_all, press, sees
from tests.ui.fight.steps import Master


def more(master, entry):
    master.come_back()
    click(master.window.current.board._bar.more)
    master.pick(entry)
    return master.dialog()


def switch_on(master):
    dialog = more(master, "Options of the rules…")
    click(dialog, "Item breakage")
    click(dialog, "Apply")


@pytest.fixture
def plain(window):
    """SiR Diper, laden, to act against a guard."""
    master = Master.opening(window, [laden(luck=1)], [guard()])
    master.enter(6, 3)
    return master


@pytest.fixture
def master(plain):
    switch_on(plain)
    return plain


def call_for_the_sword(master, *faces):
    master.menu("SiR Diper", "Breakage saves…")
    dialog = master.dialog()
    click(dialog, "Critical hit")
    choose(dialog, "Attacker’s size", "Huge")
    click(dialog, "Sword")
    assert sees(dialog, "Saves against blow, at −1")
    master.window.dice.load(*faces)
    click(dialog, "Roll the saves")


def stored(master):
    (id,) = master.controller.encounter.links.values()
    return characters.load(master.window.desk, id)


def test_while_it_is_off_nothing_offers_it(plain):
    plain.enter(10, 2)
    assert plain.controller.last.result.damage >= 5
    assert not find_all(plain.window, "Breakage")
    offered = " ".join(command.text for command in plain.window.current.commands())
    assert "Options of the rules" in offered
    assert "Breakage" not in offered
    assert "Belongings" not in offered


def test_a_save_is_explained_marks_the_sheet_and_is_undone(master):
    call_for_the_sword(master, 6)
    assert master.log()[0].splitlines() == [
        "Item breakage · Critical hit",
        "SiR Diper: Sword [In pieces]",
        "Saves against blow, at −1",
        "SiR Diper",
        "Sword (metal) [Gives way]",
        "d20\xa0[6] − Attacker’s size 1 = 5, needs 6",
    ]
    assert stored(master).is_broken("sword")
    master.keys("Ctrl+Z")
    assert stored(master).weapons == laden().weapons


def test_luck_saves_the_sword(master):
    call_for_the_sword(master, 6)
    master.keys("L")
    master.pick("SiR Diper, save of: sword (6): better by 2")
    assert "Nothing is destroyed" in master.log()[0]
    assert (stored(master).weapons, stored(master).luck) == (laden().weapons, 0)


def test_a_real_die_is_asked_for_by_the_things_name(master):
    master.controller.do(Arrange(on=(master["SiR Diper"].id,), real_dice=True))
    call_for_the_sword(master)
    assert sees(master.window, "SiR Diper, save of: Sword: d20")
    master.keys("4")
    assert stored(master).is_broken("sword")


def test_a_heavy_blow_offers_the_check_filled_in(master):
    master.enter(10, 2)
    damage = master.controller.last.result.damage
    click(master.window, "Breakage")
    dialog = master.dialog()
    assert sees(dialog, f"Damage {damage} × 3 = {damage * 3}, threshold 15")
    master.window.dice.load(1, 1, 1)
    press(dialog, "Return")
    assert things(master["Guardia"].sheet)["armour:torso:leather"].lost == damage * 3
    assert not find_all(master.window, "Breakage")


def test_a_fall_for_everybody_but_whoever_was_not_hurt(master):
    master.keys("X")
    dialog = master.dialog()
    fill(dialog, "Metres", "3,5")
    assert sees(dialog, "Picks: d3 + 1 · Each thing in the hand: 31% to be at risk")
    click(dialog, "Guardia")
    assert not find(dialog, "Roll the saves").isEnabled()
    click(dialog, "Everybody")
    click(dialog, "SiR Diper risks nothing")
    master.window.dice.load(1, 1, 2, 31, 1)
    click(dialog, "Roll the saves")
    assert "SiR Diper lost no hit points" in master.log()[0]
    seen = players_view(master.fight, master.controller.encounter.log()).log[0]
    assert seen.lines() == ["Guardia: Sword [In pieces]"]


def test_the_master_describes_a_thing_of_his_own(master):
    master.menu("SiR Diper", "Belongings…")
    dialog = master.dialog()
    fill(dialog, "Something else", "<b>Uovo</b>\n")
    choose(dialog, "Material", "Pottery")
    choose(dialog, "Where it is kept", "Inside: Zaino")
    fill(dialog, "Magic value (xp)", 1000)
    fill(dialog, "Something else", "<b>uovo</b>\n")
    assert sees(dialog, "is already among the belongings")
    click(dialog, "Close")
    egg = things(stored(master))["own:<b>Uovo</b>"]
    assert (egg.material, egg.inside, egg.magic_bonus) == ("pottery", "item:Zaino", 2)


def edit_tables(master):
    dialog = more(master, "Breakage tables…")
    assert sees(dialog, "these figures are our own")
    fill(dialog, "Metal: Blow", "19\n")
    fill(dialog, "A new row", "Mithril\n")
    click(dialog, "Containers")
    choose(dialog, "Box: Material", "Mithril")
    click(dialog, "Backpack: Watertight")
    click(dialog, "Body locations")
    fill(dialog, "Head: Faces", 5)
    assert sees(dialog, "a d24")
    click(dialog, "Kinds of armour")
    fill(dialog, "Leather: Points", 12)
    fill(dialog, "Damage factor of CoeMa", "2,5")
    return dialog


def test_the_tables_are_edited_undone_and_restored(master):
    click(edit_tables(master), "Apply")
    tables = master.fight.options.breakage_tables
    assert (tables.material("metal").blow, tables.container("box").material) == (19, "Mithril")
    assert (len(tables.location_die), tables.armour("leather").points, tables.factor("coema")) == (
        24,
        12,
        2.5,
    )
    assert tables.container("backpack").watertight
    master.keys("Ctrl+Z")
    assert master.fight.options.breakage_tables == Tables()
    master.controller.redo()
    dialog = more(master, "Breakage tables…")
    click(dialog, "Back to our figures")
    click(dialog, "Apply")
    assert master.fight.options.breakage_tables == Tables()


def test_later_encounters_can_start_from_the_masters_tables(master):
    dialog = edit_tables(master)
    click(dialog, "Start later encounters from these")
    click(dialog, "Apply")
    tables = master.fight.options.breakage_tables
    later = Master.opening(master.window, [], [guard()])
    assert not later.fight.options.breakage
    switch_on(later)
    assert later.fight.options.breakage_tables == tables != Tables()


def test_an_export_replays_with_its_tables(master, tmp_path):
    click(edit_tables(master), "Apply")
    call_for_the_sword(master, 15)
    desk, path = master.window.desk, tmp_path / "fight.json"
    with desk.reading() as operation:
        document = encounters.to_document(operation, operation.get(master.controller.encounter.id))
    path.write_text(json.dumps(document), encoding="utf-8")
    ran = coema("replay", path)
    assert (ran.status, ran.err) == (0, "")
    assert "= 14, needs 19" in ran.out


def test_a_fall_wounds_its_victims_in_the_same_step(master):
    master.menu("Guardia", "Breakage saves…")
    dialog = master.dialog()
    fill(dialog, "Damage to each victim", 3)
    choose(dialog, "Part", "Left leg")
    master.window.dice.load(1, *[1] * 20)
    click(dialog, "Roll the saves")
    assert (master["Guardia"].wounds, master.controller.last.action.do) == ({"left_leg": 3}, "breakage")
    master.keys("Ctrl+Z")
    assert master["Guardia"].wounds == {}


def test_a_hoard_is_refused_the_saves_and_broken_by_hand_page_by_page(window):
    hoard = tuple(Item(f"Nail {n}") for n in range(MOST_THINGS + 1))
    master = Master.opening(window, [replace(laden(), items=hoard)], [guard()])
    master.enter(6, 3)
    switch_on(master)
    master.menu("SiR Diper", "Breakage saves…")
    dialog = master.dialog()
    assert sees(dialog, "The victims carry over")
    assert not find(dialog, "Roll the saves").isEnabled()
    click(dialog, "Cancel")
    master.menu("SiR Diper", "Belongings…")
    dialog = master.dialog()
    assert not find_all(dialog, "Nail 250")
    fill(dialog, "Page", 3)
    click(dialog, "Nail 250")
    click(dialog, "Break it")
    assert stored(master).is_broken("Nail 250")
    assert find(dialog, "Repair").isEnabled()
