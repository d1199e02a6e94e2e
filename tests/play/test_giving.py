from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters, giving
from coema_desktop.play.game import play_of
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.goods import holdings_of
from coema_desktop.rules.spoils import Find
from tests.table import diper, guard


@pytest.mark.parametrize("game", ["coema", "d20", "kairon"])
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
