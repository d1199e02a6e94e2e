"""What the other rule sets share with CoeMa."""

import re
from collections import Counter

import pytest

from coema_desktop.play import characters
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.words.common import system_name
from tests.freeform import OTHER_SYSTEMS
from tests.ui.driving import click, fill, press, sees, type_text
from tests.ui.fight.steps import Master

# The faces that start each sample fight, and those of a first blow that wounds.
FACES = {"d20": ((), (20, 1)), "kairon": ((), (1,)), "rolemaster": ((9, 9, 5, 5, 1, 1), (95, 90))}
AILING = {
    "d20": lambda master, name: master.menu(name, "Conditions", "Prone"),
    "kairon": lambda master, _name: master.keys("Alt+5", "Return"),
    "rolemaster": lambda master, _name: (
        master.keys("Alt+3"),
        fill(master.window, "Bleeding", 2),
        master.enter(),
    ),
}

every_system = pytest.mark.parametrize("system", OTHER_SYSTEMS)


def after_a_blow(window, system):
    master = Master.sample(window, system)
    master.enter(*FACES[system][0])
    victim = master.controller.target.name
    master.enter(*FACES[system][1])
    return master, victim


@every_system
def test_an_encounter_picks_its_rule_set_when_it_is_made(window, system):
    window.go("encounters")
    click(window, "Other rule sets")
    master = Master(window)
    master.pick(f"New encounter: {system_name(system)}")
    assert master.fight.system is SYSTEMS[system]


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_key_does_two_things(window, system):
    master = Master.sample(window, system)
    master.keys("Ctrl+K")
    type_text(window.focusWidget(), "Options of the rules\n")
    click(master.dialog(), "Item breakage")
    click(master.dialog().accept_button)
    assert master.fight.options.breakage
    keys = Counter(command.keys for command in window.current.commands() if command.keys)
    assert [each for each, uses in keys.items() if uses > 1] == []


@every_system
def test_a_blow_is_saved_and_undone_after_a_restart(window, system):
    master, victim = after_a_blow(window, system)
    wounded, id = master[victim].hp, master.controller.encounter.id
    assert wounded < master[victim].sheet.hp
    window.rebuild()
    assert (master.controller.encounter.id, master[victim].hp) == (id, wounded)
    master.keys("Ctrl+Z")
    assert master[victim].sheet.lost == 0
    master.keys("Ctrl+Shift+Z")
    assert master[victim].hp == wounded


@every_system
def test_a_wound_stays_on_the_sheet_after_the_fight(window, system):
    master = Master.sample(window, system)
    master.enter(*FACES[system][0])
    id, hero = next((id, record) for id, record in master.controller.encounter.links.items())
    click(window, "Wounds")
    master.aim_at(master.fight[id].name)
    master.keys("7", "Return", "Ctrl+E")
    press(master.dialog(), "Return")
    assert (master.fight.ended, characters.load(window.desk, hero).lost) == (True, 7)


@every_system
def test_players_see_a_foes_wound_and_condition_but_no_number(window, system):
    master, victim = after_a_blow(window, system)
    master.aim_at(victim)
    AILING[system](master, victim)
    click(window, "Players’ screen")
    view = window.players.view
    (seen,) = (each for each in view.order if each.name == victim)
    assert (seen.looks.numbers, seen.initiative, bool(seen.looks.signs)) == ("", None, True)
    told = " ".join(line for card in view.log for line in card.lines() if "Round" not in line)
    assert f"{victim} is hit" in told
    assert not re.search(r"\d", told.replace(victim, ""))


@every_system
def test_a_named_condition_weighs_on_the_attack(window, system):
    master = Master.sample(window, system)
    master.enter(*FACES[system][0])
    master.menu(master.controller.actor.name, "Add a condition…")
    dialog = master.dialog()
    fill(dialog, "Name", "Nebbia")
    fill(dialog, "Modifier", "-2\n", leave=False)
    master.come_back()
    assert sees(window, "− Nebbia 2")
