from dataclasses import replace
from random import Random

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents
from coema_desktop.play import characters, encounters, samples
from coema_desktop.play.correction import Correction
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.replay import replay
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.master import Afflict, Arrange
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.turns import NextTurn
from tests.table import diper, guard

CUT = Melee(by="sir_diper", on="guardia", weapon="sword", strike="cut")
ANSWER = Melee(by="guardia", on="sir_diper", weapon="sword")
KILL = Wound(on="guardia", part="torso", points=30)


@pytest.fixture
def hero(desk):
    return characters.create(desk, diper(luck=2))


@pytest.fixture
def duel(desk, dice, hero):
    encounter = Encounter(desk, encounters.create(desk), dice)
    arrivals = [Arrival(characters.load(desk, hero), "party", character=hero), Arrival(guard(), "foes")]
    action, links = encounter.joining(arrivals)
    encounter.perform(action, links=links)
    do(encounter, Round(), 6, 3)
    return encounter


def do(encounter, action, *faces):
    encounter.dice.load(*faces)
    return encounter.perform(action)


def corrected(encounter, played, **keys):
    draft = Correction(encounter, played)
    draft.action = replace(played.action, **keys)
    return draft


def cancel(encounter, played):
    draft = Correction(encounter, played)
    draft.action = None
    draft.apply()


def exported(encounter):
    file = read_documents([transfer.export(encounter.desk, encounter.id)], NOWHERE).encounter()
    done = replay(file, NOWHERE)
    assert done.warnings == []
    return done.fight


def faces(played):
    return [throw.die.roll for throw in played.throws]


def test_what_followed_keeps_its_dice_and_all_is_one_undo_step(desk, hero, duel):
    first = do(duel, CUT, 8, 4)
    do(duel, ANSWER, 10, 2)
    before, log = duel.fight, duel.log()
    corrected(duel, first, strike="thrust", modifier=-9).apply("strike cut")
    assert [faces(played) for played in duel.log()] == [[6, 3], [8, 4], [10, 2]]
    assert (duel.fight["guardia"].wounds, bool(before["guardia"].wounds)) == ({}, True)
    assert characters.load(desk, hero).wounds == duel.fight["sir_diper"].wounds != {}
    assert duel.log()[1].result.events[-1].code == "corrected"
    assert exported(duel).combatants == duel.fight.combatants
    after = duel.fight
    duel.undo()
    assert (duel.fight, duel.log()) == (before, log)
    duel.redo()
    assert (duel.fight, Encounter(desk, duel.id).log()) == (after, duel.log())


def test_an_action_that_becomes_impossible_is_foreseen_and_dropped(duel):
    scratch = do(duel, replace(KILL, points=1))
    do(duel, ANSWER, 10, 2)
    draft = corrected(duel, scratch, points=30)
    last = draft.foresee().steps[-1]
    assert (last.fate, last.reason) == ("dropped", "Guardia is in no state to act")
    draft.apply()
    assert exported(duel)["sir_diper"].wounds == duel.fight["sir_diper"].wounds == {}


def test_a_new_die_is_rolled_once_and_a_real_one_is_waited_for(duel, dice):
    death = do(duel, KILL)
    do(duel, Round(), 5)
    draft = corrected(duel, death, points=1)
    dice.load(9)
    assert [faces(draft.foresee().steps[-1].new) for _time in range(2)] == [[5, 9], [5, 9]]
    duel.undo(), duel.undo()
    do(duel, Arrange(on=("guardia",), real_dice=True))
    draft = corrected(duel, (do(duel, KILL), do(duel, Round(), 5))[0], points=1)
    with pytest.raises(UserError, match="real die"):
        draft.apply()
    waiting = draft.foresee().steps[-1]
    draft.faces[waiting.number][waiting.new_dice[0]] = Die(7)
    draft.apply()
    assert faces(duel.log()[-1]) == [5, 7]


def test_a_later_edit_of_the_sheet_does_not_bring_a_cancelled_wound_back(desk, hero, duel):
    wound = do(duel, Wound(on="sir_diper", part="head", points=1))
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=77))
    cancel(duel, next(played for played in duel.log() if played == wound))
    sheet = characters.load(desk, hero)
    assert (sheet.wounds, sheet.gold) == ({}, 77)


def test_an_ended_turn_stays_with_whoever_ended_it(duel):
    death = do(duel, replace(KILL, on="sir_diper"))
    do(duel, NextTurn())
    cancel(duel, death)
    assert (duel.fight.acted, duel.fight.current.id) == (("guardia",), "sir_diper")


def test_a_fumbles_consequence_goes_with_the_fumble(duel, dice):
    fumble = do(duel, CUT, 1, 20)
    do(duel, Afflict(on="sir_diper", name="Off guard", modifier=-3))
    draft = Correction(duel, fumble)
    draft.faces[0][Ask("sir_diper", "cut", 10)] = Die(1, reroll=7)
    dice.load(4)
    draft.apply()
    assert (duel.fight["sir_diper"].conditions, duel.fight["sir_diper"].luck) == ((), 1)


def test_corrections_and_luck_pile_up(duel):
    do(duel, CUT, 5, 4)
    do(duel, ANSWER, 9, 2)
    corrected(duel, duel.log()[2], modifier=2).apply("a")
    duel.amend({Ask("sir_diper", "parry", 10): Die(2, luck=1)})
    corrected(duel, duel.log()[1], modifier=1).apply("b")
    corrected(duel, duel.log()[0], modifier=1).apply("c")
    assert [played.action.modifier for played in duel.log()] == [1, 1, 2]
    assert exported(duel).combatants == duel.fight.combatants
    assert duel.fight["sir_diper"].luck == 1


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_every_rule_set_replays_to_the_corrected_state(desk, system):
    encounter = Encounter(desk, samples.add_fight(desk, system), RandomDice(Random(1)))
    encounter.perform(system.actions["round"]())
    who = encounter.fight.order[0]
    mistake = encounter.perform(Afflict(on=who, name="Dazed", modifier=-2))
    encounter.perform(system.actions["round"]())
    cancel(encounter, mistake)
    assert exported(encounter)[who].conditions == encounter.fight[who].conditions == ()
    assert exported(encounter).order == encounter.fight.order


def test_an_arrival_is_cancelled_only_while_its_sheet_is_untouched(desk, duel, dice):
    friend = characters.create(desk, guard(name="Ugo"))
    action, links = duel.joining([Arrival(characters.load(desk, friend), "party", character=friend)])
    dice.load(4)
    duel.perform(action, links=links)
    do(duel, Wound(on="ugo", part="head", points=1))
    with pytest.raises(UserError, match="Cancel those actions first"):
        cancel(duel, duel.log()[-2])
    cancel(duel, duel.log()[-1])
    cancel(duel, duel.log()[-2])
    assert (characters.load(desk, friend).wounds, characters.fight_of(desk, friend)) == ({}, None)
