"""Every game's bestiary, and the things that its sheets hand over."""

from dataclasses import replace

import pytest

from coema_desktop.games import GAMES
from coema_desktop.i18n import speaking
from coema_desktop.play import bestiary
from coema_desktop.play.game import play_of
from coema_desktop.rules.belonging import Belonging
from coema_desktop.rules.goods import GOLD, holdings_of
from coema_desktop.rules.refusal import Forbidden


def hero_of(game):
    return next(iter(play_of(game).samples().heroes().values()))


def wealth(*sheets):
    return sum(good.count for sheet in sheets for good in holdings_of(sheet).listed(sheet))


@pytest.mark.parametrize("game", GAMES)
def test_a_bestiary_has_a_dozen_foes_with_the_same_ids_in_both_languages(game):
    english = play_of(game).creatures()
    with speaking("it"):
        italian = play_of(game).creatures()
    assert list(english) == list(italian)
    assert len({each.sheet.name for each in italian.values()}) == len(english) >= 12
    assert sum(english[id].sheet.notes != italian[id].sheet.notes for id in english) >= 12


@pytest.mark.parametrize("game", GAMES)
def test_stripping_a_foe_neither_makes_nor_loses_anything(game):
    for _family, foe in play_of(game).creatures().values():
        hero, holdings = hero_of(game), holdings_of(foe)
        before = wealth(foe, hero)
        while goods := holdings.listed(foe):
            foe, hero = holdings.give(foe, hero, goods[0])
        assert wealth(hero) == pytest.approx(before)


@pytest.mark.parametrize("game", GAMES)
def test_treasure_is_received_by_name_and_no_more_can_be_given_up(game):
    hero = hero_of(game)
    holdings = holdings_of(hero)
    for _twice in range(2):
        hero = holdings.receive(holdings.receive(hero, "Ruby", 2), "", 5, gold=True)
    (rubies,) = (good for good in holdings.listed(hero) if good.name == "Ruby")
    assert (rubies.count, hero.gold, holdings.listed(hero)[0].field) == (4, hero_of(game).gold + 10, GOLD)
    assert wealth(holdings.give_up(hero, rubies._replace(count=3))) == wealth(hero) - 3
    for count in (5, 0, 0.5):
        with pytest.raises(Forbidden):
            holdings.give_up(hero, rubies._replace(count=count))


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", ["d20", "kairon", "rolemaster"])
def test_claws_are_no_loot(game, language):
    with speaking(language):
        assert wealth(bestiary.built_in(f"{game}:bear"), bestiary.built_in(f"{game}:golem")) == 0


def test_a_weapon_keeps_its_magic_but_not_its_owners_skill():
    magic = Belonging("weapon:Mace", xp=1000)
    foe = replace(bestiary.built_in("rolemaster:veteran"), belongings=(magic,))
    holdings = holdings_of(foe)
    foe, hero = holdings.give(foe, hero_of("rolemaster"), holdings.listed(foe)[-1])
    assert (hero.attacks[-1].name, hero.attacks[-1].ob, hero.belongings) == ("Mace", 0, (magic,))
    assert foe.belongings == ()
