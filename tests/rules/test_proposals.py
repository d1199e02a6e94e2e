from dataclasses import replace

import pytest

from coema_desktop.rules.coema.casting import BeginRitual
from coema_desktop.rules.coema.defence import even_share
from coema_desktop.rules.coema.figure import Ritual
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.ranged import Shoot
from coema_desktop.rules.cup import Die
from coema_desktop.rules.proposals import Habits, likely_target, propose
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.rolemaster.proposals import likely_declaration
from tests.forecasts import placed, sample, wolf
from tests.table import act, diper, fight_of, guard, ilaria

ARCHER = guard(weapons=("bow", "dagger"), skills={"missile": 8, "blades:dagger": 4})


def scene(hero, *foes, at=None):
    """The hero is to act. `at` gives each foe's metres east of it."""
    fight = fight_of({"hero": hero}, {f"foe{n}": foe for n, foe in enumerate(foes or [guard()])})
    act(fight, Round(modifiers={"hero": 5}), *[5] * len(fight.combatants))
    if at:
        for figure, metres in zip(fight.combatants.values(), (0, *at), strict=True):
            figure.at = (metres, 0)
    return fight


def steps(fight, id="hero"):
    return [step.do for step in propose(fight, fight[id]).steps]


def action(fight, habits=None):
    return propose(fight, fight["hero"], habits=habits or Habits()).action


@pytest.mark.parametrize(
    ("hero", "metres", "expected"),
    [
        (guard(), 2, ["melee"]),
        (guard(), 6, ["place"]),
        (guard(), 7, ["place", "next"]),
        (ARCHER, 2, ["melee"]),
        (ARCHER, 25, ["shoot"]),
        (ARCHER, 45, ["place", "next"]),
        (guard(weapons=()), 1, ["punch"]),
        (wolf(), 1, ["rend"]),
        (wolf(wounds={"head": 2}), 1, ["arrange"]),
    ],
)
def test_the_distance_decides_between_a_blow_a_shot_and_an_advance(hero, metres, expected):
    assert steps(scene(hero, at=[metres])) == expected


def test_an_archer_keeps_its_cover_for_a_long_shot():
    fight = scene(ARCHER, at=[35])
    assert steps(fight) == ["place", "next"]
    fight["hero"].cover = 5
    assert steps(fight) == ["shoot"]


@pytest.mark.parametrize(("metres", "expected"), [(40, ["shoot"]), (41, ["place", "next"])])
def test_an_archer_in_cover_shoots_at_whatever_is_within_range(metres, expected):
    fight = scene(ARCHER, at=[metres])
    fight["hero"].cover = fight["foe0"].cover = 5
    assert steps(fight) == expected


def test_the_target_is_within_reach_even_if_the_last_one_is_not():
    fight = scene(guard(), ARCHER, guard(), at=[15, 2])
    fight["hero"].target, fight["foe0"].target = "foe0", "hero"
    assert likely_target(fight, fight["hero"]).id == "foe1"


def test_off_the_field_an_archer_shoots_as_far_as_it_was_shot_at_until_it_is_pressed():
    fight = scene(ARCHER, replace(ARCHER, weapons=("bow",)), guard())
    fight["foe0"].in_hand = "bow"
    shot = play_script(
        fight, Shoot(by="foe0", on="hero", weapon="bow", distance=35), [Die(3), Die(2), Die(2)]
    )
    assert action(fight, Habits([shot])).distance == 35
    fight["foe1"].target = "hero"
    assert action(fight).weapon == "dagger"


def test_the_best_weapon_is_drawn_unless_another_was_chosen():
    magic = replace(WEAPONS["sword"], name="Durlindana", like="sword", bonus=2)
    fight = scene(guard(weapons=("sword", "Durlindana"), custom_weapons=(magic,)))
    assert action(fight).weapon == "Durlindana"
    cut = play_script(fight, Melee(by="hero", on="foe0", weapon="sword", strike="cut"), [Die(2), Die(9)])
    assert (action(fight, Habits([cut])).weapon, action(fight, Habits([cut])).strike) == ("sword", "cut")


def test_a_mage_casts_only_while_nobody_presses_her_and_she_cannot_faint():
    fight = scene(ilaria(spells=("fog", "shock")))
    assert (action(fight).spell, action(fight).rounds_skipped) == ("shock", 2)
    fight["foe0"].target = "hero"
    assert action(fight).do != "cast"
    fight["foe0"].target, fight["hero"].drain = "", {"VOL": fight["hero"].undrained("VOL") - 2}
    assert action(fight).do != "cast"


def test_a_shock_needs_touch_and_a_fireball_spares_friends():
    mage = ilaria(spells=("shock", "fireball"))
    assert steps(scene(ilaria(spells=("shock",)), at=[20])) == ["place", "next"]
    assert action(scene(mage, guard(), guard(), at=[20, 22])).at == (20, 0)
    assert action(scene(mage, at=[4])).at == (9, 0)
    hemmed_in = fight_of({"hero": mage, "ada": diper(), "bo": diper()}, {"foe": guard()})
    for figure, at in zip(
        hemmed_in.combatants.values(), [(3, 0), (-0.5, 0.5), (-0.5, -0.5), (0, 0)], strict=True
    ):
        figure.at = at
    assert action(hemmed_in) is None


def test_a_weak_will_takes_the_ritual_and_carries_it_to_its_end():
    mage = ilaria(spells=("fireball",))
    fight = scene(replace(mage, characteristics=mage.characteristics | {"VOL": 6}))
    assert action(fight) == BeginRitual(by="hero", spell="fireball")
    for done, expected in ((4, ["carry_on"]), (5, ["cast"])):
        fight["hero"].ritual = Ritual("fireball", 15, done)
        assert steps(fight) == expected


def test_a_healer_tends_a_friend_in_danger():
    fight = fight_of({"hero": ilaria(spells=("healing",)), "ada": diper()}, {"foe": guard()})
    assert action(fight).do != "cast"
    fight["ada"].wounds["torso"] = 6
    assert action(fight).on == ("ada",)


@pytest.mark.parametrize(("second", "share"), [(2, 5), (3, 10)])
def test_on_a_field_the_parry_is_shared_among_the_engaged(second, share):
    fight = scene(diper(), guard(), guard(), at=[1, second])
    assert even_share(fight, fight["hero"], fight["foe0"]) == share


def test_a_rolemaster_figure_declares_a_dash_and_a_blow_or_a_run():
    fight = sample("rolemaster")
    warrior, foe = next(iter(fight.combatants.values())), list(fight.combatants.values())[-1]
    warrior.sheet = replace(warrior.sheet, pace=15, attacks=tuple(w for w in warrior.weapons if not w.ranges))
    warrior.at = (0, 0)
    for metres, kinds in ((2, ["attack"]), (4, ["move", "attack"]), (30, ["move", "move"])):
        foe.at = (metres, 0)
        assert [each.kind for each in likely_declaration(fight, warrior, foe, None)] == kinds


@pytest.mark.parametrize("system", ["coema", "d20", "kairon"])
def test_proposing_changes_nothing_and_gives_what_the_rules_allow(system):
    fight = placed(sample(system), 12)
    before = fight.clone()
    for figure in fight.combatants.values():
        assert not any(step.refusal(fight) for step in propose(fight, figure).steps)
    assert fight.combatants == before.combatants
