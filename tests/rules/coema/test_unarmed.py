from fractions import Fraction

from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.odds.holds import chance_to_escape
from coema_desktop.rules.coema.unarmed import Grapple, LetGo, Punch
from coema_desktop.rules.coema.wounds import come_round
from tests.table import act, diper, fight_of, guard

PUNCH, GRAPPLE = Punch(by="diper", on="guard"), Grapple(by="diper", on="guard")


def brawl(**changes):
    fight = fight_of({"diper": diper()}, {"guard": guard(**changes)})
    return fight, fight["guard"]


def test_a_punch_overflows_into_the_part_and_knocks_out_by_the_minute():
    fight, foe = brawl(drain={"VOL": 4})
    assert act(fight, PUNCH, 9, 2).damage == 5
    assert (foe.wounds, foe.status, foe.wakes_in) == ({"torso": 3}, "unconscious", 300)


def test_the_unconscious_roll_the_die_alone():
    fight, _foe = brawl(status="unconscious")
    assert [act(fight, action, 1, 9).rolls[1].total for action in (PUNCH, GRAPPLE)] == [9, 9]


def test_a_grapple_takes_vol_then_cos_and_only_vol_returns():
    fight, foe = brawl()
    act(fight, GRAPPLE, 10, 1)
    act(fight, GRAPPLE, 5, 1)
    assert (foe.status, foe.drain) == ("held", {"VOL": 6, "COS": 2})
    assert (act(fight, GRAPPLE, 5, 5).outcome, foe.status) == ("failure", "held")
    act(fight, GRAPPLE, 4, 5)
    assert (foe.status, foe.drain) == ("able", {"COS": 2})


def test_a_grapple_kills_at_cos_zero():
    fight, foe = brawl(drain={"VOL": 5, "COS": 6})
    act(fight, GRAPPLE, 10, 1)
    assert foe.status == "dead"


def test_letting_go_returns_only_what_the_grapple_took_and_wakes_nobody():
    fight, foe = brawl(drain={"VOL": 2}, status="unconscious")
    act(fight, GRAPPLE, 5, 5)
    assert (foe.status, foe.drain) == ("unconscious", {"VOL": 6})
    act(fight, LetGo(on="guard"))
    assert (foe.status, foe.drain) == ("unconscious", {"VOL": 2})


def test_whoever_comes_round_in_a_grapple_can_still_be_let_go():
    fight, foe = brawl()
    act(fight, GRAPPLE, 10, 1)
    act(fight, PUNCH, 1, 6)
    come_round(foe, 60)
    assert (foe.status, foe.undrained("VOL")) == ("able", 1)
    act(fight, LetGo(on="guard"))
    assert foe.drain == {}


def test_sleep_outlasts_a_knock_out():
    mage = diper(skills={"spellcasting": 8}, spells=("sleep",))
    fight = fight_of({"diper": mage}, {"guard": guard(drain={"VOL": 5})})
    act(fight, PUNCH, 3, 2)
    assert fight["guard"].wakes_in == 60
    act(fight, Cast(by="diper", on=("guard",), spell="sleep"), 9, 20, 2)
    come_round(fight["guard"], 60)
    assert fight["guard"].status == "unconscious"


def test_a_tie_is_no_escape():
    """Between equals, each side wins 45 of the 100 pairs of faces, and 10 are ties."""
    fight = fight_of({"holder": guard()}, {"held": guard()})
    assert chance_to_escape(fight, Grapple(by="holder", on="held", escape=True)) == Fraction(45, 100)
