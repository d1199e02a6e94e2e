import pytest
from PySide6.QtWidgets import QApplication, QCheckBox

from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_documents
from coema_desktop.play import characters
from coema_desktop.play.exchange import transfer
from coema_desktop.play.replay import replay
from coema_desktop.ui.games.coema.magic import marks
from coema_desktop.ui.games.coema.magic.prospect import OddsTable
from tests.mages import WILFUL_RING, mage, moz, potion, scroll, summoner
from tests.table import diper, guard
from tests.ui.driving import click, fill, find, press, sees, tooltip_of, visible
from tests.ui.fight.steps import Master
from tests.ui.games.coema.magic import steps

WOUNDS = {"head": 1, "torso": 3, "right_arm": 2}


def first_to_act(window, party, foes):
    master = Master.opening(window, party, foes)
    new_round(master)
    return master


def new_round(master):
    """The first to have entered acts first."""
    others = sum(figure.takes_turns for figure in master.fight.combatants.values()) - 1
    master.window.dice.load(10, *[5] * others)
    master.keys("R")


def odds(master):
    return [table.lines for table in visible(master.window, OddsTable)]


def assert_replays(master):
    exported = transfer.export(master.window.desk, master.controller.encounter.id)
    replayed = replay(read_documents([exported], Place("")).encounter(), Place(""))
    assert (replayed.fight, replayed.warnings) == (master.fight, [])


def test_the_books_sleep_and_failed_fireball(window):
    master = first_to_act(window, [mage()], [moz(), guard()])
    steps.cast(master, "Sleep", 6, 2, 4, target="Moz")
    assert (master["Ilaria"].undrained("VOL"), master["Moz"].status) == (8, "unconscious")
    new_round(master)
    steps.cast(master, "Fireball", 4, 5, target="Moz")
    assert master["Ilaria"].undrained("VOL") == 3
    assert "Failure" in master.log()[0]


def test_enter_carries_a_ritual_through_to_the_target_it_was_begun_for(window):
    master = first_to_act(window, [mage()], [guard(), moz()])
    steps.begin_ritual(master, "Sleep", target="Moz")
    for done in (1, 2):
        new_round(master)
        assert [line[0] for line in odds(master)[0][1:]] == [str(n) for n in range(done, 4)]
        master.enter()
        assert f"round {done + 1} of 3" in master.log()[0]
    new_round(master)
    master.enter(6, 3, 4)
    assert (master["Ilaria"].drain, master["Moz"].status) == ({"VOL": 1}, "unconscious")
    assert_replays(master)


def test_a_ritual_is_cut_short_or_abandoned_by_keys(window):
    master = first_to_act(window, [mage()], [moz()])
    steps.begin_ritual(master, "Fireball", difficulty=17)
    new_round(master)
    master.keys("S", "S", "Return")
    assert (master["Ilaria"].ritual, master.fight.current.name) == (None, "Ilaria")
    master.keys("Ctrl+Z", "S", "+")
    assert sees(window, "d10 + 10 ≥ 17\nControl: d20 + 10 ≥ 23")
    master.enter(7, 12, 1)
    assert (master["Ilaria"].drain, master["Moz"].points("right_leg")) == ({"VOL": 2}, 0)


def test_the_odds_for_each_length_of_ritual_can_be_hidden(window):
    master = first_to_act(window, [mage(drain={"VOL": 8, "INT": 8})], [moz()])
    steps.choose_magic(master, "Ignite")
    # It is cast 7 times in 10. Control fails 13 times in 20 at once, and 10 after the whole ritual.
    lines = [(*line[:2], *line[4:]) for line in odds(master)[0]]
    assert (lines[1], lines[-1]) == (("0", "70%", "46%", "20%"), ("3", "70%", "35%", "15%"))
    master.keys("O")
    assert odds(master) == []


def test_a_fireball_takes_everybody_ticked(window):
    master = first_to_act(window, [mage(), diper()], [guard(name=f"Guardia {n}") for n in (1, 2, 3)])
    magic = steps.choose_magic(master, "Fireball", way="Prepared", also=["SiR Diper"])
    master.keys("D")
    assert find(magic, "Guardia 2", QCheckBox).isChecked()
    master.enter(6, 10, 3, 3, 3)
    burnt = [figure.name for figure in master.fight.combatants.values() if figure.wounds == {"torso": 5}]
    assert burnt == ["SiR Diper", "Guardia 1", "Guardia 2"]


def test_healing_finds_the_wounded_friend_and_is_shared_out_after_the_die(window):
    master = first_to_act(window, [mage(), diper(wounds=WOUNDS)], [moz()])
    steps.cast(master, "Healing", 5, 10, 3)
    assert master["SiR Diper"].wounds == {"head": 1, "right_arm": 2}
    steps.share_healing(master, "head", "right_arm")
    assert master["SiR Diper"].wounds == {"torso": 2, "right_arm": 1}
    assert len(master.log()) == 2
    marks.follow_ups(master.controller)[0].run()
    dialog = master.dialog()
    press(dialog, "3")
    press(dialog, "Return")
    assert master["SiR Diper"].wounds == {"torso": 3}
    assert_replays(master)


def test_a_friend_chosen_for_healing_is_not_left_as_a_weapons_target(window):
    master = first_to_act(window, [mage(), diper(wounds=WOUNDS)], [moz()])
    steps.choose_magic(master, "Healing")
    assert master.pair() == ("Ilaria", "SiR Diper")
    master.keys("W")
    assert (steps.chosen(master), master.pair()[1]) == ("Freeze", "Moz")
    steps.choose_magic(master, "Healing")
    master.keys("Alt+1")
    assert master.pair() == ("Ilaria", "Moz")


def test_real_dice_are_asked_for_before_the_healing_is_shared(window):
    master = first_to_act(window, [mage(wounds={"torso": 2, "left_leg": 1})], [moz()])
    master.menu("Ilaria", "Use real dice")
    steps.cast(master, "Healing")
    master.keys("5", "9", "2")
    steps.share_healing(master, "left_leg")
    assert master["Ilaria"].wounds == {"torso": 1}


def test_a_fighter_uses_up_scrolls_and_potions(window):
    bearer = diper(items=(potion(), scroll("sleep", margin=2), WILFUL_RING))
    master = first_to_act(window, [bearer, mage(status="unconscious", wounds={"torso": 4})], [moz(), guard()])
    steps.use_item(master, "Ring of Orm", 9, 2)
    assert "masters the item" in master.log()[0]
    steps.choose_magic(master, "Potion of healing", target="Moz")
    assert sees(window, "Moz will not drink from an enemy’s hand")
    master.aim_at("Ilaria")
    master.keys("D", "+", "+", "+")
    master.enter(10, 3)
    assert (master["Ilaria"].wounds, QApplication.activeModalWidget()) == ({"torso": 1}, None)
    new_round(master)
    steps.use_item(master, "Scroll of sleep", 10, target="Moz")
    assert master["Moz"].status == "unconscious"
    assert characters.load(window.desk, master.controller.encounter.links["sir_diper"]).items == (
        WILFUL_RING,
    )
    assert_replays(master)


def test_the_tab_says_why_it_is_closed(window):
    first_to_act(window, [diper()], [moz()])
    tab = find(window, "Magic")
    assert not tab.isEnabled()
    assert "knows no spell" in tooltip_of(tab)


def test_the_books_elemental_takes_orders_and_is_quenched(window):
    master = first_to_act(window, [summoner()], [moz()])
    steps.summon(master, "Fire", 8, 12, 4, difficulty=22)
    elemental = "Fire elemental"
    assert set(master[elemental].sheet.characteristics.values()) == {7}
    assert "radius 3.5 m" in master.log()[0]
    steps.give_order(master, elemental, "Burn Moz, then guard me")
    assert [tag.text for tag in marks.tags(master.fight, master[elemental])] == ["Words: 2"]
    steps.magic_menu(master, "Ilaria", f"An order for {elemental}…")
    dialog = master.dialog()
    fill(dialog, "The mage’s words", "Open that door")
    assert sees(dialog, "Too many words: 3, with 2 left")
    assert not dialog.accept_button.isEnabled()
    click(dialog, "Cancel")
    steps.magic_menu(master, elemental, "Destroyed by a great mass of water")
    assert master[elemental].status == "dead"
    assert_replays(master)


@pytest.mark.parametrize("name", ["Orm", "Ilaria"])
def test_summoning_before_the_first_round_keeps_its_price(window, name):
    master = Master.opening(window, [summoner()], [summoner(name="Orm", kind="npc")])
    for element in ("Fire", "Water"):
        steps.magic_menu(master, name, "Summon an elemental…")
        steps.finish_summoning(master, element, 8, 15, duty="Absorption")
    assert (master.controller.encounter.phase, master.fight.round) == ("running", 0)
    assert (master[name].drain, master["Water elemental"].side) == ({"COS": 2, "VOL": 2}, master[name].side)
    steps.magic_menu(master, "Fire elemental", "Clash with Water elemental")
    assert [figure.name for figure in master.fight.combatants.values() if figure.able] == ["Ilaria", "Orm"]
    assert_replays(master)
