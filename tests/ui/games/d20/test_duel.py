import pytest
from PySide6.QtGui import QGuiApplication

from coema_desktop.i18n import speaking
from coema_desktop.words.log import cards_of
from tests.freeform import duellist
from tests.ui.driving import choose, click, fill, find, sees
from tests.ui.fight.steps import Master


@pytest.fixture
def duel(window):
    master = Master.opening(window, [duellist()], [duellist("Bea", armour=1)])
    master.enter()
    return master


def test_an_attack_shows_its_chance_and_then_its_arithmetic(window, duel):
    assert find(window, "Chance").text() == "53%"
    choose(window, "Resists with", "Endurance")
    assert sees(window, "d20 + 6 against d20 + 5")
    duel.enter(5, 4)
    assert "Attack 11 − Defence 9 − Armour 1 = 1" in duel.log()[0]
    assert (duel["Bea"].hp, duel.pair()) == (19, ("Bea", "Ugo"))


def test_a_stance_makes_passing_the_next_step(window, duel):
    click(window, "Defensive stance")
    duel.enter(10, 6)
    assert "On guard" in duel.row("Bea")
    duel.enter()
    assert "Bea passes" in duel.log()[1]


def test_a_lethal_surprise_by_keys(duel):
    duel.keys("Q", "U", "+")
    duel.enter(12, 3, 20)
    assert duel["Bea"].status == "dead"


def test_a_power_is_kept_up_and_let_go(window, duel):
    duel.keys("S", "S", "K")
    duel.enter(12, 3)
    assert "Power kept up" in duel.row("Ugo")
    duel.enter(1, 20)
    click(window, "Other actions")
    click(window, "Let the power go")
    duel.enter()
    assert not duel["Ugo"].marks


def test_pin_escape_hurl_and_stand_each_come_up_by_themselves(window, duel):
    click(window, "Manoeuvre")
    duel.enter(15, 2)
    duel.enter(2, 15)
    assert "Pinned" in duel.row("Bea")
    click(window, "Manoeuvre")
    duel.enter(15, 2)
    assert duel["Bea"].marks == ("prone",)
    duel.enter()
    assert "Bea stands up" in duel.log()[1]


def test_a_check_a_jump_and_a_flight(window, duel):
    click(window, "Check")
    click(window, "Daring")
    duel.enter(13)
    assert "Failure" in duel.log()[0]
    click(window, "Check")
    click(window, "Long jump")
    duel.enter(16)
    assert "Bea jumps 2.5 m" in duel.log()[1]
    click(window, "Other actions")
    click(window, "Flee")
    duel.enter(11, 10)
    assert duel["Ugo"].stance == "fled"


def test_a_half_typed_number_does_not_trip_the_next_tab(window, duel):
    duel.keys("Alt+5", "5", "Alt+2")
    assert find(window, "Try it").isEnabled()


def test_pasted_rolls_are_typed_in(window, duel):
    duel.menu("Bea", "Use real dice")
    duel.menu("Ugo", "Use real dice")
    duel.keys("Return", "1", "7", "4")
    assert duel["Bea"].hp == 20 - (17 - 4 - 1)


@pytest.mark.parametrize(
    ("keys", "start"),
    [((), "pugno - NL - PO Colpisce al mento. ("), (("S", "S"), "Colpisce al mento. / pugno - NL - AN (")],
)
def test_an_action_is_copied_as_one_chat_line(window, duel, keys, start):
    duel.keys(*keys)
    fill(window, "Technique", "pugno")
    fill(window, "Words for the chat", "Colpisce al mento.", leave=False)
    duel.enter(9, 4)
    with speaking("it"):
        duel.keys("C")
    line = QGuiApplication.clipboard().text()
    assert line.startswith(start)
    assert ("d20 [9]" in line, "\n" in line) == (True, False)


def test_the_log_has_every_round_and_the_players_words(window, duel):
    fill(window, "Technique", "hook")
    fill(window, "Words for the chat", "He steps in low.")
    for _turn in range(4):
        duel.enter(1, 20)
    cards = [card for played in duel.controller.encounter.log() for card in cards_of(played, duel.fight)]
    assert [card.title for card in cards if card.opens_round] == ["Round 1", "Round 2", "Round 3"]
    log = "\n".join(duel.log())
    assert all(words in log for words in ("Round 2", "Round 3", "“hook”", "“He steps in low.”"))


def test_a_power_with_no_target(window, duel):
    click(window, "Check")
    click(window, "Power, no target")
    duel.keys("K")
    duel.enter(3)
    assert duel["Ugo"].marks == ("spent", "sustaining")


def test_a_stance_against_a_manoeuvre(window, duel):
    click(window, "Manoeuvre")
    click(window, "The target takes a defensive stance")
    assert sees(window, "2 × d20")
    duel.enter(10, 7)
    assert duel["Bea"].marks == ("guarding",)
