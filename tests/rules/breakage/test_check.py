"""Locations: 1 head, 2 neck, 3–5 torso, 6–9 back, 10–13 waist, 14 and 15 arms, 16 hands, 17–20 legs."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.formats.documents import checked
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakage.inventory import noting
from coema_desktop.rules.breakage.offers import check_after
from coema_desktop.rules.breakage.triggers import CAUSES
from coema_desktop.rules.breakage_tables import HARMS, Material, Spot, Tables
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.cup import Die
from coema_desktop.rules.referee import play, play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.log import describe
from tests.belongings import PACK, laden, things
from tests.table import act, fight_of, guard, ilaria

HEAD, NECK, TORSO, BACK, WAIST, LEFT_ARM, HANDS = 1, 2, 3, 6, 10, 15, 16
ARMOUR = "armour:torso:leather"


def only(**gear):
    return laden(**({"items": (), "weapons": (), "armour": {}, "shield": None} | gear))


def undergo(sheet, event, *dice, tables=None, **keys):
    """Plays with exactly these dice, and gives the things afterwards."""
    fight = fight_of({"d": sheet}, breakage=True, breakage_tables=tables or Tables())
    act(fight, BreakageCheck(event=event, on=("d",), **keys), *dice)
    return things(fight["d"].present_sheet(), tables)


def broken(*arguments, **keys):
    return {id.partition(":")[2] for id, thing in undergo(*arguments, **keys).items() if thing.broken}


@pytest.mark.parametrize(
    ("notes", "least"), [({}, 7), ({"xp": 1200}, 5), ({"dull": True}, 9), ({"material": "glass"}, 19)]
)
def test_a_save_has_to_reach_the_materials_number(notes, least):
    sheet = noting(only(weapons=("sword",)), "weapon:sword", **notes)
    assert broken(sheet, "effect", least, modifier=-1) == set()
    assert broken(sheet, "effect", least - 1, modifier=-1) == {"sword"}


def test_a_fall_picks_d3_plus_its_steps_and_an_empty_location_uses_a_pick_up():
    sheet = only(items=(PACK[4],))
    assert broken(sheet, "fall", 1, HEAD, NECK, WAIST, 15, metres=7) == {"Cura"}
    assert broken(sheet, "fall", 1, HEAD, NECK, HEAD, metres=7) == set()


def test_the_same_thing_again_is_rerolled():
    sheet = only(items=(PACK[4], Item("Gemma")))
    assert broken(sheet, "impact", 2, WAIST, 1, 20, WAIST, 1, WAIST, 2, 1, damage=5) == {"Gemma"}


def test_rerolls_come_to_an_end():
    sheet = only(items=(PACK[4], Item("Corda")))
    assert broken(sheet, "impact", 2, WAIST, 1, *[WAIST] * 21, damage=5) == {"Cura"}


def test_each_held_thing_is_at_risk_in_a_fall():
    sheet = only(weapons=("sword",), shield="wood")
    assert broken(sheet, "fall", 1, HEAD, HEAD, 36, 3, 37, metres=6) == {"sword"}
    assert broken(sheet, "fall", 1, HANDS, 1, 20, HEAD, 36, 4, metres=6) == {"wood"}


def test_a_broken_weapon_leaves_the_hand_empty_where_gear_is_tracked():
    fight = fight_of({"d": laden()}, breakage=True, track_gear=True)
    act(fight, BreakageCheck(event="effect", on=("d",), items=("Sword",)), 1)
    assert fight["d"].weapon_in_hand is None


def test_what_a_critical_names_comes_on_top_of_the_picks():
    sheet = only(items=(PACK[4], Item("Gemma"), Item("Amuleto")))
    assert broken(sheet, "impact", 1, 1, NECK, 1, damage=5, items=("Cura",)) == {"Cura", "Amuleto"}
    assert broken(sheet, "critical", 12, attacker="gargantuan", items=("Gemma",)) == {"Gemma"}
    assert broken(sheet, "critical", NECK, 5) == {"Amuleto"}


def test_nothing_is_rolled_below_the_threshold_or_for_whoever_saved():
    assert broken(laden(), "impact", damage=4) == set()
    assert broken(laden(), "area", maximum=20, spared=("d",)) == set()


PACKED = only(items=PACK[:4])  # a backpack with a rope, a lantern and a scroll
CONTENTS = {"Corda", "Lanterna", "Sonno"}


@pytest.mark.parametrize("harm", ["acid", "fire", "lightning"])
def test_these_reach_the_contents_only_through_a_broken_container(harm):
    assert broken(PACKED, "effect", 20, harm=harm) == set()
    assert broken(PACKED, "effect", 1, 1, 1, 1, harm=harm) == {"Zaino", *CONTENTS}


def test_heat_always_reaches_the_contents_which_a_whole_container_shelters():
    assert broken(PACKED, "effect", 20, 4, 3, 9, harm="heat") == {"Sonno"}
    assert broken(PACKED, "effect", 1, 4, 3, 9, harm="heat") == {"Zaino", *CONTENTS}


@pytest.mark.parametrize("harm", ["fall", "blow"])
def test_only_fragile_contents_feel_a_knock(harm):
    assert broken(PACKED, "effect", 20, 1, harm=harm) == {"Lanterna"}


def test_immersion_floods_all_but_a_watertight_container():
    assert broken(PACKED, "immersion", 20, 20, 15) == {"Sonno"}
    assert broken(only(items=(Item("Astuccio"), PACK[3])), "immersion") == set()


def test_a_soaking_has_to_seep_in():
    assert broken(PACKED, "soaking", 20, 31) == set()
    assert broken(PACKED, "soaking", 20, 30, 20, 15) == {"Sonno"}
    assert broken(PACKED, "soaking", 1, 20, 15) == {"Zaino", "Sonno"}


ARMOURED = only(armour={"torso": "leather", "head": "metal"})


def test_a_fall_costs_armour_points_for_the_torso_and_waist_but_not_head_or_neck():
    found = undergo(ARMOURED, "fall", 3, TORSO, 3, 2, NECK, HEAD, WAIST, 1, 1, metres=6)
    assert (found[ARMOUR].points_left, found["armour:head:metal"].lost) == (23, 0)


@pytest.mark.parametrize("notes", [{"xp": 100}, {"material": "titanium"}])
def test_armours_own_save_is_rolled_once_a_pick(notes):
    sheet = noting(ARMOURED, ARMOUR, **notes)
    assert undergo(sheet, "fall", 2, TORSO, 11, TORSO, 10, 3, metres=3)[ARMOUR].lost == 3


@pytest.mark.parametrize(("dice", "lost"), [((10,), 0), ((9, 8), 0), ((9, 7), 15)])
def test_in_other_events_armour_fails_two_saves_before_losing_the_damage(dice, lost):
    sheet = noting(ARMOURED, ARMOUR, xp=500)
    assert undergo(sheet, "elemental", *dice, damage=5, location="torso")[ARMOUR].lost == lost


def test_armour_with_no_points_left_is_destroyed_and_an_area_tries_every_piece():
    found = undergo(ARMOURED, "area", 1, 1, maximum=12, damage=10)
    assert (found["armour:head:metal"].points_left, found[ARMOUR].broken) == (30, 1)


def test_a_magic_shield_with_points_wears_like_armour():
    sheet = noting(only(shield="iron"), "shield:iron", xp=500, points=20)
    assert undergo(sheet, "fall", 2, HANDS, LEFT_ARM, 1, 2, metres=3)["shield:iron"].points_left == 18


def test_the_encounters_own_tables_decide():
    tables = Tables((Material("metal", fall=20),), locations=(Spot("neck", 1),), factors={"coema": 15})
    assert broken(only(items=(Item("Amuleto"),)), "impact", 1, 19, damage=1, tables=tables) == {"Amuleto"}


def test_luck_helps_a_save_and_no_other_die():
    sheet = only(items=(PACK[4],), luck=1)
    assert broken(sheet, "fall", 1, WAIST, Die(12, luck=1), metres=3) == set()
    with pytest.raises(Forbidden, match="Luck cannot"):
        broken(sheet, "fall", 1, Die(WAIST, reroll=HEAD), metres=3)


@pytest.mark.parametrize(
    ("on", "keys", "reason"),
    [
        (False, {"on": ("d",)}, "switched off"),
        (True, {"on": ()}, "at least one"),
        (True, {"on": ("x",)}, "No combatant"),
        (True, {"on": ("d",), "spared": ("g",)}, "not among"),
        (True, {"on": ("d",), "items": ("Liuto",)}, "No victim has"),
    ],
)
def test_refusals(on, keys, reason):
    fight = fight_of({"d": laden()}, {"g": guard()}, breakage=on)
    assert reason in BreakageCheck(event="effect", **keys).refusal(fight).reason


@given(st.sampled_from(CAUSES), st.sampled_from(HARMS), st.integers(0, 1000), st.integers())
def test_any_event_is_told_in_full_and_leaves_a_sound_sheet(event, harm, size, seed):
    fight, random = fight_of({"d": laden()}, breakage=True), Random(seed)
    check = BreakageCheck(event=event, harm=harm, on=("d",), metres=size, damage=size)
    played = play(fight, check, lambda ask: Die(random.randint(1, ask.sides)))
    sheet, told = fight["d"].present_sheet(), "\n".join(describe(played, fight).lines())
    assert checked(sheet) == sheet
    assert told.count("[In pieces]") == sum(bool(thing.broken) for thing in things(sheet).values())
    assert not set("?{_") & set(told)


def offered(action, *dice, on=True):
    mage = ilaria(spells=("fireball", "shock"))
    fight = fight_of({"d": laden(), "i": mage}, {"g": guard()}, breakage=on)
    return check_after(fight, play_script(fight, action, [Die(face) for face in dice]))


def test_a_blow_offers_the_check_from_its_threshold_and_only_while_breakage_is_on():
    assert offered(Wound(on="g", part="torso", points=4)) is None
    assert offered(Wound(on="g", part="torso", points=5), on=False) is None
    check = offered(Wound(on="g", part="torso", points=5))
    assert check == BreakageCheck(event="impact", on=("g",), damage=5, location="torso")


def test_what_a_shield_takes_counts_towards_the_threshold():
    assert offered(Melee(by="g", on="d", weapon="sword", defence="shield"), 10, 1).damage == 6


def test_spells_offer_their_own_events():
    shock = offered(Cast(by="i", on=("g",), spell="shock"), 10, 20, 4)
    assert (shock.event, shock.harm, shock.damage) == ("elemental", "lightning", 5)
    ball = offered(Cast(by="i", on=("g", "d"), spell="fireball", difficulty=20, modifier=9), 10, 20, 3, 3)
    assert (ball.event, ball.harm, ball.damage, ball.on) == ("area", "fire", 10, ("g", "d"))
