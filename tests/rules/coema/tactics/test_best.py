from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.figure import Bond
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.spells import SPELLS
from coema_desktop.rules.coema.tactics.arena import Arena
from coema_desktop.rules.coema.tactics.best import Best
from coema_desktop.rules.forecast.tactics import FLIGHTS, STYLES, Tactics
from tests.forecasts import four_a_side, mirror, tally_of, wolf
from tests.table import diper, fight_of, guard, ilaria

ARCHER = guard(weapons=("sword", "bow"), skills={"blades:sword": 6, "missile": 8})


def wins(hero, foe=None, runs=400, **tactics):
    return tally_of(fight_of({"a": hero}, {"b": foe or guard()}), Tactics(**tactics), runs).win("party")


def test_it_beats_plain_tactics_in_a_mirror():
    assert tally_of(mirror(four_a_side(), "party"), Tactics(plain_sides=("foes",)), 300).win("party") > 0.6


def test_told_to_play_plainly_it_gives_the_plain_result():
    tally = tally_of(four_a_side(), Tactics(plain_sides=("party", "foes")), 2500)
    assert tally.win("party") == pytest.approx(0.845, abs=0.025)
    assert tally.mean_rounds == pytest.approx(11.4, abs=0.5)


def test_it_aims_at_a_weak_spot_and_picks_its_better_weapon():
    fight = fight_of({"a": guard(weapons=("mace", "sword"))}, {"b": guard(armour={"torso": "metal"})})
    fight["b"].wounds["head"] = 3
    best, plain = (tally_of(fight, Tactics(style), 400).win("party") for style in STYLES)
    assert best > plain + 0.3


def test_it_shares_parries_and_raises_a_shield():
    fight = fight_of({"a": diper()}, {"b": guard(), "c": guard()})
    best, plain = (tally_of(fight, Tactics(plain_sides=s), 600) for s in (("foes",), ("party", "foes")))
    assert best.win("party") > plain.win("party") + 0.15


def test_a_bow_pays_with_distance_a_slow_approach_and_arrows():
    close, fast, slow = wins(ARCHER), wins(ARCHER, distance=20, speed=20), wins(ARCHER, distance=20, speed=4)
    assert close == pytest.approx(0.5, abs=0.08)
    assert close + 0.1 < fast < slow - 0.1
    one_arrow = replace(ARCHER, items=(Item(name="Frecce", count=1, kind="ammunition"),))
    assert wins(one_arrow, distance=20, speed=4) == pytest.approx(fast, abs=0.1)


def test_spare_daggers_are_thrown_once_each():
    def thrower(daggers):
        return guard(weapons=("sword", *["dagger"] * daggers), skills={"blades:sword": 3, "thrown": 12})

    none, one, many = (wins(thrower(n), guard(armour={}), distance=6, speed=1) for n in (0, 1, 5))
    assert none + 0.2 < one < many - 0.1


@pytest.mark.parametrize("spell", ["sleep", "shock", "fireball"])
def test_a_mage_casts(spell):
    assert wins(ilaria(spells=(spell,))) > wins(ilaria(spells=())) + 0.2


def test_a_mage_heals_a_friend():
    def deaths(spells):
        party = {"a": diper(wounds={"right_arm": 3}), "m": ilaria(spells=spells, weapons=())}
        return tally_of(fight_of(party, {"b": diper()}), Tactics(distance=30), 400).death("a")

    assert deaths(("healing",)) < deaths(()) - 0.15


def test_a_tired_mage_uses_the_approach_for_the_ritual_and_hurries_in_a_melee(monkeypatch):
    def deeds(distance):
        done = []
        monkeypatch.setattr(Best, "perform", lambda *given: done.append(given[1]) or Arena.perform(*given))
        wins(ilaria(spells=("sleep",), drain={"VOL": 7}), runs=1, distance=distance)
        return done

    ritual, cast, *_ = deeds(60)
    assert (ritual.do, cast.do) == ("ritual", "cast")
    assert cast.rounds_skipped < deeds(0)[0].rounds_skipped == 3


def test_foes_flee_as_they_are_told_and_the_party_never_does():
    fight = fight_of(
        {"a": diper(wounds={"torso": 4})}, {"b": wolf(wounds={"torso": 4}), "c": guard(wounds={"head": 2})}
    )
    never, beasts, hurt = (tally_of(fight, Tactics(flight=flight), 200) for flight in FLIGHTS[:3])
    assert never.mean_rounds > beasts.mean_rounds > hurt.mean_rounds == 1
    assert (hurt.win("party"), hurt.death("a")) == (1, 0)
    fight["b"].status = "dead"
    assert tally_of(fight, Tactics(flight="half"), 20).lengths == {1: 20}


def test_foes_who_spread_out_spare_the_mage():
    together, apart = (tally_of(four_a_side(), Tactics(spread=s), 200).death("mage") for s in (False, True))
    assert apart < together - 0.2


def test_the_held_struggle_free():
    fight = fight_of({"a": guard(drain={"VOL": 6}, status="held"), "z": guard()}, {"b": guard()})
    fight["a"].held_by, fight["a"].squeezed = "b", 6
    best, plain = (tally_of(fight, Tactics(style), 400).win("party") for style in STYLES)
    assert best > plain + 0.15


sheets = st.builds(
    guard,
    characteristics=st.fixed_dictionaries(dict.fromkeys(CHARACTERISTICS, st.integers(1, 14))),
    weapons=st.lists(st.sampled_from(sorted(WEAPONS)), max_size=3).map(tuple),
    spells=st.lists(st.sampled_from(sorted(SPELLS)), max_size=3, unique=True).map(tuple),
    skills=st.dictionaries(
        st.sampled_from(["spellcasting", "missile", "thrown", "blades:dagger"]), st.integers(0, 12)
    ),
    wounds=st.dictionaries(st.sampled_from(PARTS[2:]), st.integers(0, 6)),
    shield=st.sampled_from([None, "wood"]),
    beast=st.booleans(),
    status=st.sampled_from(["able"] * 4 + ["held", "unconscious"]),
)


@settings(max_examples=25)
@given(
    st.lists(sheets, min_size=2, max_size=5),
    st.sampled_from(FLIGHTS),
    st.sampled_from([0, 7, 60]),
    st.booleans(),
)
def test_any_company_fights_to_an_end_and_is_left_untouched(company, flight, distance, flag):
    fight = fight_of({f"f{n}": sheet for n, sheet in enumerate(company)}, raw_damage=flag, free_dodge=flag)
    for n, figure in enumerate(fight.combatants.values()):
        figure.side = ("party", "foes", "party", "ghosts", "foes")[n]
        figure.bond = Bond("f0", "fire", "absorb") if n == 2 else None
    before = fight.clone()
    for style in STYLES:
        tally = tally_of(fight, Tactics(style, distance, 10, flight, spread=flag), 5)
        assert sum(tally.wins.values()) == sum(tally.lengths.values()) == 5
    assert fight == before
