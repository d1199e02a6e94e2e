import pytest

from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.campaign.loot import Loot, piles
from coema_desktop.rules.coema.campaign.marks import Mark, suggested_marks
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.figure import Ritual
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.coema.unarmed import squeeze
from coema_desktop.rules.cup import Die
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.spoils import even_shares
from tests.table import act, diper, fight_of, guard, ilaria


def test_with_no_keys_everything_is_settled_in_the_usual_way():
    archer = diper(weapons=("dagger", "bow"), items=(Item("Frecce", 0.05, 20, "ammunition"),))
    fight = fight_of({"d": archer, "i": ilaria()})
    d, i = fight["d"], fight["i"]
    d.thrown, d.missiles_spent, d.bleeding = ("dagger",), {"Frecce": 5}, {"torso": 2}
    squeeze(d, "i", 8)
    i.ritual = Ritual("sleep", 13)
    act(fight, EndFight())
    assert fight.ended
    assert (d.status, d.drain, d.wounds, d.bleeding, i.ritual) == ("able", {}, {}, {}, None)
    assert (d.sheet.weapons, d.sheet.items[0].count) == (("dagger", "bow"), 17)


def test_one_of_two_thrown_daggers_is_lost():
    fight = fight_of({"d": diper(weapons=("dagger", "dagger"), wounds={"head": 1})})
    fight["d"].thrown = ("dagger", "dagger")
    act(fight, EndFight(lost={"d": ("dagger",)}))
    assert ([weapon.name for weapon in fight["d"].carried], fight["d"].wounds) == (["dagger"], {"head": 1})


@pytest.mark.parametrize(("rounds", "status"), [(3, "able"), (4, "dead")])
def test_bleeding_may_run_on(rounds, status):
    fight = fight_of({"d": diper()})
    fight["d"].bleeding = {"torso": 2}
    act(fight, EndFight(bleeds={"d": rounds}))
    assert (fight["d"].wounds, fight["d"].status) == ({"torso": 2 * rounds}, status)


def test_only_fallen_foes_are_searched_and_like_things_pile_up():
    foes = {id: guard(gold=2.5) for id in "abcde"}
    fight = fight_of({"p": diper(status="dead")}, foes)
    fight["a"].status, fight["b"].stance, fight["c"].stance = "dead", "surrendered", "fled"
    found = {(pile.kind, pile.id): pile.total for pile in piles(fight)}
    assert found == {
        ("gold", ""): 5,
        ("weapon", "sword"): 2,
        ("armour", "leather"): 2,
        ("armour", "metal"): 2,
    }
    shares = even_shares(5, ["d", "e"])
    act(fight, EndFight(loot=tuple(piles(fight)[0].shared(shares))))
    assert [fight[id].sheet.gold for id in "abde"] == [0, 0, 5.5, 4.5]


def test_loot_brings_its_definitions_and_armour_is_worn_where_there_is_none():
    sabre, hex_ = Weapon("Sciabola", "blades", ("cut",), 1), Spell("Malocchio", "air", 12)
    scroll = Item("Rotolo", kind="scroll", spell="Malocchio")
    foe = guard(
        status="dead",
        weapons=("Sciabola",),
        custom_weapons=(sabre,),
        custom_spells=(hex_,),
        items=(scroll, Item("Corda", 1, 2)),
        shield="iron",
        shield_damage=2,
    )
    fight = fight_of({"d": diper(items=(Item("Corda", 1),), shield="wood", shield_damage=5)}, {"g": foe})
    loot = [each for pile in piles(fight) for each in pile.shared({"d": 1}, "Corpetto")]
    act(fight, EndFight(loot=tuple(loot)))
    sheet = fight["d"].present_sheet()
    assert not list(sheet.flaws())
    assert "Sciabola" in sheet.weapons
    assert sheet.items == (Item("Corda", 1, 2), scroll, Item("Corpetto", 3))
    assert (sheet.armour["head"], sheet.shield, sheet.shield_damage) == ("metal", "iron", 2)
    assert (fight["g"].sheet.items, fight["g"].sheet.armour) == ((Item("Corda", 1, 1),), {})


@pytest.mark.parametrize(
    "keys",
    [
        {"loot": (Loot(of="g", to="d", count=1),)},
        {"loot": (Loot(of="d", to="d", count=1),)},
        {"loot": (Loot(of="g", to="d", kind="weapon", weapon="axe"),)},
        {"loot": (Loot(of="g", to="d", kind="item", item=3),)},
        {"loot": (Loot(of="g", to="d", kind="shield"),)},
        {"loot": (Loot(of="g", to="d", kind="armour", part="left_leg"),)},
        {"lost": {"d": ("sword",)}},
        {"bleeds": {"nobody": 1}},
        {"marks": (Mark("d", "blades:sword"),) * 4},
        {"marks": (Mark("d", "flying"),)},
    ],
)
def test_what_is_not_there_is_refused(keys):
    with pytest.raises(Forbidden):
        act(fight_of({"d": diper()}, {"g": guard()}), EndFight(**keys))


def marks_after(fight, *steps):
    log = [play_script(fight, action, [Die(face) for face in faces]) for action, *faces in steps]
    return [suggestion.mark for suggestion in suggested_marks(fight, log)]


def test_checks_of_12_or_more_suggest_marks_up_to_three():
    def picks(difficulty, face):
        return Check(by="d", skill="lockpicking", difficulty=difficulty), face

    assert marks_after(fight_of({"d": diper()}), picks(11, 5), picks(12, 4)) == []
    fight = fight_of({"d": diper(marks={"lockpicking": 1})})
    assert marks_after(fight, *[picks(12, 5)] * 3) == [Mark("d", "lockpicking")] * 2


@pytest.mark.parametrize(("strength", "sword", "earned"), [(0, 6, 1), (-1, 10, 1), (-1, 9, 0)])
def test_beating_an_equal_suggests_a_mark(strength, sword, earned):
    scores = guard().characteristics | {"FOR": diper().characteristics["FOR"] + strength}
    fight = fight_of({"d": diper()}, {"g": guard(characteristics=scores, skills={"blades:sword": sword})})
    blow = Melee(by="d", on="g", weapon="sword", defence="brace")
    assert marks_after(fight, (blow, 10, 2)) == [Mark("d", "blades:sword")] * earned


def test_a_foe_who_still_stands_is_not_beaten():
    fight = fight_of({"d": diper()}, {"g": guard(skills={"blades:sword": 12})})
    assert marks_after(fight, (Melee(by="d", on="g", weapon="sword", defence="brace"), 2, 8)) == []
    assert fight["g"].wounds


def test_a_spell_earns_one_mark_and_only_if_it_is_hard_enough():
    glow = (Cast(by="i", spell="glow"), 9, 20)
    fight = fight_of({"i": ilaria(spells=("glow",))})
    marks = marks_after(fight, glow, glow)
    assert marks == [Mark("i", "spellcasting", "glow")]
    act(fight, EndFight(marks=tuple(marks)))
    assert marks_after(fight_of({"i": fight["i"].sheet}), glow) == []
    assert marks_after(fight_of({"i": ilaria(spells=("glow",), advances={"spellcasting": 3})}), glow) == []
