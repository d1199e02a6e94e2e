from dataclasses import replace

import pytest

from coema_desktop import i18n
from coema_desktop.play import bestiary, candidates, encounters
from coema_desktop.play.coema.house import editing
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.creation import broken_rules
from coema_desktop.rules.coema.figure import Figure
from tests.table import guard


def ours(desk):
    return {each.key: bestiary.load(desk, each.key) for each in bestiary.listing(desk)}


def test_our_creatures_are_fit_to_fight(desk):
    sheets = ours(desk).values()
    assert len(sheets) >= 24
    assert {sheet.outline for sheet in sheets} == {"humanoid", "quadruped", "serpent", "winged"}
    for sheet in sheets:
        assert not broken_rules(sheet), sheet.name
        assert not Figure.of(sheet).load_penalty, sheet.name
        assert all(sheet.rank(sheet.known_weapons[name].skill).total for name in sheet.weapons[:1]), (
            sheet.name
        )


def test_each_has_a_name_of_its_own_and_a_description_in_both_languages(desk):
    english = ours(desk)
    with i18n.speaking("it"):
        italian = ours(desk)
    assert len({s.name for s in english.values()}) == len({s.name for s in italian.values()}) == len(english)
    assert all(english[id].notes != italian[id].notes for id in english)
    assert replace(italian["guard"], notes="") == guard()


@pytest.mark.parametrize("own", [False, True])
def test_a_wounded_monster_leaves_its_template_whole(desk, own):
    key = bestiary.duplicate(desk, "wolf") if own else "wolf"
    fight = Encounter(desk, encounters.create(desk))
    fight.perform(fight.joining([Arrival(bestiary.load(desk, key), "foes")])[0])
    (wolf,) = fight.fight.combatants
    fight.perform(fight.fight.system.actions["wound"](on=wolf, part="torso", points=3))
    assert fight.fight[wolf].wounds == {"torso": 3}
    assert bestiary.load(desk, key).wounds == {}


def test_ours_carry_the_weapons_as_the_master_has_them(desk):
    editing.edit(desk, "weapons", "sword", lambda sword: replace(sword, strikes=("cut",)))
    assert bestiary.load(desk, "guard").known_weapons["sword"].strikes == ("cut",)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4 gua", (4, "gua")),
        ("4gua", (4, "gua")),
        ("4x gua", (4, "gua")),
        ("gua ×12", (12, "gua")),
        ("2 xeno", (2, "xeno")),
        ("Guardia 2", (1, "Guardia 2")),
        ("0 gua", (1, "gua")),
        ("5000 gua", (99, "gua")),
    ],
)
def test_a_count_is_told_from_a_name(typed, meant):
    assert candidates.split_count(typed) == meant
