import pytest

from coema_desktop.rules.coema.campaign import advancement
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure, EndAdventure, advancement_dice
from coema_desktop.rules.coema.character import Profession, Reputation
from coema_desktop.rules.refusal import Forbidden
from tests.table import act, diper, fight_of, ilaria


def after(sheet, action, *dice):
    company = fight_of({"d": sheet})
    act(company, action, *dice)
    return company["d"].present_sheet()


def test_riding_from_4_to_5_costs_10():
    sheet = advancement.bought(diper(advances={"riding": 4}, reserve=11), "riding")
    assert (sheet.rank("riding").total, sheet.reserve) == (5, 1)
    with pytest.raises(Forbidden, match="It costs"):
        advancement.bought(diper(advances={"riding": 4}, reserve=9), "riding")


def test_a_skill_at_0_rises_only_by_grant():
    with pytest.raises(Forbidden, match="grant"):
        advancement.bought(diper(reserve=99), "riding")
    sheet = advancement.granted(diper(), "riding")
    assert sheet.rank("riding").total == 1
    with pytest.raises(Forbidden):
        advancement.granted(sheet, "riding")


@pytest.mark.parametrize(
    ("rank", "dice"),
    [
        (1, (20,)),
        (10, (20,)),
        (11, (20, 10)),
        (20, (20, 10)),
        (21, (20, 20)),
        (31, (20, 20, 10)),
        (41, (20,) * 3),
    ],
)
def test_the_dice_of_spellcasting_grow(rank, dice):
    assert advancement_dice("spellcasting", rank) == dice
    assert advancement_dice("riding", rank) == (20,)


def test_marks_roll_in_turn_against_the_unwounded_skill():
    sheet = diper(marks={"blades:sword": 3}, wounds={"left_arm": 4}, luck=3)
    sheet = after(sheet, EndAdventure(), 10, 11, 11)
    assert (sheet.rank("blades:sword").total, sheet.reserve, sheet.marks, sheet.luck) == (11, 2, {}, 0)


def test_a_mage_who_passes_10_rolls_the_next_mark_with_a_d10_more():
    sheet = after(ilaria(advances={"spellcasting": 1}, marks={"spellcasting": 2}), EndAdventure(), 11, 6, 6)
    assert sheet.rank("spellcasting").total == 12


def test_a_mark_on_a_skill_at_0_goes_to_the_reserve():
    sheet = after(diper(marks={"riding": 1}), EndAdventure())
    assert (sheet.rank("riding").total, sheet.reserve) == (0, 1)


def test_luck_is_rolled_afresh_and_leaves_no_trace_in_the_history():
    lucky, unlucky = (after(diper(luck=2), BeginAdventure(name="Kor"), face) for face in (6, 1))
    assert (lucky.luck, unlucky.luck) == (6, 1)
    assert lucky.history == unlucky.history != ()


def test_a_new_profession_adds_to_the_old():
    before = diper()
    sheet = advancement.with_profession(before, Profession("Mercante", ("stealing", "bargaining", "oratory")))
    assert sheet.former_professions == (before.profession,)
    assert sheet.rank("stealing").total == before.rank("stealing").total + 1
    assert sheet.rank("blades:sword") == before.rank("blades:sword")


@pytest.mark.parametrize(
    "profession",
    [
        Profession("", ("riding", "hiding", "oratory")),
        Profession("sicario", ("riding", "hiding", "oratory")),
        Profession("Oste", ("riding", "riding", "oratory")),
        Profession("Oste", ("riding", "oratory")),
    ],
)
def test_a_faulty_profession_is_refused(profession):
    with pytest.raises(Forbidden):
        advancement.with_profession(diper(), profession)


def test_a_reputation_replaces_the_one_among_the_same_people():
    sheet = diper(reputation=(Reputation("Nani", 2), Reputation("Elfi", 1)))
    sheet = advancement.with_reputation(sheet, Reputation("nani", -3, "debiti"))
    assert sheet.reputation == (Reputation("nani", -3, "debiti"), Reputation("Elfi", 1))
