from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents
from coema_desktop.play import characters, encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.replay import replay
from coema_desktop.play.rolling import NeedsDie
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.master import Arrange, End, Leave
from tests.table import diper, guard

CUT = Melee(by="sir_diper", on="guardia", weapon="sword", strike="cut")
SCRATCH = Wound(on="sir_diper", part="left_leg", points=2)


def join(encounter, *arrivals):
    action, links = encounter.joining(arrivals)
    encounter.perform(action, links=links)


@pytest.fixture
def hero(desk):
    return characters.create(desk, diper(luck=2))


@pytest.fixture
def prepare(desk, dice, hero):
    def prepare():
        encounter = Encounter(desk, encounters.create(desk), dice)
        join(
            encounter, Arrival(characters.load(desk, hero), "party", character=hero), Arrival(guard(), "foes")
        )
        return encounter

    return prepare


def test_a_prepared_encounter_follows_the_sheet(desk, hero, prepare):
    encounter = prepare()
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=99))
    assert (encounter.phase, encounter.fight["sir_diper"].sheet.gold) == ("prepared", 99)
    assert characters.fight_of(desk, hero) is None


def test_wounds_reach_the_sheet_and_leave_it_on_undo(desk, hero, prepare):
    encounter = prepare()
    encounter.perform(SCRATCH)
    assert characters.load(desk, hero).wounds == {"left_leg": 2}
    encounter.undo()
    assert (characters.load(desk, hero).wounds, encounter.phase) == ({}, "prepared")
    encounter.redo()
    assert characters.load(desk, hero).wounds == {"left_leg": 2}


def test_an_edit_during_a_fight_is_an_action_of_that_fight(desk, hero, prepare):
    encounter = prepare()
    encounter.perform(SCRATCH)
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=99))
    assert [played.action.do for played in encounter.log()] == ["wound", "edit"]
    assert encounter.fight["sir_diper"].wounds == {"left_leg": 2}
    desk.undo()
    assert encounter.fight["sir_diper"].sheet.gold == 6


def test_a_character_is_in_one_running_fight_at_most(prepare):
    first, second = prepare(), prepare()
    first.perform(SCRATCH)
    with pytest.raises(UserError, match="still fighting in “Encounter 1”"):
        second.perform(SCRATCH)
    first.perform(End())
    second.perform(SCRATCH)
    assert second.fight["sir_diper"].wounds == {"left_leg": 4}


def test_an_ended_fight_reopens_only_while_its_characters_are_unchanged(desk, hero, prepare):
    encounter = prepare()
    encounter.perform(SCRATCH)
    encounter.perform(End())
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=99))
    with pytest.raises(UserError, match="has changed since"):
        encounter.undo()
    desk.undo()
    encounter.undo()
    assert encounter.phase == "running"


def test_undo_and_redo_survive_reopening_and_never_reroll(desk, dice, prepare):
    encounter = prepare()
    dice.load(6, 3, 9, 2)
    encounter.perform(Round())
    encounter.perform(CUT)
    encounter.undo()
    reopened = Encounter(desk, encounter.id, dice)
    assert reopened.fight["guardia"].wounds == {}
    reopened.redo()
    assert reopened.fight["guardia"].wounds == {"torso": 7}


def test_real_dice_are_asked_for_and_rolled_ones_stand(dice, prepare):
    encounter, faces = prepare(), {}
    encounter.perform(Arrange(on=("guardia",), real_dice=True))
    dice.load(9)
    with pytest.raises(NeedsDie) as need:
        encounter.perform(CUT, faces)
    assert need.value.ask == Ask("guardia", "parry", 10)
    faces[need.value.ask] = Die(2)
    assert encounter.perform(CUT, faces).result.damage == 7


def test_luck_amends_the_last_action_and_the_export_replays(desk, dice, hero, prepare):
    encounter = prepare()
    dice.load(1, 15)
    assert encounter.perform(CUT).result.outcome == "fumble"
    dice.load(5)
    played = encounter.amend({Ask("sir_diper", "cut", 10): Die(1, reroll=6)})
    assert (played.result.damage, len(played.throws), len(encounter.log())) == (2, 2, 1)
    assert characters.load(desk, hero).luck == 1

    file = read_documents([transfer.export(desk, encounter.id)], NOWHERE).encounter()
    replayed = replay(file, NOWHERE)
    assert (replayed.fight, replayed.warnings) == (encounter.fight, [])
    with desk.operation() as operation:
        imported = encounters.add_file(operation, file, NOWHERE)
    assert Encounter(desk, imported).fight == encounter.fight

    encounter.undo()
    assert encounter.log()[-1].result.outcome == "fumble"


def test_names_stay_unique_after_a_removal(desk):
    encounter = Encounter(desk, encounters.create(desk))
    join(encounter, Arrival(guard(), "foes", copies=3))
    encounter.perform(Leave(on="guardia_2"))
    join(encounter, Arrival(guard(), "foes"))
    assert [c.name for c in encounter.fight.combatants.values()] == ["Guardia 1", "Guardia 3", "Guardia 4"]


def test_several_actions_are_one_undo_step_even_if_the_second_starts_the_fight(desk, hero, prepare):
    encounter = prepare()
    before = encounter.fight
    encounter.perform_all([Arrange(on=("guardia",), hidden=True), SCRATCH])
    encounter.perform(SCRATCH, joined=True)
    assert (len(encounter.log()), characters.load(desk, hero).wounds) == (2, {"left_leg": 4})
    after = encounter.fight
    encounter.undo()
    assert (encounter.fight, encounter.phase, characters.load(desk, hero).wounds) == (before, "prepared", {})
    encounter.redo()
    assert (encounter.fight, encounter.can_redo) == (after, False)
    assert characters.load(desk, hero).wounds == {"left_leg": 4}


def test_none_of_several_actions_is_played_if_one_is_refused(prepare):
    encounter = prepare()
    with pytest.raises(UserError):
        encounter.perform_all([SCRATCH, replace(SCRATCH, on="nobody")])
    assert encounter.log() == []
