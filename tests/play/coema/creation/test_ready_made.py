from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.formats.documents import checked
from coema_desktop.play.coema.creation.advice import advice_on
from coema_desktop.play.coema.creation.archetypes import ARCHETYPES
from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.play.coema.creation.faults import fault
from coema_desktop.play.coema.creation.ready_made import fitted, from_archetype, random_character
from coema_desktop.play.coema.house.rules import defaults
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.creation import Race, broken_rules
from coema_desktop.rules.coema.spells import STARTING_SPELLS

RACES = defaults().races
limits = st.dictionaries(st.sampled_from(CHARACTERISTICS), st.integers(1, 14), max_size=3)
odd_races = st.builds(Race, st.just("Odd"), limits, limits).filter(lambda race: race.playable)


def assert_ready_to_play(sheet, race):
    assert broken_rules(sheet, race) == []
    assert [fault(step, sheet, race) for step in STEPS] == [""] * len(STEPS)
    assert checked(sheet) == sheet
    assert sheet.load <= sheet.load_limit


def assert_sensible(sheet):
    weapons = [sheet.known_weapons[name] for name in sheet.weapons]
    assert sheet.rank(weapons[0].skill).total >= 3
    assert all(sheet.rank(weapon.skill).total for weapon in weapons)
    assert not (sheet.shield and any(weapon.two_handed for weapon in weapons))
    assert all(gift in sheet.skills for gift in sheet.gifts)
    mage = sheet.profession.name == "Mage"
    assert sheet.spells == (STARTING_SPELLS[sheet.realms[0]] if mage else ())
    assert ("spellcasting" in sheet.skills) == mage


@pytest.mark.parametrize("id", ARCHETYPES)
def test_an_archetype_carries_a_weapon_for_its_best_skill(id):
    assert not [each for each in advice_on(from_archetype(id, Race(""))) if "no weapon" in each.text]


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
def test_every_archetype_suits_every_example_race(race):
    for id in ARCHETYPES:
        sheet = replace(from_archetype(id, race), name="Ugo", gold=3)
        assert_ready_to_play(sheet, race)
        assert_sensible(sheet)


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.name)
@given(seed=st.integers())
def test_a_random_character_is_legal_and_sensible(race, seed):
    sheet = random_character(Random(seed), [race])
    assert_ready_to_play(sheet, race)
    assert_sensible(sheet)


@given(odd_races, st.integers())
def test_a_random_character_fits_any_playable_race(race, seed):
    assert_ready_to_play(random_character(Random(seed), [race]), race)


def test_the_seed_decides_and_seeds_differ():
    sheets = [random_character(Random(seed), RACES) for seed in range(60)]
    assert sheets[7] == random_character(Random(7), RACES)
    assert {sheet.profile.race for sheet in sheets} == {race.name for race in RACES}
    assert len({sheet.profession.name for sheet in sheets}) == len(ARCHETYPES)
    assert len({tuple(sheet.characteristics.values()) for sheet in sheets}) > 40


def test_a_spread_moves_no_further_than_the_race_demands():
    assert list(fitted((8, 8, 7, 7, 7), Race("Small", maximum={"FOR": 6})).values()) == [6, 9, 8, 7, 7]


@pytest.mark.parametrize(
    "race",
    [
        Race("Giant", minimum={"FOR": 20, "COS": 15}),
        Race("Gnat", maximum=dict.fromkeys(CHARACTERISTICS, 7)),
        Race("Muddle", {"FOR": 8}, {"FOR": 7}),
    ],
)
def test_a_race_that_no_spread_fits_is_named_as_the_cause(race):
    assert "choose another" in fault("profile", replace(from_archetype("thief", race), name="Ugo"), race)
    assert random_character(Random(1), [race]).profile.race == ""
