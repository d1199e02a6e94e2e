import pytest

from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.magic.crafts import BrewPotion, WriteScroll, brewing_hours, doses
from coema_desktop.rules.coema.magic.healing import Sharing, sharing_of
from coema_desktop.rules.coema.magic.using import DrinkPotion, MasterItem, ReadScroll
from coema_desktop.rules.refusal import Forbidden
from tests.mages import WILFUL_RING, mage, moz, potion, scroll
from tests.table import act, diper, fight_of, guard


@pytest.mark.parametrize(
    ("total", "count", "hours"),
    [
        (3, 0, 10),
        (10, 0, 10),
        (11, 1, 10),
        (15, 1, 6),
        (16, 2, 5),
        (19, 2, 2),
        (21, 3, 2),
        (26, 4, 2),
        (40, 4, 2),
    ],
)
def test_doses_and_hours(total, count, hours):
    assert (doses(total), brewing_hours(total)) == (count, hours)


def test_a_scroll_keeps_its_margin_and_costs_its_reader_nothing():
    fight = fight_of({"mage": mage()}, {"guard": guard()})
    result = act(fight, WriteScroll(by="mage", spell="sleep", name="Scroll of sleep"), 7, 10)
    assert result.events[-1].details["hours"] == 3
    assert fight["mage"].sheet.items == (scroll("sleep", difficulty=13, margin=3),)
    act(fight, ReadScroll(by="mage", on=("guard",), item=0), 10)
    assert (fight["guard"].status, fight["mage"].drain) == ("unconscious", {"VOL": 1})
    assert fight["mage"].sheet.items == ()


def test_anybody_reads_a_scroll_and_learns_nothing():
    fight = fight_of({"diper": diper(items=(scroll("fireball", difficulty=17),))}, {"moz": moz()})
    assert act(fight, ReadScroll(by="diper", on=("moz",), item=0), 4).damage == 7
    assert (fight["moz"].status, fight["diper"].sheet.spells, fight["diper"].drain) == ("dead", (), {})


def test_like_doses_are_kept_together():
    fight, brew = fight_of({"mage": mage()}), BrewPotion(by="mage", spell="healing", brewing_modifier=2)
    act(fight, brew, 5, 10, 10)
    act(fight, brew, 5, 10, 5)
    assert [(item.kind, item.count) for item in fight["mage"].sheet.items] == [("potion", 3)]


@pytest.mark.parametrize(
    ("craft", "drain", "faces", "told"),
    [
        (WriteScroll, 0, (3, 10), "scroll_spoiled"),
        (BrewPotion, 0, (3, 10), "brew_unmade"),
        (BrewPotion, 9, (9, 20), "brew_unmade"),
        (BrewPotion, 0, (9, 10, 6), "brew_spoiled"),
    ],
)
def test_failed_work_makes_nothing_and_still_costs(craft, drain, faces, told):
    fight = fight_of({"mage": mage(drain={"VOL": drain})})
    result = act(fight, craft(by="mage", spell="healing"), *faces)
    assert (result.outcome, result.events[-1].code) == ("failure", told)
    assert (fight["mage"].sheet.items, fight["mage"].drain) == ((), {"VOL": drain + 1})


def test_nothing_is_made_in_a_round():
    fight = fight_of({"mage": mage()})
    act(fight, Round(), 5)
    with pytest.raises(Forbidden, match="hours of work"):
        WriteScroll(by="mage", spell="fog").prepare(fight)


def test_a_potion_is_given_to_a_fallen_friend():
    fallen = diper(status="unconscious", wounds={"torso": 5})
    fight = fight_of({"mage": mage(items=(potion(count=2),)), "diper": fallen})
    act(fight, Round(), 5)
    act(fight, DrinkPotion(by="mage", on="diper", item=0), 4)
    assert (fight["diper"].wounds, fight["mage"].sheet.items) == ({"torso": 1}, (potion(),))
    assert fight.acted == ("mage",)


@pytest.mark.parametrize(("faces", "lost"), [((9,), 3), ((10, 2), 1)])
def test_a_potion_that_is_not_stomached_is_wasted(faces, lost):
    fight = fight_of({"moz": moz(items=(potion(),), wounds={"torso": 3}, skills={"resist_poison": 3})})
    act(fight, DrinkPotion(by="moz", item=0, resist_poison=True), *faces)
    assert (fight["moz"].wounds, fight["moz"].sheet.items) == ({"torso": lost}, ())


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (DrinkPotion(by="mage", on="moz", item=0), "enemy’s hand"),
        (DrinkPotion(by="mage", on="diper", item=0), "dead"),
        (ReadScroll(by="mage", item=0), "no such item"),
        (ReadScroll(by="mage", item=1), "holds no spell"),
        (DrinkPotion(by="mage", item=2), "no such item"),
        (DrinkPotion(by="mage", item=9), "no such item"),
        (MasterItem(by="mage", item=0), "no such item"),
    ],
)
def test_what_is_forbidden(action, reason):
    bearer = mage(items=(potion(), scroll(""), potion(count=0)))
    with pytest.raises(Forbidden, match=reason):
        action.prepare(fight_of({"mage": bearer, "diper": diper(status="dead")}, {"moz": moz()}))


@pytest.mark.parametrize(("face", "told"), [(5, "item_mastered"), (6, "item_even"), (7, "item_prevails")])
def test_will_against_an_items_will(face, told):
    fight = fight_of({"mage": mage(items=(WILFUL_RING,))})
    assert act(fight, MasterItem(by="mage", item=0), 5, face).events[0].code == told


def test_a_point_of_healing_comes_from_the_part_favoured_least():
    fight = fight_of({"diper": diper(items=(potion(),), wounds={"head": 1, "torso": 4, "left_leg": 2})})
    sharing = sharing_of(fight, act(fight, DrinkPotion(by="diper", item=0), 3))
    assert sharing == Sharing("diper", 3, {"torso": 3}, {"head": 1, "torso": 4, "left_leg": 2})
    assert sharing.favouring("torso") is sharing.favouring("right_arm") is None
    sharing = sharing._replace(shares=sharing.favouring("head"))
    assert sharing.favouring("head") is None
    assert sharing.favouring("left_leg") == {"left_leg": 1, "head": 1, "torso": 1}
    assert sharing._replace(points=4).favouring("torso") == {"torso": 3, "head": 1}
