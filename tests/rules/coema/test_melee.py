import pytest

from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.cup import Die
from coema_desktop.rules.refusal import Forbidden
from tests.table import act, diper, fight_of, guard


def duel(hero=None, foe=None, **options):
    return fight_of({"diper": hero or diper()}, {"guard": foe or guard()}, **options)


def cut(**keys):
    return Melee(**{"by": "diper", "on": "guard", "weapon": "sword", "strike": "cut"} | keys)


def counter(**keys):
    return cut(by="guard", on="diper", **keys)


def test_a_tie_misses_and_one_more_hits_for_nothing():
    assert act(duel(), cut(), 2, 5).outcome == "failure"
    result = act(duel(), cut(), 3, 5)
    assert (result.outcome, result.damage) == ("success", 0)


def test_a_bash_never_heals():
    fight = duel(diper(weapons=("mace",), skills={"blunt:mace": 9}))
    result = act(fight, cut(weapon="mace", strike=None), 3, 5)
    assert (result.outcome, result.damage, fight["guard"].wounds) == ("success", 0, {})


def test_damage_is_not_capped_but_points_stop_at_zero():
    fight = duel(raw_damage=True)
    assert act(fight, cut(aim="left_arm", defence="brace"), 10, 1).damage == 15
    assert (fight["guard"].points("left_arm"), fight["guard"].status) == (0, "able")


def test_a_fumble_is_rolled_against_the_whole_skill():
    assert act(duel(), cut(points=3), 1, 10, 5).outcome == "failure"
    assert act(duel(), cut(points=3), 1, 11).outcome == "fumble"


def test_a_fumbled_parry_adds_nothing_but_armour_still_does():
    assert act(duel(), cut(), 2, 1, 7).rolls[1].total == 2


def test_the_parry_pool_lasts_a_round():
    fight = fight_of({"diper": diper()}, {"guard": guard(), "other": guard()})

    def parry(action, *dice):
        return act(fight, action, *dice).rolls[1]

    assert parry(counter(parry_points=99), 2, 5).total == 16
    assert parry(cut(by="other", on="diper"), 2, 1).purpose == "brace"  # no share, so no fumble d20
    act(fight, Wound(on="diper", part="left_arm", points=3))
    assert parry(counter(parry_points=1), 2, 5).total == 11
    act(fight, Round(), 5, 5, 5)
    assert parry(cut(by="other", on="diper"), 2, 5).total == 11


def test_a_fumbled_attack_takes_no_share_of_the_parry():
    fight = duel()
    act(fight, counter(), 1, 20)
    assert fight["diper"].parries == {}


def test_whoever_is_not_able_braces():
    assert act(duel(foe=guard(status="unconscious")), cut(defence="shield"), 2, 1).rolls[1].total == 2


@pytest.mark.parametrize(
    "foe", [guard(weapons=()), guard(weapons=("bow",)), guard(wounds={"left_arm": 4, "right_arm": 4})]
)
def test_the_weaponless_dodge(foe):
    assert act(duel(foe=foe), cut(), 2, 1).rolls[1].purpose == "dodge"


def test_fangs_are_dodged_by_default_and_never_fumbled():
    result = act(duel(), Rend(by="guard", on="diper"), 1, 1)
    assert [(roll.purpose, roll.total) for roll in result.rolls] == [("rend", 8), ("dodge", 10)]


def test_a_magic_weapon_uses_the_skill_of_its_kind():
    blade = Weapon("Zanna", "blades", ("cut",), bonus=2, like="sword")
    fight = duel(diper(weapons=("Zanna",), custom_weapons=(blade,)))
    assert act(fight, cut(weapon="Zanna"), 2, 9).rolls[0].total == 14


@pytest.mark.parametrize(
    ("hero", "action", "reason"),
    [
        (diper(), cut(strike="bash"), "no such strike"),
        (diper(), cut(weapon="axe"), "does not carry"),
        (diper(), cut(on="diper"), "another target"),
        (diper(), cut(defence="dodge"), "only fangs"),
        (diper(), cut(defence="shield"), "no shield"),
        (diper(weapons=("bow",)), cut(weapon="bow"), "not a melee"),
        (diper(status="held"), cut(), "no state to act"),
        (diper(weapons=("greatsword",), wounds={"left_arm": 5}), cut(weapon="greatsword"), "two sound arms"),
        (diper(wounds={"left_arm": 5, "right_arm": 5}), cut(), "no arm left"),
        (diper(wounds={"left_arm": 5}), counter(defence="shield"), "no arm free"),
        (diper(weapons=("greatsword",)), counter(defence="shield"), "no arm free"),
        (diper(), Check(by="diper", skill="spellcasting", difficulty=11), "no rank"),
    ],
)
def test_what_the_rules_forbid(hero, action, reason):
    with pytest.raises(Forbidden, match=reason):
        act(duel(hero), action, 5, 5)


def test_free_dodge_opens_it_to_all():
    assert act(duel(free_dodge=True), cut(defence="dodge"), 2, 5).rolls[1].total == 12


def test_luck_pays_for_the_reroll_first_and_no_more_than_it_has():
    fight = duel(diper(luck=2))
    assert act(fight, cut(), Die(2, reroll=4, luck=3), 9).rolls[0].total == 16
    assert act(fight, cut(), Die(2, reroll=10, luck=1), 9).rolls[0].total == 12


def test_luck_neither_cancels_a_natural_one_nor_touches_the_fumble_die():
    assert act(duel(diper(luck=3)), cut(), Die(1, luck=3), 15).outcome == "fumble"
    with pytest.raises(Forbidden, match="Luck cannot"):
        act(duel(diper(luck=3)), cut(), 1, Die(15, reroll=2))


def test_initiative_ties_go_to_pro_then_to_entry():
    fight = fight_of({"a": guard(), "b": diper(), "c": guard(), "down": guard(status="unconscious")})
    act(fight, Round(), 5, 3, 5)
    assert fight.order == ("b", "a", "c")


def test_initiative_once_a_fight_rolls_no_second_time():
    fight = duel(initiative_once=True)
    act(fight, Round(), 1, 9)
    act(fight, Round())
    assert (fight.round, fight.order) == (2, ("guard", "diper"))
