import pytest

from coema_desktop.play import characters
from coema_desktop.rules.coema.character import Profession, Profile
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.dice_expression import parse
from coema_desktop.ui.kit.records.view import RecordView
from tests.table import diper
from tests.ui.driving import choose, click, click_part, fill, find, press, sees, type_text, visible


def type_over(window, text):
    type_text(window.focusWidget(), text)
    press(window, "Return")


@pytest.mark.parametrize(("typed", "lost"), [("-3", 5), ("+1", 1), ("6-2", 4), ("3", 5)])
def test_a_sign_changes_the_points_of_a_part(window, opened, typed, lost):
    stored = opened(diper(wounds={"torso": 2}))
    click_part(window.current, "torso")
    type_over(window, typed)
    assert stored().wounds == {"torso": lost}


@pytest.mark.parametrize(("typed", "gold"), [("+5", 12), ("-0,5", 6.5), ("7+12", 19), ("5", 5)])
def test_a_sign_changes_the_gold(window, opened, typed, gold):
    stored = opened(diper(gold=7))
    click(window, "Gold coins")
    type_over(window, typed)
    assert stored().gold == gold


def test_a_number_that_is_cut_to_its_limit_says_so(window, opened):
    stored = opened(diper(gold=7))
    click(window, "Gold coins")
    type_over(window, "-9")
    assert stored().gold == 0
    assert sees(window, "In the purse: at least 0")


@pytest.mark.parametrize("typed", ["Mace", "mazza"])
def test_a_skill_named_like_a_weapon_is_the_built_in_one(window, opened, typed):
    stored = opened(diper())
    click(window, "Add a skill: Weapons")
    fill(window, "Advances", 3)
    name = next(
        each
        for each in visible(window)
        if each.accessibleName() == "Name" and not window.current.isAncestorOf(each)
    )
    name.setFocus()
    type_text(name, typed)
    press(window, "Tab")
    assert sees(window, "the one that you get: Blunt weapons (Mace)")
    click(window, "Add")
    assert (stored().rank("blunt:mace").total, stored().custom_skills) == (3, ())


def test_a_hatchet_shows_its_blow_and_its_throw(window, opened):
    opened(diper(weapons=("hatchet",)))
    assert find(window, "Hatchet").line.detail == "Cut 0\nThrow to 7 m: 2d10 ≤ 13"


def test_long_looks_give_way_to_the_profession(window, opened):
    opened(diper(profession=Profession("Barbarian of the north"), profile=Profile(looks="very tall " * 30)))
    profession, profile = find(window, "Profession"), find(window, "Profile")
    assert profession.width() >= profession.sizeHint().width()
    assert profile.width() < profile.sizeHint().width()


def test_the_catalogue_serves_the_sheet(window, opened):
    stored = opened(diper(items=(Item("Torch", 0.5, 1),)))
    for entry in ("Torch ×\xa02", "Arrows ×\xa020"):
        click(window, "Add an item")
        choose(window, "Ordinary gear", entry)
        click(window, "Add")
    assert stored().items == (Item("Torch", 0.5, 3), Item("Arrows", 0.05, 20, "ammunition"))


def test_rows_stay_even_when_their_headings_move(window, opened, desk):
    opened(diper())
    characters.create(desk, diper(name="Orco", kind="npc"))
    for name in ("Ada", "Zeno"):
        characters.create(desk, diper(name=name))
    (view,) = visible(window, RecordView)
    assert [view.rowHeight(place) for place in range(6)] == [34, 60, 60, 60, 34, 60]


@pytest.mark.parametrize(("typed", "read"), [("1d20+-5", "d20 − 5"), ("d20 - -2", "d20 + 2")])
def test_two_signs_in_a_roll_are_one(typed, read):
    assert str(parse(typed)) == read
