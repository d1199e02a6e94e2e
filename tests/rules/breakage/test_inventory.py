from dataclasses import replace

import pytest

from coema_desktop.formats.documents import read_character, write_character
from coema_desktop.rules.breakage.guesses import guess
from coema_desktop.rules.breakage.inventory import borne_by, discarded, noting, repaired, with_own
from coema_desktop.rules.breakage_tables import Armour, Tables
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.inventory import following_edit
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.magic.using import DrinkPotion, ReadScroll
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.ranged import Shoot
from coema_desktop.rules.refusal import Forbidden
from tests.belongings import PACK, having_broken, laden, things
from tests.table import fight_of, guard

ARMOUR = "armour:torso:leather"


def test_what_the_sheet_lists_has_a_material_and_a_place():
    found = {id: (t.material, t.inside or t.location) for id, t in things(laden()).items()}
    assert found == {
        "weapon:sword": ("metal", "waist"),
        "weapon:dagger": ("metal", "waist"),
        "weapon:bow": ("wood", "back"),
        "shield:wood": ("wood", "back"),
        ARMOUR: ("leather", "torso"),
        "item:Zaino": ("leather", "back"),
        "item:Corda": ("rope", "item:Zaino"),
        "item:Lanterna": ("glass", "item:Zaino"),
        "item:Sonno": ("paper", "item:Zaino"),
        "item:Cura": ("glass", "waist"),
        "item:Frecce": ("wood", "back"),
        "item:Anello": ("metal", "right_arm"),
    }


def test_scrolls_and_arrows_go_into_their_own_containers():
    found = things(laden(items=(*PACK, Item("Scroll case"), Item("Faretra"))))
    assert (found["item:Sonno"].inside, found["item:Sonno"].location) == ("item:Scroll case", "waist")
    assert found["item:Frecce"].inside == "item:Faretra"


@pytest.mark.parametrize(
    ("name", "material"),
    [("Torches", "wood"), ("Anello d’osso", "bone"), ("Iron box", "metal"), ("Statuetta di vetro", "glass")],
)
def test_a_name_gives_the_material_away(name, material):
    assert things(laden(items=(Item(name),)))[f"item:{name}"].material == material
    assert guess("Ωμέγα") is None


def test_only_what_is_on_the_body_counts_and_what_is_held_is_in_the_hand():
    figure = Figure.of(laden())
    figure.thrown, figure.missiles_spent = ("dagger",), {"Frecce": 5}
    borne = {thing.id: thing for thing in borne_by(figure, Tables())}
    assert [id for id, thing in borne.items() if thing.location == "hands"] == ["weapon:sword", "shield:wood"]
    assert "weapon:dagger" not in borne
    assert borne["item:Frecce"].count == 15


def test_a_hide_is_no_belonging():
    assert not things(guard(beast=True, weapons=()))


@pytest.mark.parametrize(("xp", "bonus"), [(499, 0), (500, 1), (2499, 4), (2500, 5), (9000, 5)])
def test_magic_counts_by_full_500_xp(xp, bonus):
    assert things(noting(laden(), "item:Corda", xp=xp))["item:Corda"].magic_bonus == bonus


def test_magic_weapons_and_items_have_a_value_untyped():
    found = things(laden(weapons=("Zanna",), custom_weapons=(Weapon("Zanna", "blades", ("cut",), bonus=3),)))
    assert (found["weapon:Zanna"].magic_bonus, found["item:Anello"].magic_bonus) == (3, 2)


def test_armour_takes_its_points_from_the_table_unless_it_has_its_own():
    assert things(laden())[ARMOUR].points == 30
    assert things(laden(), Tables(armours=(Armour("leather", points=7),)))[ARMOUR].points == 7
    assert things(noting(laden(), ARMOUR, points=44, lost=4))[ARMOUR].points_left == 40


def test_containers_cannot_hold_each_other():
    sheet = noting(with_own(laden(), "Sack"), "own:Sack", inside="item:Zaino")
    found = things(noting(sheet, "item:Zaino", inside="own:Sack"))
    assert (found["own:Sack"].inside, found["item:Zaino"].inside) == ("", "")


def test_the_contents_of_a_broken_container_lie_loose():
    rope = things(having_broken(laden(), "item:Zaino"))["item:Corda"]
    assert (rope.inside, rope.location) == ("", "back")


@pytest.mark.parametrize(
    ("id", "action"),
    [
        ("weapon:sword", Melee(by="d", on="g", weapon="sword")),
        ("shield:wood", Melee(by="g", on="d", weapon="sword", defence="shield")),
        ("item:Sonno", ReadScroll(by="d", on=("g",), item=3)),
        ("item:Cura", DrinkPotion(by="d", item=4)),
        ("item:Frecce", Shoot(by="d", on="g", weapon="bow", distance=5)),
    ],
)
def test_a_broken_thing_cannot_be_used(id, action):
    whole, broken = (
        fight_of({"d": sheet}, {"g": guard()}, track_gear=True)
        for sheet in (laden(), having_broken(laden(), id))
    )
    assert action.refusal(whole) is None
    assert action.refusal(broken)


def test_broken_armour_and_magic_give_nothing():
    whole, broken = Figure.of(laden()), Figure.of(having_broken(laden(), ARMOUR, "item:Anello"))
    assert (whole.armour_term("torso").amount, broken.armour_term("torso").amount) == (1, 0)
    assert whole.skill("stealth").total - broken.skill("stealth").total == 2


@pytest.mark.parametrize("id", things(laden()))
def test_a_repair_gives_back_the_very_sheet_even_after_an_export(id):
    broken = read_character(write_character(having_broken(laden(), id)))
    assert (things(broken)[id].count, bool(things(broken)[id].broken)) == (0, True)
    assert repaired(broken, id) == laden()


@pytest.mark.parametrize("id", things(laden()))
def test_what_is_thrown_away_leaves_no_trace(id):
    sheet = discarded(having_broken(laden(), id), id)
    assert things(sheet).keys() == things(laden()).keys() - {id}
    assert not sheet.belongings


def test_weapons_break_one_at_a_time_and_a_stack_as_one():
    found = things(having_broken(laden(weapons=("dagger", "dagger")), "weapon:dagger", "item:Cura"))
    assert (found["weapon:dagger"].count, found["weapon:dagger"].broken) == (1, 1)
    assert (found["item:Cura"].count, found["item:Cura"].broken) == (0, 2)


def test_a_new_sword_is_not_the_broken_one():
    sheet = replace(having_broken(laden(), "weapon:sword"), weapons=("sword",))
    assert Figure.of(sheet).weapon_in_hand.name == "sword"
    assert discarded(sheet, "weapon:sword").weapons == ("sword",)


def test_a_repair_never_replaces_what_took_the_place():
    with pytest.raises(Forbidden, match="another took its place"):
        repaired(replace(having_broken(laden(), "shield:wood"), shield="iron"), "shield:wood")


def test_namesakes_break_apart():
    sheet = having_broken(laden(items=(Item("Corda"), Item("Corda"))), "item#2:Corda")
    assert [item.count for item in sheet.items] == [1, 0]


def test_notes_follow_a_renamed_item_and_go_with_a_removed_one():
    sheet = noting(having_broken(laden(), "item:Zaino"), "item:Cura", inside="item:Zaino")
    renamed = following_edit(sheet, replace(sheet, items=(replace(sheet.items[0], name="Bag"), *PACK[1:])))
    assert things(repaired(renamed, "item:Bag"))["item:Cura"].inside == "item:Bag"
    assert not following_edit(sheet, replace(sheet, items=())).belongings
