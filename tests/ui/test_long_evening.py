"""Four characters against six foes in every way that CoeMa has, then rest and advancement."""

import json

from PySide6.QtWidgets import QLineEdit, QSpinBox

from coema_desktop.cli.main import main
from coema_desktop.play import characters
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.system import COEMA
from tests.mages import WILFUL_RING, potion, scroll, summoner
from tests.table import diper
from tests.ui.driving import choose, click, click_part, fill, find, press, type_text
from tests.ui.fight.steps import Master
from tests.ui.games.coema.campaign import steps as campaign
from tests.ui.games.coema.magic import steps as magic

ARROWS = Item("Frecce", count=10, kind="ammunition")
PARTY = [
    diper(items=(potion(), WILFUL_RING)),
    summoner(items=(scroll("sleep"),)),
    diper(name="Brunilde", weapons=("bow", "dagger"), shield=None, items=(ARROWS,)),
    diper(name="Tancredi", weapons=(), shield=None),
]


def test_a_long_evening(window, desk, dice, tmp_path, capsys):
    ids = {sheet.name: characters.create(desk, sheet) for sheet in PARTY}
    master = Master(window)
    campaign.make_party(window)
    dice.load(3, 3, 3, 3)
    campaign.begin_adventure(window, "Il guado")

    prepare(master)
    first_round(master)
    second_round(master)
    third_round(master)

    master.keys("Ctrl+E")
    campaign.finish_fight(window)
    assert master.controller.encounter.phase == "ended"
    sheets = {name: characters.load(desk, id) for name, id in ids.items()}
    assert sheets["SiR Diper"].wounds == {"right_leg": 1}
    assert sheets["SiR Diper"].marks == {"blades:sword": 1}
    assert sheets["Brunilde"].items[0].count == 9
    assert sheets["Ilaria"].drain == {"VOL": 4, "COS": 1}

    exported = tmp_path / "evening.json"
    assert main(["export", str(master.controller.encounter.id), "-o", str(exported)]) == 0
    assert main(["replay", str(exported), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["state"] == {
        id: COEMA.summary(c) for id, c in master.fight.combatants.items()
    }
    assert printed.err == ""

    window.go("parties")
    dice.roll = lambda sides, _roller, _purpose: sides
    campaign.rest_a_night(window)
    campaign.end_adventure(window)
    hero, mage = (characters.load(desk, ids[name]) for name in ("SiR Diper", "Ilaria"))
    assert (hero.wounds, hero.marks, hero.rank("blades:sword").total, mage.drain) == ({}, {}, 11, {})


def prepare(master):
    master.keys("Ctrl+Shift+N")
    master.add("diper, ilaria, brunilde, tancredi, 4 guard, python")
    master.menu("Python", "Hide from the players")
    master.menu("Guard 4", "State", "Is surprised")
    master.menu("Tancredi", "Use real dice")
    click(master.window, "Players’ screen")


def whole_parry(window):
    fill(window, "Parry share", find(window, "Parry share", QSpinBox).maximum())


def first_round(master):
    window = master.window
    master.keys("Return")
    type_text(find(master.dialog(), "Tancredi", QLineEdit), "6")
    window.dice.load(10, 9, 7, 2, 2, 1, 1, 1)
    press(master.dialog(), "Return")
    master.come_back()

    # A split skill, with luck on the second blow.
    master.aim_at("Guard 2")
    fill(window, "Skill used", 7)
    click_part(window, "head")
    whole_parry(window)
    master.enter(10, 2)
    master.aim_at("Guard 1")
    whole_parry(window)
    master.enter(9, 4)
    master.keys("L")
    master.pick("SiR Diper, thrusting attack (9): better by 2")
    assert (master["Guard 2"].points("head"), master["Guard 1"].points("torso")) == (2, 6)

    magic.begin_ritual(master, "Fireball")

    master.aim_at("Guard 2")
    click_part(window, "head")
    master.enter(20, 6)
    assert master["Guard 2"].status == "dead"

    master.aim_at("Guard 3")
    master.keys("Return")
    window.dice.load(2)
    master.keys("0")
    assert master["Guard 3"].status == "unconscious"

    assert master.pair()[0] == "Guard 1"
    master.aim_at("SiR Diper")
    click(window, "Shield")
    master.enter(10, 1)
    assert master["SiR Diper"].shield_bonus == 0

    master.aim_at("Brunilde")
    master.enter(9, 1)
    assert master["Brunilde"].status == "held"
    assert "Python" not in repr(window.players.view)
    master.menu("Python", "Show to the players")
    master.menu("Tancredi", "Use the app’s dice")


def second_round(master):
    window = master.window
    master.enter(5, 5, 4, 3, 4, 3, 4)
    master.add("wolf", 1)

    assert master.pair()[0] == "SiR Diper"
    master.menu("SiR Diper", "Wait")
    master.enter(1, 10)
    assert master["Brunilde"].status == "able"

    magic.cast(master, "Fireball", 9, 20, 6, 10, way="Cut short", target="Guard 1", also=("Guard 4",))
    assert (master["Guard 1"].part_state("right_arm"), master["Guard 4"].status) == ("useless", "dead")

    master.aim_at("Guard 1")
    master.keys("Alt+8", "3")
    click(window, "Sever the limb")
    master.keys("N")

    master.give_floor("Wolf")
    master.aim_at("SiR Diper")
    click(window, "Dodge")
    click_part(window, "right_leg")
    master.enter(10, 2)
    master.give_floor("Guard 1")
    master.enter(1, 20)
    master.keys("F")
    master.pick("Drops the weapon")
    master.keys("N")

    assert master.pair()[0] == "SiR Diper"
    magic.use_item(master, "Potion of healing", 3)
    magic.share_healing(master, "torso")


def third_round(master):
    window = master.window
    master.enter(6, 6, 4, 3, 4, 6, 1)
    assert master["Guard 1"].points("torso") == 4

    magic.use_item(master, "Ring of Orm", 9, 2)
    master.keys("Alt+1")
    master.aim_at("Guard 1")
    master.enter(9, 2)
    assert master["Guard 1"].status == "dead"

    magic.summon(master, "Fire", 9, 20, 1)
    magic.give_order(master, "Fire elemental", "brucia il serpente")

    master.aim_at("Python")
    click(window, "Throw")
    master.enter(3, 4, 2)

    master.give_floor("Ilaria")
    magic.use_item(master, "Scroll of sleep", 2, target="Wolf")
    master.give_floor("Ilaria")
    magic.cast(master, "Healing", 9, 1, 1, target="Tancredi")

    master.give_floor("Tancredi")
    click(window, "Check")
    choose(window, "Skill or characteristic", "Perception")
    click(window, "Hard")
    master.enter(3)
    master.menu("Python", "State", "Flees")
    master.keys("Shift+N")
    fill(master.dialog(), "Note", "Il pitone sparisce nel fiume\n", leave=False)
    assert master["Wolf"].status == "unconscious"

    ended = master.fight
    for _ in range(12):
        master.keys("Ctrl+Z")
    assert master.fight.round == 2
    for _ in range(12):
        master.keys("Ctrl+Shift+Z")
    assert master.fight == ended
