from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from coema_desktop.play import characters, parties, samples
from coema_desktop.play.adventures import course, diary, fights, scenes, store
from coema_desktop.play.coema.campaign import growth, interlude
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.ledger import Ledger
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure, EndAdventure
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.campaign.loot import Loot
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.registry import SYSTEMS
from tests.table import diper, guard


@pytest.fixture
def hero(desk):
    return characters.create(desk, diper(wounds={"torso": 3}))


@pytest.fixture
def party(desk, hero):
    return parties.create(desk, [hero])


@pytest.fixture
def begun(desk, hero, party):
    interlude.perform(desk, [hero], BeginAdventure(name="Il pedaggio"), RandomDice(), party=party)
    return desk.rows("adventure")[0].id


def told(desk, id):
    return [(line.text, line.detail) for line in store.load(desk, id).diary[1:]]


def test_beginning_makes_an_adventure_and_one_undo_takes_it_back(desk, begun, party):
    assert [(row.name, row.kind) for row in desk.rows("adventure")] == [("Il pedaggio", "running")]
    desk.undo()
    assert not desk.rows("adventure") and not parties.load(desk, party).adventure


def test_a_rest_is_written_and_undone_with_its_healing(desk, begun, hero, party, dice):
    dice.load(4)
    interlude.perform(desk, [hero], PassTime(nights=1), dice, party=party)
    assert told(desk, begun) == [("1 night’s rest", "SiR Diper +2 HP")]
    desk.undo()
    assert told(desk, begun) == [] and characters.load(desk, hero).wounds == {"torso": 3}


def test_advancement_and_the_end(desk, begun, hero, party, dice):
    growth.mark(desk, hero, "blades:sword")
    dice.load(20)
    interlude.perform(desk, [hero], EndAdventure(), dice, party=party)
    assert [text for text, _detail in told(desk, begun)] == [
        "SiR Diper",
        "Advancement",
        "The adventure ends",
    ]
    growth.mark(desk, hero, "blades:sword")
    assert len(told(desk, begun)) == 3 and desk.record(begun).kind == "ended"


def test_the_players_get_no_reputation_and_no_secret_line(desk, begun, hero):
    growth.set_reputation(desk, hero, "Roccalta", 7, "He is the heir")
    diary.add_line(desk, begun, "Orsola lies", secret=True)
    diary.add_line(desk, begun, "They promised to find her son")
    characters.edit(desk, hero, lambda sheet: replace(sheet, status="dead"))
    assert told(desk, begun)[0] == ("Roccalta +7", "SiR Diper · He is the heir")
    public = [line.text for line in diary.for_players(store.load(desk, begun).diary)]
    assert public == ["The adventure begins", "They promised to find her son", "SiR Diper dies"]


def test_a_fight_is_told_when_it_ends_and_untold_when_that_is_undone(desk, begun):
    id = scenes.new_encounter(desk, begun, store.load(desk, begun).scenes[0].uid)
    scenes.bring_party(desk, begun, id)
    with closing(Encounter(desk, id)) as fight:
        foes = [Arrival(guard(name="Ugo", gold=3), "foes"), Arrival(guard(name="Spy"), "foes", hidden=True)]
        fight.perform(fight.joining(foes)[0])
        fight.perform(fight.fight.system.actions["round"]())
        fight.perform(Arrange(on=("ugo",), stance="surrendered", alias="A stranger"))
        fight.perform(Arrange(on=("spy",), stance="fled"))
        fight.perform(EndFight(loot=(Loot(of="ugo", to="sir_diper", count=3),)))
        outcome, loot = store.load(desk, begun).diary[1:]
        assert outcome.text == "First scene: won in 1 round" and "surrendered: A stranger" in outcome.detail
        assert loot.detail == "SiR Diper: 3 gold coins" and "Spy" in outcome.aside
        assert not any(name in repr(diary.for_players([outcome, loot])) for name in ("Spy", "Ugo"))
        with desk.reading() as operation:
            record = operation.get(id)
            assert fights.ended_on(operation, record, Ledger.stored(record)) == diary.tonight()
        fight.undo()
        assert told(desk, begun) == []
        fight.redo()
        assert len(told(desk, begun)) == 2


@pytest.mark.parametrize("game", ["d20", "kairon", "rolemaster"])
def test_a_party_of_any_game_has_a_diary(desk, game):
    with closing(Encounter(desk, samples.add_fight(desk, SYSTEMS[game]))) as fight:
        party, id = (
            parties.create(desk, list(fight.links.values()), system=game),
            course.create(desk, "", game),
        )
        course.begin_plainly(desk, party, id)
        fight.perform(fight.fight.system.actions["round"]())
        fight.perform(fight.fight.system.actions["end"]())
    assert "broken off" in told(desk, id)[0][0]


def test_a_title_from_the_first_release_becomes_an_adventure_once(desk, party):
    with desk.operation() as operation:
        parties.write(operation, party, replace(parties.load(desk, party), adventure="Old"))
    course.adopt_titles(desk)
    (row,) = desk.rows("adventure")
    desk.delete(row.id)
    course.adopt_titles(desk)
    assert (row.name, row.kind, desk.rows("adventure")) == ("Old", "running", [])


def test_play_past_midnight_is_the_same_evening(monkeypatch):
    class Late(datetime):
        @classmethod
        def now(cls):
            return cls(2026, 12, 19, 1, 30)

    monkeypatch.setattr(diary, "datetime", Late)
    assert diary.tonight() == "2026-12-18"
