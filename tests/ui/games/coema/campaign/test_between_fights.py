import pytest
from PySide6.QtWidgets import QAbstractButton, QListWidget

from coema_desktop.errors import UserError
from coema_desktop.play import characters, parties
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.coema.campaign import interlude
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.coema.character import Reputation
from coema_desktop.rules.master import Note
from coema_desktop.ui.games.coema.campaign.commands import open_check
from tests.table import diper, ilaria
from tests.ui.driving import choose, click, fill, find, find_all, press, sees, tooltip_of
from tests.ui.games.coema.campaign.steps import (
    dialog_of,
    end_adventure,
    leave,
    make_party,
    pass_time,
    pick,
    rest_a_night,
)


@pytest.fixture
def sheets(window, desk):
    """Gives the two sheets as they stand in the library, Ilaria's first."""
    mage = ilaria(name="Ilaria", drain={"VOL": 3}, wounds={"head": 1}, luck=0)
    knight = diper(wounds={"torso": 3}, luck=2, marks={"blades:sword": 2}, advances={"riding": 4}, reserve=9)
    ids = [characters.create(desk, sheet) for sheet in (mage, knight)]
    make_party(window)
    return lambda: [characters.load(desk, id) for id in ids]


def opened(window, command):
    pick(window, "Commands for SiR Diper", command)
    return dialog_of(window)


def test_a_night_is_reported_die_by_die_and_is_one_undo_step(window, dice, sheets):
    before = sheets()
    dice.load(2, 3, 4)
    report = rest_a_night(window, watch=["Ilaria"])
    assert {"d3 [2] · VOL → 9", "Keeps watch, so no wound heals", "d4 [4] ÷ 2 · Torso → 7/8"} <= set(report)
    assert [(sheet.wounds, sheet.drain) for sheet in sheets()] == [({"head": 1}, {}), ({"torso": 1}, {})]
    assert sees(window, "Day 2")
    press(window, "Ctrl+Z")
    assert (sheets(), sees(window, "Day 1")) == (before, True)


def test_minutes_add_up_to_an_hour(window, dice, sheets):
    assert "More VOL returns in 20 min" in pass_time(window, 40, "Minutes")
    dice.load(1)
    pass_time(window, 25, "Minutes")
    assert sheets()[0].drain == {"VOL": 2}
    assert sees(window, "1 h 5 min since waking")


def test_real_faces_are_typed_and_nothing_is_saved_before_the_last(window, sheets):
    before = sheets()
    click(window, "Rest")
    dialog = dialog_of(window)
    click(dialog, "Real dice")
    click(dialog, "Let time pass")
    for key in ("1", "Backspace", "9", "3", "1"):
        press(dialog, key)
    assert (sees(dialog, "SiR Diper, torso: d4"), sheets()) == (True, before)
    press(dialog, "4")
    assert [(sheet.wounds, sheet.drain) for sheet in sheets()] == [({"head": 1}, {}), ({"torso": 1}, {})]
    leave(dialog, "Take back")
    assert sheets() == before


def test_no_time_passes_for_someone_in_a_fight(window, desk, dice, sheets):
    encounter = Encounter(desk, parties.start_encounter(desk, window.current.record))
    encounter.perform(Note(text="Al via"))
    for name in ("Rest", "Begin the adventure…", "End the adventure…"):
        control = find(window, name, QAbstractButton)
        assert (control.isEnabled(), "still fighting" in tooltip_of(control)) == (False, True)
    with pytest.raises(UserError, match="Ilaria is still fighting"):
        interlude.perform(desk, list(encounter.links.values()), PassTime(minutes=1), dice)


def test_the_marks_fill_the_reserve_that_buys_riding(window, dice, sheets):
    dice.load(11, 11)
    assert "Sword: d20 [11] is not above 11" in end_adventure(window)
    dialog = opened(window, "Advancement…")
    assert not find(dialog, "Raise Blades (Sword)").isEnabled()
    click(dialog, "Raise Riding")
    choose(dialog, "A skill at 0", "Heraldry")
    click(dialog, "Grant rank 1")
    click(dialog, "Mark Heraldry")
    sheet = sheets()[1]
    assert (sheet.advances, sheet.reserve) == ({"riding": 5, "blades:sword": 1, "heraldry": 1}, 0)
    assert sheet.marks == {"heraldry": 1}
    click(dialog, "Take back")
    leave(dialog, "Close")
    dialog = opened(window, "History…")
    fill(dialog, "A line of your own", "Giura {vendetta}\n", leave=False)
    history = find(dialog, "History", QListWidget)
    assert [history.item(n).text().partition(" · ")[2] for n in range(history.count())] == [
        "Giura {vendetta}",
        "The master grants a first rank: Heraldry",
        "Riding rises to 5, for 10 from the reserve",
        "The adventure ends (marks: 2, to the reserve: 1)",
        "Sword rises to 11",
    ]


def test_changing_profession(window, sheets):
    dialog = opened(window, "Change profession…")
    fill(dialog, "New profession", "Mercante")
    click(dialog, "Learn it")
    assert sees(dialog, "three different skills")
    assert dialog.isVisible()
    for number, skill in enumerate(("Stealing", "Bargaining", "Oratory"), 1):
        choose(dialog, f"Skill {number}", skill)
    leave(dialog, "Learn it")
    sheet = sheets()[1]
    assert (sheet.profession.name, sheet.former_professions[0].name) == ("Mercante", "Sicario")


def test_noting_and_forgetting_a_reputation(window, sheets):
    dialog = opened(window, "Reputation…")
    fill(dialog, "Among whom", "Nani")
    fill(dialog, "Score", "-30")
    fill(dialog, "Reason", "Debiti\n", leave=False)
    assert sheets()[1].reputation == (Reputation("Nani", -10, "Debiti"),)
    click(dialog, "Delete “Nani”")
    assert sheets()[1].reputation == ()


def test_one_luck_point_turns_11_into_a_success_at_13(window, desk, dice, sheets):
    dialog = opened(window, "Check")
    choose(dialog, "Skill or characteristic", "Lockpicking")
    fill(dialog, "Difficulty", 13)
    assert sees(dialog, "50%")
    dice.load(4)
    click(dialog, "Roll")
    assert sees(dialog, "Failure")
    click(dialog, "SiR Diper spends luck for +2")
    assert sees(dialog, "d10 [4] + Lockpicking 7 + Luck 2 = 13")
    click(dialog, "Give SiR Diper a mark")
    assert (sheets()[1].luck, sheets()[1].marks["lockpicking"]) == (1, 1)
    assert not find_all(dialog, "Give SiR Diper a mark")
    desk.undo()
    desk.undo()
    assert sheets()[1].luck == 2


def test_the_party_rolls_at_once_and_luck_beyond_the_reserve_does_nothing(window, dice, sheets):
    click(window, "Check")
    dialog = dialog_of(window)
    dice.load(2, 1, 20)
    click(dialog, "Roll")
    assert sees(dialog, "Fumble")
    for name in ("Ilaria", "SiR Diper"):
        dice.load(9)
        click(dialog, f"{name} spends luck to roll again")
    assert sees(dialog, "Luck does not answer Ilaria")
    assert sees(dialog, "d10 [1 → 9] + Perception 4 = 13")
    assert not find_all(dialog, "Give SiR Diper a mark")
    assert [sheet.luck for sheet in sheets()] == [0, 1]


def test_a_characteristic_stands_in_with_real_dice(window, sheets):
    click(window, "Check")
    dialog = dialog_of(window)
    choose(dialog, "Skill or characteristic", "Spellcasting")
    assert sees(dialog, "SiR Diper has no rank in spellcasting")
    choose(dialog, "Skill or characteristic", "Herbalism")
    choose(dialog, "Without the skill", "VOL")
    click(dialog, "Easy")
    click(dialog, "Real dice")
    click(dialog, "Roll")
    for key in ("2", "Backspace", "3", "0"):
        press(dialog, key)
    assert sees(dialog, "against 6: d10 [3] + Herbalism 5 = 8")
    assert sees(dialog, "against 11: d10 [10] + VOL 8 = 18")


def test_a_check_opens_from_the_sheet(window, desk, dice):
    screen = window.go("characters", characters.create(desk, diper()))
    click(screen, "Check")
    dialog = dialog_of(window)
    choose(dialog, "Skill or characteristic", "Climbing")
    fill(dialog, "Difficulty", 12)
    dice.load(8)
    press(dialog, "Return")
    assert (sees(dialog, "d10 [8] + Climbing 4 = 12"), sees(dialog, "Success")) == (True, True)


def test_a_check_can_open_on_a_skill(window, desk):
    open_check(window, window, [characters.create(desk, diper())], CheckRequest("lockpicking"))
    assert sees(dialog_of(window), "d10 + Lockpicking 7, against 11")
