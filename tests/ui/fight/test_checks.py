from coema_desktop.play import characters
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.ui.kit.game import ui_of
from tests.table import diper, guard
from tests.ui.driving import choose, click, press, sees
from tests.ui.fight.steps import Master


def test_a_whole_side_makes_a_secret_opposed_check_in_one_undo_step(outnumbered):
    master, window = outnumbered, outnumbered.window
    before = master.log()
    click(window, "Check")
    click(window, "Opposed")
    choose(window, "Who rolls", "All: Foes")
    click(window, "Secret")
    assert sees(window, "Roll for 3")
    master.enter(10, 2, 2, 10, 10, 3)
    checks = master.controller.encounter.log(3)
    assert [(c.action.by, c.action.on, c.action.secret) for c in checks] == [
        (f"guardia_{n}", "sir_diper", True) for n in (1, 2, 3)
    ]
    assert [c.result.outcome for c in checks[:2]] == ["success", "failure"]
    assert "Opposing roll: d10 [3]" in master.log()[0]
    master.keys("Ctrl+Z")
    assert master.log() == before


def test_several_are_ticked_for_a_check(outnumbered):
    master = outnumbered
    click(master.window, "Check")
    choose(master.window, "Who rolls", "Several…")
    click(master.dialog(), "Guardia 3")
    click(master.dialog(), "Choose")
    master.enter(5, 6)
    assert [c.action.by for c in master.controller.encounter.log(2)] == ["guardia_1", "guardia_3"]


def test_a_duellist_is_opposed(window):
    master = Master.sample(window, "d20")
    master.enter()
    click(window, "Check")
    click(window, "Opposed")
    master.enter(1, 20)
    assert (master.controller.last.result.outcome, "Opposing roll" in master.log()[0]) == ("failure", True)


def test_outside_a_fight_an_opponent_rolls_and_a_secret_check_offers_no_luck(window, desk, dice):
    request = CheckRequest("climbing", against="INT", opponent=guard(), secret=True)
    ui_of("coema").open_check(window, window, [characters.create(desk, diper(luck=2))], request)
    dialog = Master(window).dialog()
    assert sees(dialog, "d10 + Climbing 4, against d10 + INT 5")
    dice.load(5, 5)
    press(dialog, "Return")
    assert (sees(dialog, "Failure"), sees(dialog, "Reroll")) == (True, False)
