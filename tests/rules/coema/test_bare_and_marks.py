from dataclasses import replace

import pytest

from coema_desktop.rules.breakage.offers import check_after
from coema_desktop.rules.coema.campaign.adventure import EndAdventure
from coema_desktop.rules.coema.campaign.marks import mark_refusal, with_mark
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.melee import Rend
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.coema.unarmed import Grapple, Punch
from coema_desktop.rules.cup import Die
from coema_desktop.rules.forecast.tactics import ALL_STYLES, Tactics
from coema_desktop.rules.referee import play_script
from tests.table import act, fight_of, guard, ilaria

ARMLESS = guard(severed=("right_arm", "left_arm"))


@pytest.mark.parametrize(
    ("wounds", "punch", "rend"),
    [({"head": 2, "torso": 4}, 2, 2), ({"left_arm": 2}, 3, 7), ({"left_leg": 2}, 7, 7)],
)
def test_wounds_weaken_bare_attacks_by_option(wounds, punch, rend):
    def bonuses(**options):
        fight = fight_of({"a": guard(wounds=wounds)}, {"b": guard()}, **options)
        attacks = (kind(by="a", on="b").prepare(fight).bonus for kind in (Punch, Grapple, Rend))
        return [each.total for each in (*attacks, Grapple(by="b", on="a").prepare(fight).against)]

    assert bonuses(wounds_weaken_bare=True) == [punch, punch, rend, punch]
    assert bonuses() == [7] * 4


def test_with_no_arms_a_grapple_goes_on_but_does_not_start():
    fight = fight_of({"a": ARMLESS}, {"b": guard()})
    assert Grapple(by="a", on="b").refusal(fight)
    fight["b"].held_by = "a"
    assert not Grapple(by="a", on="b").refusal(fight)


@pytest.mark.parametrize("style", ALL_STYLES)
def test_the_armless_lose_every_forecast(style):
    fight = fight_of({"a": ARMLESS}, {"b": guard()})
    assert COEMA.simulator(fight, Tactics(style)).tally(0, 0, 10).win("foes") == 1


def test_a_spell_earns_a_mark_in_each_adventure():
    fight = fight_of({"a": with_mark(ilaria(), "spellcasting", "sleep")})
    assert mark_refusal(fight["a"].sheet, "spellcasting", "sleep")
    act(fight, EndAdventure(), 1)
    assert not mark_refusal(fight["a"].sheet, "spellcasting", "sleep")


def test_an_older_sheet_forgets_the_spells_of_past_adventures():
    sheet = ilaria(marked_spells=("sleep", "fog"), marks={"spellcasting": 1})
    assert [bool(mark_refusal(sheet, "spellcasting", spell)) for spell in ("sleep", "fog")] == [False, True]


@pytest.mark.parametrize(("options", "offered"), [(COEMA.table_options(), True), (COEMA.options(), False)])
def test_the_books_fireball_calls_for_saves_in_a_new_encounter(options, offered):
    fight = fight_of({"a": ilaria(spells=("fireball",))}, {"b": guard()})
    fight.options = replace(options, breakage=True)
    played = play_script(fight, Cast(by="a", on=("b",), spell="fireball"), [Die(10), Die(20), Die(3)])
    assert bool(check_after(fight, played)) == offered
