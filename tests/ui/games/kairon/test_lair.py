import pytest
from PySide6.QtWidgets import QApplication

from coema_desktop.rules.kairon.character import Item, Skill
from tests.freeform import fighter
from tests.ui.driving import choose, click, fill, find, find_all, sees
from tests.ui.fight.steps import Master


@pytest.fixture
def lair(window):
    """Nives is to act; then Isotta, two goblins, Ruggero and the troll."""
    master = Master.sample(window, "kairon")
    master.enter()
    return master


def floor_goes_to(lair, name):
    while lair.fight.current.name != name:
        lair.keys("N")


def test_a_turn_is_tracked_through_its_main_move_and_minor_actions(window, lair):
    assert sees(window, "Main action: free")
    assert find(window, "Chance").text() == "75%"
    click(window, "Move")
    lair.keys("5")
    lair.enter()
    assert sees(window, "Move: 7 of 12 m")
    lair.enter(6)
    assert find(window, "Second weapon!")
    lair.enter(6)
    assert "Dagger" in lair.log()[0]
    assert sees(window, "Minor actions: 1")
    assert lair["Goblin 1"].hp == 12 - 4 - 3
    lair.enter()
    assert lair.fight.current.name == "Isotta"


def test_level_three_attacks_twice_and_fire_doubles_on_a_troll(lair):
    floor_goes_to(lair, "Isotta")
    lair.aim_at("Troll")
    lair.enter(5)
    lair.enter(5)
    assert "Weakness doubles the damage" in lair.log()[0]
    assert lair["Troll"].hp == 40 - 2 * 2 * (3 + 2 - 2)


def test_the_narrator_chooses_damage_for_a_backlash(window, lair):
    lair.enter(12)
    click(window, "2 damage")
    lair.enter()
    assert lair["Nives"].hp == 16


def test_or_a_free_attack_that_costs_the_foe_nothing(window, lair):
    lair.enter(12)
    click(window, "A free attack by Goblin 1")
    lair.enter(5)
    assert (lair["Nives"].hp, lair["Goblin 1"].turn.main, lair.fight.current.name) == (15, False, "Nives")


def test_a_protector_steps_in_after_the_roll(window, lair):
    floor_goes_to(lair, "Goblin 1")
    lair.aim_at("Nives")
    lair.enter(1)
    lair.keys("F")
    lair.pick("Ruggero takes a part…")
    fill(lair.dialog(), "Points", "5\n", leave=False)
    assert (lair["Nives"].hp, lair["Ruggero"].hp) == (18 - 2, 26 - 5)


def test_a_potion_is_minor_and_runs_out(window, lair):
    floor_goes_to(lair, "Ruggero")
    lair.aim_at("Nives")
    click(window, "Wounds")
    lair.keys("9")
    lair.enter()
    click(window, "Items and spells")
    choose(window, "Who is healed", "Nives")
    lair.enter()
    assert (lair["Nives"].hp, lair["Ruggero"].sheet.items[0].count) == (15, 0)
    assert sees(window, "Main action: free")


def test_a_stunned_foe_loses_one_turn(window, lair):
    click(window, "Conditions")
    click(window, "Stunned")
    lair.enter()
    assert "Stunned 1" in lair.row("Goblin 1")
    lair.keys("N", "N")
    assert (lair.fight.current.name, lair["Goblin 1"].ailments) == ("Goblin 2", ())


def test_the_fallen_get_the_coup_de_grace(window, lair):
    lair.menu("Goblin 2", "State", "Faints")
    lair.aim_at("Goblin 2")
    click(window, "Coup de grâce")
    assert lair["Goblin 2"].status == "dead"


def test_a_tie_is_ordered_by_hand_once(lair):
    lair.menu("Goblin 2", "Order", "Move up")
    lair.keys("R")
    assert [lair.fight[id].name for id in lair.fight.order[2:4]] == ["Goblin 2", "Goblin 1"]


def test_a_fire_spell_a_free_skill_and_typed_damage(window):
    spell = Item(name="Flame", kind="spell", damage=12, type="fire")
    swimming = Skill(name="Swimming", primary="vigour", secondary="spirit", level=1)
    foe = fighter("Bea", defence=2, resistances=("fire",))
    master = Master.opening(window, [fighter(items=(spell,), skills=(swimming,))], [foe])
    master.enter()
    click(window, "Check")
    choose(window, "Skill", "Swimming")
    assert sees(window, "d12 ≤ 6")
    click(window, "Items and spells")
    master.enter()
    assert master["Bea"].hp == 25
    click(window, "Wounds")
    fill(window, "Points", 8)
    choose(window, "Damage type", "Fire")
    click(window, "Ignores defence")
    master.enter()
    assert master["Bea"].hp == 21
    click(window.current.board._bar.more)
    assert not any("luck" in action.text() for action in QApplication.activePopupWidget().actions())
    QApplication.activePopupWidget().close()


def test_drawing_a_weapon_asks_for_no_healing_or_damage(window, lair):
    click(window, "Items and spells")
    assert not find_all(window, "Points healed") + find_all(window, "Damage")
    choose(window, "What is used", "Potion")
    assert find(window, "Points healed")


def test_an_unarmed_fighter_is_told_where_to_get_a_weapon(window):
    master = Master.opening(window, [fighter(weapons=())], [fighter("Bruto")])
    master.enter()
    assert sees(window, "The sheet has no weapon. Add one")
