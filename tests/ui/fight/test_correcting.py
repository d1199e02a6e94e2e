from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from coema_desktop.play import characters
from coema_desktop.rules.cup import LUCK_BONUS
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.rolemaster.tables import Critical
from coema_desktop.ui.fight.action_form import ActionForm
from coema_desktop.ui.fight.log import LogList
from tests.ui.driving import choose, click, fill, find, press, sees, settle, visible
from tests.ui.fight.steps import Master


def open_on(master, words, link="Correct…"):
    (log,) = visible(master.window, LogList)
    number = next(n for n, text in enumerate(master.log()) if words in text)
    log.scrollTo(log.model().index(number, 0))
    QTest.mouseMove(master.window)  # a pointer that is there already does not move
    QTest.mouseMove(log.viewport(), log.visualRect(log.model().index(number, 0)).center())
    settle()
    click(log, link)
    return master.dialog()


def test_an_old_blow_is_corrected_after_a_preview_and_undone_in_one_step(duel):
    duel.enter(4, 6)
    duel.enter(3, 8)
    before = duel.log()
    assert ["[Parried]" in text for text in before[:2]] == [True, True]
    dialog = open_on(duel, "SiR Diper → Guardia")
    assert not find(dialog, "Correct").isEnabled()
    fill(dialog, "Modifier", 30)
    assert sees(dialog, "Becomes impossible, and is dropped: Guardia is in no state to act")
    assert duel.log() == before
    click(dialog, "Correct")
    assert duel["Guardia"].status == "dead"
    assert duel.log()[0].startswith("No longer possible: Guardia → SiR Diper")
    assert "Corrected. It had: modifier 0" in duel.log()[1]
    duel.keys("Ctrl+Z")
    assert duel.log() == before


def test_a_face_makes_a_fumble_with_its_consequence(duel, dice):
    duel.enter(4, 6)
    duel.enter(3, 8)
    dialog = open_on(duel, "Guardia → SiR Diper")
    dice.load(20)
    fill(dialog, "Guardia · Thrusting attack · d10", 1)
    choose(dialog, "Consequence of the fumble", "Drops the weapon")
    click(dialog, "Correct")
    assert (duel["Guardia"].weapon_in_hand, "[Fumble]" in duel.log()[1]) == (None, True)


def test_the_keyboard_cancels_a_card(duel):
    duel.enter(10, 2)
    (log,) = visible(duel.window, LogList)
    log.setFocus()
    press(log, "Down")
    click(log, "Cancel")
    dialog = duel.dialog()
    assert sees(dialog, "It is cancelled")
    press(dialog, "Return")
    assert (duel["Guardia"].wounds, duel.log()[0].split(":")[0]) == ({}, "Cancelled")


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_untouched_form_gives_the_same_action_and_a_card_can_be_corrected(window, system):
    window.dice.roll = lambda sides, _roller, _purpose: sides // 2 + 1
    master = Master.sample(window, system)
    for _turn in range(4):
        master.keys("Return")
        if window.isActiveWindow() is False:
            press(master.dialog(), "Return")
    encounter = master.controller.encounter
    for past in encounter.since(encounter.log()[0]):
        assert ActionForm(past.before.fight, past.played.action).action() is past.played.action
    dialog = open_on(master, "→")
    fill(dialog, "Modifier", 1)
    click(dialog, "Correct")
    assert any("Corrected" in text for text in master.log())


def test_a_critical_read_from_the_book_can_be_corrected(window):
    window.dice.roll = lambda sides, _roller, _purpose: 5
    master = Master.sample(window, "rolemaster")
    victim = next(iter(master.fight.combatants))
    master.controller.do(master.fight.system.actions["effects"](on=victim, critical=Critical(hits=3)))
    dialog = open_on(master, "HP")
    fill(dialog, "Hits", 7)
    click(dialog, "Correct")
    assert master.controller.last.action.critical.hits == 7


def test_luck_on_a_corrected_blow_keeps_the_mark(window, duel):
    duel.enter(4, 6)
    dialog = open_on(duel, "SiR Diper → Guardia")
    fill(dialog, "Modifier", -9)
    click(dialog, "Correct")
    duel.keys("L")
    duel.pick(f"SiR Diper, thrusting attack (4): better by {LUCK_BONUS}")
    assert duel["SiR Diper"].luck == 1
    assert "Corrected. It had: modifier 0" in duel.log()[0]


def test_notes_take_neither_luck_nor_choices_away(window, duel):
    duel.enter(2, 10)
    duel.keys("+", "J")
    QTest.keyClicks(window.focusWidget(), "A spy")
    duel.keys("Escape")
    assert (duel.fight.notes, find(window, "Attack mod.").value()) == ("A spy", 1)
    for luck in (1, 0):
        duel.keys("L")
        duel.pick(f"SiR Diper, thrusting attack (2): better by {LUCK_BONUS}")
        assert (duel["SiR Diper"].luck, duel.fight.notes, len(duel.log())) == (luck, "A spy", 2)
    duel.keys("Ctrl+Z", "Ctrl+Z")
    assert (duel["SiR Diper"].luck, duel.fight.notes) == (2, "A spy")


@pytest.fixture
def ended(duel):
    """The guard has wounded SiR Diper."""
    duel.enter(4, 6)
    duel.enter(10, 2)
    duel.keys("Ctrl+E")
    press(duel.dialog(), "Return")
    duel.come_back()
    assert duel.fight.ended
    return duel


def test_an_ended_fight_is_corrected_and_the_sheet_follows(window, desk, ended):
    id = ended.controller.encounter.links["sir_diper"]
    before = characters.load(desk, id)
    assert before.wounds
    dialog = open_on(ended, "Guardia → SiR Diper")
    fill(dialog, "Modifier", -20)
    click(dialog, "Correct")
    after = characters.load(desk, id)
    assert (ended.fight.ended, after.wounds, desk.record(id).owner_id) == (True, {}, None)
    assert len(after.history) == len(before.history)
    ended.keys("Ctrl+Z")
    assert (ended.fight.ended, characters.load(desk, id)) == (True, before)
    ended.keys("Ctrl+Shift+Z")
    click(window, "Reopen the fight")
    assert (ended.fight.ended, characters.load(desk, id).wounds) == (False, {})


def test_correcting_an_ended_fight_never_overwrites_a_newer_sheet(desk, ended):
    id = ended.controller.encounter.links["sir_diper"]
    characters.edit(desk, id, lambda sheet: replace(sheet, gold=99))
    before = characters.load(desk, id)
    dialog = open_on(ended, "Guardia → SiR Diper")
    fill(dialog, "Modifier", -20)
    click(dialog, "Correct")
    assert sees(dialog, "The sheet of SiR Diper has changed since")
    assert characters.load(desk, id) == before
