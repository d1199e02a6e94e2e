from PySide6.QtWidgets import QAbstractButton

from coema_desktop.rules.coema.items import Item
from tests.table import diper, guard
from tests.ui.driving import choose, click, click_part, fill, find, sees
from tests.ui.fight.steps import Master


def beast(name, **characteristics):
    values = guard().characteristics | characteristics
    return guard(name=name, beast=True, weapons=(), armour={}, skills={}, characteristics=values)


def test_the_books_brawl(window):
    host = guard(name="Oste", weapons=(), characteristics={"FOR": 8, "COS": 8, "PRO": 7, "INT": 7, "VOL": 7})
    moz = guard(name="Moz", weapons=(), characteristics={"FOR": 8, "COS": 6, "PRO": 4, "INT": 3, "VOL": 4})
    master = Master.opening(window, [host], [moz])
    master.enter(5, 5)
    master.enter(5, 6)
    assert master["Moz"].undrained("VOL") == 3
    master.keys("Ctrl+Z")
    click(window, "More")
    master.pick("Options of the rules…")
    click(master.dialog(), "Raw damage for punches")
    click(master.dialog(), "Apply")
    master.enter(5, 6)
    assert master["Moz"].undrained("VOL") == 1


def test_the_books_checks_and_luck(window, duel):
    click(window, "Check")
    for skill, difficulty, face in (("Climbing", 12, 8), ("Lockpicking", 11, 5), ("Lockpicking", 13, 4)):
        choose(window, "Skill or characteristic", skill)
        fill(window, "Difficulty", difficulty)
        duel.enter(face)
    assert [entry.splitlines()[-1] for entry in duel.log()[:3]] == ["[Failure]", "[Success]", "[Success]"]
    duel.keys("L")
    duel.pick("SiR Diper, check (4): better by 2")
    assert "Lockpicking 7 + Luck 2 = 13\n[Success]" in duel.log()[0]
    assert (duel["SiR Diper"].luck, duel.pair()[0]) == (1, "SiR Diper")


def test_a_knock_out_ends_on_time(window):
    master = Master.opening(window, [diper()], [guard(drain={"VOL": 5}), guard(name="Capo")])
    master.enter(6, 3, 3)
    click(window, "Punch")
    master.enter(5, 4)
    assert "Unconscious · 1 min" in master.row("Guardia")
    for _round in range(11):
        window.dice.load(5, 5)
        master.keys("R")
    assert master["Guardia"].status == "unconscious"
    window.dice.load(5, 5, 5)
    master.keys("R")
    assert (master["Guardia"].status, master["Guardia"].undrained("VOL")) == ("able", 1)


def test_a_grapple_holds_and_is_broken(window):
    master = Master.opening(window, [diper(), guard()], [beast("Pitone", FOR=13)])
    master.enter(5, 1, 10)
    click(window, "Grapple")
    master.enter(9, 4)
    assert master["SiR Diper"].status == "held"
    assert find(window, "Break free", QAbstractButton).isEnabled()
    master.enter(1, 9)
    assert (master["SiR Diper"].status, master["SiR Diper"].undrained("VOL")) == ("able", 8)
    assert master.pair()[0] == "Guardia"


def test_a_holder_lets_go(window, duel):
    duel.keys("Alt+3")
    duel.enter(9, 4)
    duel.keys("N")
    duel.enter(6, 3)
    click(window, "Let go")
    assert (duel["Guardia"].held_by, duel["Guardia"].drain) == ("", {})


def test_a_beast_rends_and_has_its_own_parts(window):
    master = Master.opening(window, [diper()], [beast("Lupo", FOR=8)])
    master.enter(1, 10)
    click(window, "Dodge")
    click_part(window, "right_leg")
    master.enter(9, 2)
    assert master["SiR Diper"].wounds == {"right_leg": 3}
    click_part(window, "right_arm")
    master.enter(2, 9)
    assert "Lupo · Right foreleg" in master.log()[0]


def test_a_thrown_weapon_is_gone_until_picked_up(window, duel):
    click(window, "Throw")
    duel.enter(4, 7, 5)
    assert duel["Guardia"].wounds == {"torso": 2}
    duel.keys("N")
    duel.enter(6, 3)
    assert not find(window, "Throw", QAbstractButton).isEnabled()
    duel.menu("SiR Diper", "Take in hand", "Pick up: Dagger")
    assert find(window, "Throw", QAbstractButton).isEnabled()


def test_a_shot_takes_aim_distance_cover_and_shield_and_uses_an_arrow(window):
    archer = diper(weapons=("bow",), items=(Item("Frecce", count=1, kind="ammunition"),))
    master = Master.opening(window, [archer], [guard(shield="wood")])
    master.enter(6, 3)
    fill(window, "Metres", 41)
    assert sees(window, "harmless")
    fill(window, "Metres", 12)
    fill(window, "Cover", 2)
    click(window, "Behind the shield (+5)")
    click_part(window, "head")
    master.enter(16, 7)
    assert "+ Missile weapons 3 − Cover 2 − Shield 5 − Metal 2 − Aim 3 = 14" in master.log()[0]
    assert master["Guardia"].wounds == {"head": 2}
    master.keys("N")
    master.enter(6, 3)
    assert master.controller.proposal.action.do == "punch"
    click(window, "Shot")
    assert sees(window, "has no ammunition left")
