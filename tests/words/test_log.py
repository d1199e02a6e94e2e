from dataclasses import replace

import pytest

from coema_desktop import i18n
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.coema.ranged import Shoot
from coema_desktop.rules.cup import Die
from coema_desktop.rules.referee import play_script
from coema_desktop.words.log import describe
from tests.table import fight_of, guard

SHOT = Shoot(by="archer", on="ugo", weapon="bow", distance=45, aim="torso")


@pytest.fixture
def fight():
    archer = guard(
        name="Arciere", weapons=("bow", "sword"), items=(Item("Frecce", kind="ammunition", count=20),)
    )
    return fight_of({"ugo": guard(name="Ugo")}, {"archer": archer}, track_gear=True, free_dodge=True)


def said(fight, action, *faces):
    with i18n.speaking("it"):
        return "\n".join(describe(play_script(fight, action, [Die(face) for face in faces]), fight).lines())


@pytest.mark.parametrize(("defence", "word"), [("parry", "[Parato]"), ("dodge", "[Schivato]")])
def test_a_defence_that_holds_is_named(fight, defence, word):
    assert word in said(fight, Melee(by="archer", on="ugo", weapon="sword", defence=defence), 2, 10)


def test_a_hurt_part_names_its_penalty(fight):
    assert "le abilità che usano le braccia sono dimezzate" in said(
        fight, Wound(on="ugo", part="left_arm", points=3)
    )


def test_a_long_shot_is_not_called_harmless_once_it_has_hit(fight):
    told = said(fight, replace(SHOT, modifier=40), 20, 10)
    assert told.index("oltre la gittata utile") < told.index("PF]")
    assert "innocuo" not in told


@pytest.mark.parametrize("dies", [False, True])
def test_only_the_living_recover_arrows(fight, dies):
    for _shot in range(2):
        said(fight, SHOT, 2, 2)
    said(fight, Wound(on="archer", part="head", points=30 if dies else 0))
    assert ("Frecce: Arciere ne recupera 1 su 2" in said(fight, EndFight())) != dies


def test_a_fumbled_parry_says_who_fumbled(fight):
    blow = Melee(by="archer", on="ugo", weapon="sword", defence="parry")
    assert "Ugo sbaglia malamente la parata [Fallimento]" in said(fight.clone(), blow, 2, 1, 20)
    assert "[Fallimento]" not in said(fight, blow, 2, 1, 1)
