from dataclasses import replace

import pytest

from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.campaign.rest import PassTime, minutes_rested
from tests.table import act, diper, fight_of


def passing(sheet, *dice, **time):
    company = fight_of({"d": sheet})
    act(company, PassTime(**time), *dice)
    return company["d"].present_sheet()


@pytest.mark.parametrize(("face", "left"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_a_night_heals_half_a_d4(face, left):
    assert passing(diper(wounds={"torso": 3}), face, nights=1).wounds == {"torso": left}


def test_each_part_and_lost_int_and_cos_roll_their_own_die():
    sheet = passing(
        diper(wounds={"head": 1, "left_leg": 4}, drain={"INT": 3, "COS": 1}), 4, 2, 4, 1, nights=1
    )
    assert (sheet.wounds, sheet.drain) == ({"left_leg": 3}, {"INT": 1, "COS": 1})


def test_a_watch_heals_nothing_but_vol_returns():
    sheet = passing(diper(wounds={"torso": 3}, drain={"VOL": 4}), 3, 3, nights=1, watch=("d",))
    assert (sheet.wounds, sheet.drain) == ({"torso": 3}, {})


def test_hours_heal_no_wound():
    assert passing(diper(wounds={"torso": 3}), minutes=600).wounds == {"torso": 3}


def test_neither_the_dead_nor_a_severed_limb_heal():
    assert passing(diper(wounds={"torso": 8}, drain={"VOL": 2}), nights=3).wounds == {"torso": 8}
    assert passing(diper(severed=("left_arm",)), nights=3).wounds == {"left_arm": 5}


def test_several_nights_roll_until_the_part_is_whole():
    assert passing(diper(wounds={"torso": 3}), 4, 1, 4, nights=5).wounds == {}


def test_the_part_of_an_hour_is_carried_over_in_one_line_of_history():
    sheet = passing(diper(drain={"VOL": 6}), minutes=40)
    sheet = passing(sheet, 2, minutes=30)
    assert (sheet.drain, minutes_rested(sheet)) == ({"VOL": 4}, 10)
    assert [deed.details for deed in sheet.history] == [{"minutes": 70, "will": 2, "carry": 10}]


def test_a_fight_breaks_the_hour_and_a_mark_does_not():
    sheet = passing(diper(drain={"VOL": 6}), minutes=40)
    assert minutes_rested(noted(sheet, "mark", "")) == 40
    assert minutes_rested(noted(sheet, "fight", "")) == 0


def test_no_rest_is_saved_up_at_full_vol():
    sheet = passing(diper(drain={"VOL": 1}), 3, minutes=110)
    assert passing(replace(sheet, drain={"VOL": 2}), minutes=10).drain == {"VOL": 2}


def test_a_knock_out_ends_on_time_with_one_vol():
    sheet = passing(diper(status="unconscious", wakes_in=180, drain={"VOL": 8}), minutes=2)
    assert (sheet.status, sheet.wakes_in) == ("unconscious", 60)
    sheet = passing(sheet, minutes=1)
    assert (sheet.status, sheet.drain) == ("able", {"VOL": 7})


def test_a_mage_who_fainted_wakes_when_vol_returns():
    fainted = diper(status="unconscious", drain={"VOL": 8})
    assert passing(fainted, minutes=59, woken=("d",)).status == "unconscious"
    assert passing(fainted, 1, minutes=60).status == "able"


def test_a_sleeper_sleeps_until_woken():
    assert passing(diper(status="unconscious"), nights=1).status == "unconscious"
    assert passing(diper(status="unconscious"), minutes=1, woken=("d",)).status == "able"
