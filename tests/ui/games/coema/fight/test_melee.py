from PySide6.QtWidgets import QAbstractButton, QSpinBox

from coema_desktop.play import characters
from tests.table import diper, guard
from tests.ui.driving import choose, click, click_part, fill, find, sees, tooltip_of
from tests.ui.fight.steps import Master


def test_a_usual_attack_is_a_click_and_enter(window, duel):
    click_part(window, "head")
    duel.enter(9, 2)
    assert duel["Guardia"].points("head") == 1
    assert duel.log()[0].splitlines()[:4] == [
        "SiR Diper → Guardia · Head",
        "Thrusting attack: d10 [9] + Sword 10 − Thrust 1 − Aim 3 = 15",
        "Parry: d10 [2] + Sword 6 + Metal 2 = 10",
        "Difference 5 → 2 + 1 (Thrust)",
    ]
    assert duel.pair() == ("Guardia", "SiR Diper")


def test_undo_and_redo_take_the_wound_off_the_sheet_and_back(window, desk, duel):
    duel.keys("N")
    click(window, "Brace")
    duel.enter(5, 4)
    sheet = duel.controller.encounter.links["sir_diper"]
    assert characters.load(desk, sheet).wounds == {"torso": 3}
    duel.keys("Ctrl+Z")
    assert (characters.load(desk, sheet).wounds, duel.pair()[0]) == ({}, "Guardia")
    click(window, "Redo")
    assert characters.load(desk, sheet).wounds == {"torso": 3}


def test_the_strike_is_remembered_and_the_modifiers_are_not(window, duel):
    click(window, "Cut")
    fill(window, "Attack mod.", -2)
    fill(window, "Defence mod.", 3)
    duel.enter(2, 2)
    assert "d10 [2] + Sword 10 − Modifier 2 = 10" in duel.log()[0]
    assert "Leather 1 + Modifier 3 = 12" in duel.log()[0]
    duel.keys("N")
    duel.enter(6, 3)
    duel.enter(2, 9)
    assert "Cutting attack: d10 [2] + Sword 10 = 12" in duel.log()[0]


def test_what_the_rules_forbid_is_disabled_with_the_reason(window, duel):
    for name, reason in (("Shield", "has no shield"), ("Dodge", "only fangs"), ("Magic", "SiR Diper")):
        control = find(window, name, QAbstractButton)
        assert not control.isEnabled()
        assert reason in tooltip_of(control)


def test_a_shield_wears_out(window, duel):
    duel.keys("N")
    click(window, "Shield")
    duel.enter(10, 1)
    assert (duel["SiR Diper"].shield_bonus, duel["SiR Diper"].wounds) == (0, {"torso": 1})
    duel.enter(1, 10)
    assert tooltip_of(find(window, "Shield", QAbstractButton)) == "The shield is broken"


def test_a_parry_is_shared_evenly_unless_the_master_says_otherwise(window, outnumbered):
    click(window, "Parry")
    assert find(window, "Parry share", QSpinBox).value() == 4
    fill(window, "Parry share", 7)
    outnumbered.enter(2, 9)
    click(window, "Parry")
    outnumbered.enter(2, 9)
    assert outnumbered["SiR Diper"].parries == {"guardia_1": 7, "guardia_2": 2}


def test_twice_the_initiative_is_two_attacks_on_a_lone_foe(window):
    master = Master.opening(window, [diper()], [guard()])
    master.enter(10, 2)
    assert sees(window, "Attack 1 of 2")
    master.enter(2, 9)
    assert (master.pair(), sees(window, "Attack 2 of 2")) == (("SiR Diper", "Guardia"), True)
    master.enter(2, 9)
    assert "Sword 10" in master.log()[0]
    assert master.pair()[0] == "Guardia"


def test_a_skill_is_split_only_between_foes_who_are_both_doubled(window):
    master = Master.opening(window, [diper()], [guard(name=f"Guardia {n}") for n in (1, 2, 3)])
    master.enter(10, 2, 3, 9)
    master.aim_at("Guardia 1")
    fill(window, "Skill used", 7)
    master.enter(2, 9)
    master.aim_at("Guardia 3")
    assert not find(window, "Attack!", QAbstractButton).isEnabled()
    assert sees(window, "needs twice the initiative of Guardia 3")
    master.aim_at("Guardia 2")
    master.enter(2, 9)
    assert ["Sword 3" in master.log()[0], "Sword 7" in master.log()[1]] == [True, True]
    assert master.pair()[0] == "Guardia 3"


def test_attacking_with_another_weapon_puts_it_in_hand(window, duel):
    choose(window, "Weapon", "Dagger")
    duel.enter(2, 9)
    assert duel["SiR Diper"].weapon_in_hand.name == "dagger"
    duel.menu("SiR Diper", "Take in hand", "Bow")
    assert not find(window, "Parry", QAbstractButton).isEnabled()
    assert find(window, "Dodge", QAbstractButton).isChecked()


def test_a_fumble_offers_its_consequences(window, duel):
    duel.enter(1, 13)
    duel.keys("F")
    duel.pick("−3 to defence this round")
    duel.enter(5, 5)
    assert "Off guard 3" in duel.log()[0]
    duel.enter(6, 3)
    assert duel["SiR Diper"].conditions == ()


def test_a_whole_turn_by_keyboard(window, outnumbered):
    outnumbered.keys("N", "N", "N", "T", "S", "D", "+", "+", "6")
    outnumbered.enter(4, 5)
    assert outnumbered.log()[0].splitlines()[:3] == [
        "SiR Diper → Guardia 2 · Left leg",
        "Cutting attack: d10 [4] + Sword 10 − Aim 1 + Modifier 2 = 15",
        "Brace: d10 [5] = 5",
    ]


def test_the_heat_map_shows_exact_odds_and_can_be_turned_off(window, desk, duel):
    body = find(window, "Body")
    assert body.body().parts["head"].headline == "30%"
    click(window, "to disable")
    assert body.body().parts["head"].headline == "7%"
    duel.keys("O")
    assert {(view.heat, view.headline) for view in body.body().parts.values()} == {(None, "")}
    assert not sees(window, "%")
    assert desk.setting("show_odds") is False


def test_best_blow_goes_for_the_head_that_is_nearly_gone(window):
    master = Master.opening(window, [diper()], [guard(wounds={"head": 3})])
    master.enter(6, 3)
    click(window, "★ Best blow")
    master.enter(9, 2)
    assert master["Guardia"].status == "dead"
    assert find(window, "End fight", QAbstractButton).isEnabled()
