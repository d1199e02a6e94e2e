from contextlib import closing
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import bestiary, characters
from coema_desktop.play.adventures import carrying, course, naming, people, scenes, store
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.master import Arrange, Edit, Note
from tests.table import diper, guard


@pytest.fixture
def adventure(desk):
    return course.create(desk)


def encounter_with(desk, adventure, *arrivals):
    scene = store.load(desk, adventure).scenes[0].uid
    encounter = Encounter(desk, scenes.new_encounter(desk, adventure, scene))
    action, links = encounter.joining([Arrival(diper(), "party"), *arrivals])
    encounter.perform(action, links=links)
    return closing(encounter)


@pytest.mark.parametrize("moment", [0, 1, 2], ids=["prepared", "running", "ended"])
def test_a_villain_who_fled_wounded_comes_back_wounded(desk, adventure, moment):
    foe = guard(name="Bandit", wounds={"torso": 2}, gold=7)
    with encounter_with(desk, adventure, Arrival(foe, "foes")) as first:
        steps = [[Note(text="It begins")], [Arrange(on=("bandit",), stance="fled"), EndFight()], []]
        for number, actions in enumerate(steps):
            if number == moment:
                villain = naming.name_combatant(desk, first.id, "bandit", "Ugolino")
            if actions:
                first.perform_all(actions)
    sheet = characters.load(desk, villain)
    assert characters.fight_of(desk, villain) is None
    with encounter_with(desk, adventure, Arrival(sheet, "foes", character=villain)) as second:
        back = second.fight["ugolino"]
        assert (back.wounds, back.sheet.gold, back.sheet.kind, back.able) == ({"torso": 2}, 7, "npc", True)
    with desk.reading() as operation:
        story = store.read(operation.get(adventure))
        assert [each.name for each in people.people_of(operation, story)] == ["Ugolino"]
        assert people.stances(operation, story) == {villain: "fled"}


def test_wounds_dealt_after_the_naming_reach_the_sheet(desk, adventure):
    with encounter_with(desk, adventure, Arrival(guard(name="Bandit"), "foes")) as fight:
        fight.perform(Note(text="It begins"))
        villain = naming.name_combatant(desk, fight.id, "bandit", "Ugolino")
        fight.edit_sheet("bandit", lambda sheet: guard(name=sheet.name, wounds={"head": 1}))
        assert characters.load(desk, villain).wounds == {"head": 1}
        with pytest.raises(UserError, match="already"):
            naming.name_combatant(desk, fight.id, "bandit", "Twice")


def test_one_undo_takes_back_a_naming_in_a_prepared_fight(desk, adventure):
    with encounter_with(desk, adventure, Arrival(guard(name="Bandit"), "foes")) as fight:
        naming.name_combatant(desk, fight.id, "bandit", "Ugolino")
        assert fight.fight["bandit"].name == "Ugolino"
        desk.undo()
        assert fight.fight["bandit"].name == "Bandit" and not fight.links and not desk.rows("character")


@pytest.mark.parametrize("uid", ["", "5a" * 16], ids=["a creature", "from another library"])
@pytest.mark.parametrize("name", ["Ugolino", "Bandit"])
def test_a_running_fight_undoes_and_redoes_a_naming_in_one_step(desk, adventure, name, uid):
    def library():
        told = [line.text for line in store.load(desk, adventure).diary]
        return [row.name for row in desk.rows("character")], told, list(fight.links), fight.unlinked()

    store.edit(desk, adventure, "Begin", lambda story: replace(story, phase="running"))
    with encounter_with(desk, adventure, Arrival(guard(name="Bandit"), "foes")) as fight:
        fight.perform(Edit(on="bandit", sheet=guard(name="Bandit", uid=uid)))
        fight.perform(Note(text="It begins"))
        assert fight.fight["bandit"].sheet.uid == uid
        villain = naming.name_combatant(desk, fight.id, "bandit", name)
        for _time in range(2):
            fight.undo()
            assert (fight.phase, fight.fight["bandit"].name) == ("running", "Bandit")
            assert library() == ([], [], [], [])
            fight.redo()
            assert library() == ([name], [f"{name} enters the story"], ["bandit"], [])
        fight.edit_sheet("bandit", lambda sheet: replace(sheet, wounds={"head": 1}))
        assert characters.load(desk, villain).wounds == {"head": 1}


def test_a_foe_whose_naming_was_undone_can_be_named_anew(desk, adventure):
    with encounter_with(desk, adventure, Arrival(guard(name="Bandit"), "foes")) as fight:
        fight.perform(Note(text="It begins"))
        naming.name_combatant(desk, fight.id, "bandit", "Ugolno")
        fight.undo()
        naming.name_combatant(desk, fight.id, "bandit", "Ugolino")
    assert [row.name for row in desk.rows("character")] == ["Ugolino"]


def test_a_creature_needs_a_name_and_joins_the_adventure(desk, adventure):
    creature = bestiary.load(desk, bestiary.listing(desk)[0].key)
    with pytest.raises(UserError, match="needs a name"):
        naming.name_creature(desk, creature, " ", adventure)
    person = naming.name_creature(desk, creature, "Orsola", adventure)
    assert store.load(desk, adventure).people == (desk.record(person).uid,)


def test_a_villain_who_died_a_scene_early_does_not_die_again(desk, adventure):
    villain = characters.create(desk, guard(name="Ugolino", kind="npc", status="dead"))
    with encounter_with(
        desk, adventure, Arrival(characters.load(desk, villain), "foes", character=villain)
    ) as fight:
        fight.perform(Note(text="It begins"))
        fight.perform(EndFight())
    assert [(line.kind, line.detail) for line in store.load(desk, adventure).diary] == [("fight", "")]


def test_one_named_in_mid_fight_is_exported_whole_and_named(desk, adventure):
    with encounter_with(desk, adventure, Arrival(guard(name="Bandit"), "foes")) as fight:
        fight.perform(Note(text="It begins"))
        fight.edit_sheet("bandit", lambda sheet: guard(name=sheet.name, wounds={"head": 1}))
        naming.name_combatant(desk, fight.id, "bandit", "Ugolino")
    file = carrying.to_file(desk, adventure)
    foe = file.scenes[0].encounters[0].start["bandit"]
    assert (foe.name, foe.wounds, foe.sheet.uid) == ("Ugolino", {}, file.people[0].uid)
