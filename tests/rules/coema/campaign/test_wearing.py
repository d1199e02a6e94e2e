from coema_desktop.rules.coema.campaign.loot import Loot, moved
from coema_desktop.rules.coema.campaign.wearing import put_on
from tests.table import diper, guard


def test_looted_armour_changes_place_with_what_is_worn():
    loot = Loot(of="", kind="armour", part="head")
    _giver, taker = moved(guard(armour={"head": "metal"}), diper(armour={"head": "leather"}, items=()), loot)
    worn = put_on(taker, 0, str)
    assert worn.armour == {"head": "metal"} and worn.load == taker.load
    assert [item.gear for item in worn.items] == ["armour:head:leather"]


def test_a_shield_keeps_its_dents_in_the_pack():
    giver, taker = guard(shield="iron", shield_damage=2), diper(shield="wood", shield_damage=1, items=())
    worn = put_on(moved(giver, taker, Loot(of="", kind="shield"))[1], 0, str)
    assert (worn.shield, worn.shield_damage) == ("iron", 2)
    back = put_on(worn, 0, str)
    assert (back.shield, back.shield_damage) == ("wood", 1)
