from contextlib import closing
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters, giving, samples
from coema_desktop.play.adventures import naming
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.game import play_of
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.goods import GOLD, Good, holdings_of
from coema_desktop.rules.master import Note
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.spoils import Find
from tests.table import diper, guard


@pytest.mark.parametrize("game", ["coema", "d20", "kairon", "rolemaster"])
def test_all_that_one_owns_can_be_given_and_one_undo_brings_it_back(desk, game):
    cast = play_of(game).samples()
    owner = replace(next(iter(cast.heroes().values())), gold=3)
    giver, taker = (characters.create(desk, sheet) for sheet in (owner, next(iter(cast.foes().values()))))
    before = [characters.load(desk, id) for id in (giver, taker)]
    for good in holdings_of(owner).listed(owner):
        giving.give(desk, giver, taker, good)
        after = [characters.load(desk, id) for id in (giver, taker)]
        owned = [
            [sum(each.count for each in holdings_of(s).listed(s)) for s in pair] for pair in (before, after)
        ]
        assert owned[1] == [owned[0][0] - good.count, owned[0][1] + good.count]
        desk.undo()
        assert [characters.load(desk, id) for id in (giver, taker)] == before


def test_armour_for_one_who_has_some_on_is_named_in_the_pack(desk):
    owner = guard(armour={"head": "metal"})
    giver, taker = (characters.create(desk, s) for s in (owner, diper(armour={"head": "leather"}, items=())))
    helm = holdings_of(owner).listed(owner)[-1]
    giving.give(desk, giver, taker, helm)
    (item,) = characters.load(desk, taker).items
    assert (item.name, item.gear) == ("Armour: metal (head)", "armour:head:metal")
    with pytest.raises(UserError, match="does not have"):
        giving.give(desk, giver, taker, helm)


def test_a_potion_of_the_treasure_holds_its_spell():
    found = holdings_of(diper()).find(diper(items=()), Find(name="Draught", count=2, gear="potion:healing"))
    assert found.items == (Item("Draught", 0, 2, "potion", "healing"),)


@pytest.mark.parametrize("game", ["coema", "d20", "kairon", "rolemaster"])
def test_in_any_game_a_fight_allows_gifts_naming_and_treasure(desk, game):
    with closing(Encounter(desk, samples.add_fight(desk, SYSTEMS[game]))) as fight:
        fight.perform(Note(text="It begins"))
        hero, record = next(iter(fight.links.items()))
        foe = next(id for id in fight.fight.combatants if id not in fight.links)
        villain = naming.name_combatant(desk, fight.id, foe, "Ugolino")
        fight.edit_sheet(hero, lambda sheet: replace(sheet, gold=5))
        fight.edit_sheet(foe, lambda sheet: replace(sheet, gold=0))
        giving.give(desk, record, villain, Good(GOLD, 0, "", 2))
        assert (fight.fight[hero].sheet.gold, fight.fight[foe].sheet.gold) == (3, 2)
        finds = (Find(to=hero, gold=True, count=10), Find(to=hero, name="Silver key"))
        fight.perform(SYSTEMS[game].actions["end"](treasure=finds))
    richer = characters.load(desk, record)
    assert richer.gold == 13 and "Silver key" in [good.name for good in holdings_of(richer).listed(richer)]
    assert characters.load(desk, villain).gold == 2
