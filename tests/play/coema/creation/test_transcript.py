import pytest

from coema_desktop.play.coema.creation.transcript import Transcription
from coema_desktop.play.coema.house.rules import defaults
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.magic.realms import starting_rank
from coema_desktop.rules.coema.skills import Skill

BARE = {"name": "Ada", "FOR": "7", "COS": "8", "PRO": "8", "INT": "6", "VOL": "8"}


def read(typed):
    return Transcription(BARE | typed, defaults())


def test_a_mage_with_two_realms_earned_the_second():
    typed = read({"skill/spellcasting": "13xx", "spells": "fireb, nebbia"})
    assert (typed.problems, typed.spelled["spells"]) == ([], "Fireball, Fog")
    sheet = typed.sheet
    assert (sheet.realms, sheet.rank("spellcasting").total, starting_rank(sheet)) == (("fire", "air"), 13, 8)
    assert sheet.marks == {"spellcasting": 2}


def test_an_excess_larger_than_any_one_skill_is_spread():
    skills = ("riding", "stealth", "hiding")
    typed = read({f"skill/{skill}": "12" for skill in skills})
    assert [typed.sheet.rank(skill).total for skill in skills] == [12, 12, 12]
    assert (typed.sheet.spent("PRO+INT"), typed.problems) == (14, [])


def test_six_stars_are_two_professions():
    skills = ("riding", "stealth", "hiding", "oratory", "heraldry", "potions")
    typed = read({f"skill/{skill}": "2*" for skill in skills})
    assert (typed.problems, len(typed.sheet.former_professions)) == ([], 1)


def test_names_of_ones_own_and_built_in_ones():
    lines = {"own/0/name": "Lute", "own/0/total": "3", "own/1/name": "spada", "own/1/total": "4"}
    sheet = read(lines | {"item/0/name": "Frecce", "item/0/count": "12"}).sheet
    assert (sheet.skills, sheet.custom_skills) == (
        {"Lute": 3, "blades:sword": 4},
        (Skill("Lute", "INT+VOL"),),
    )
    assert sheet.items == (Item("Frecce", 0.05, 12, "ammunition"),)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("name", " "),
        ("COS", ""),
        ("FOR", "sette"),
        ("skill/riding", "4 → 2"),
        ("skill/riding", "0*"),
        ("skill/riding", "4xxxx"),
        ("weapons", "sword, s"),
        ("lost/head", "5"),
        ("gold", "nan"),
    ],
)
def test_what_cannot_be_kept_blocks_and_names_its_field(key, text):
    assert read({key: text}).refusal.key == key


@pytest.mark.parametrize(
    ("typed", "key"),
    [({"FOR": "9"}, "FOR"), ({"race": "dwarf"}, "PRO"), ({"skill/riding": "4*"}, "profession")],
)
def test_a_broken_rule_only_warns(typed, key):
    assert [(problem.key, problem.blocks) for problem in read(typed).problems] == [(key, False)]
