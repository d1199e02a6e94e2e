"""A field that a fight or a combatant gains is stored, undone and redone with no further code."""

import json
from dataclasses import dataclass, field

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_documents
from coema_desktop.formats.state import State
from coema_desktop.play import encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.fight import Fight
from coema_desktop.rules.registry import SYSTEMS
from tests.storage.libraries import sql
from tests.stored.release import LIBRARIES

SYSTEM = SYSTEMS["d20"]


@dataclass(kw_only=True)
class StormyFight(Fight):
    weather: str = "fair"
    puddles: dict[str, int] = field(default_factory=dict)


@dataclass(kw_only=True)
class Soakable(SYSTEM.combatant):
    soaked: int = 0


@dataclass(frozen=True, kw_only=True)
class Rain(Action):
    do = "rain"

    def play(self, fight, dice):
        fight.weather, fight.puddles["gate"], fight["rei"].soaked = "rain", 2, 3
        return Result()


@pytest.fixture
def encounter(desk, monkeypatch):
    class Stormy(type(SYSTEM)):
        sheet, combatant, own_actions = SYSTEM.sheet, Soakable, (Rain,)

        def new_fight(self, options=None):
            return StormyFight(system=self, options=options or self.options())

    monkeypatch.setitem(SYSTEMS, SYSTEM.id, Stormy())
    encounter = Encounter(desk, encounters.create(desk, "Storm", SYSTEMS[SYSTEM.id]))
    sheet = SYSTEM.sheet(
        name="Rei",
        hp=9,
        characteristics=dict.fromkeys(("power", "speed", "endurance", "aim", "looks", "soul"), 5),
    )
    encounter.perform(encounter.joining([Arrival(sheet, "party")])[0])
    return encounter


def reopened(encounter):
    fight = Encounter(encounter.desk, encounter.id).fight
    return fight.weather, fight.puddles, fight["rei"].soaked


def test_new_fields_are_stored_undone_and_redone(encounter):
    encounter.perform(Rain())
    assert reopened(encounter) == ("rain", {"gate": 2}, 3)
    encounter.undo()
    assert reopened(encounter) == ("fair", {}, 0)
    encounter.redo()
    assert reopened(encounter) == ("rain", {"gate": 2}, 3)


def test_an_action_leaves_a_new_table_of_the_fight_before_it_alone(encounter):
    before = encounter.fight
    encounter.perform(Rain())
    assert before.puddles == {}


def test_a_new_field_that_was_set_in_preparation_is_exported_and_read_back(encounter, monkeypatch):
    monkeypatch.setattr(Rain, "setup", True)
    encounter.perform(Rain())
    contents = read_documents([transfer.export(encounter.desk, encounter.id)], Place())
    start = contents.encounter().start
    assert (start.weather, start.puddles, contents.warnings) == ("rain", {"gate": 2}, [])


def test_a_fields_limits_hold():
    with pytest.raises(UserError, match="round"):
        State.read(SYSTEM, {"options": {}, "round": -1, "combatants": {}}, Place())


@pytest.mark.parametrize("library", LIBRARIES)
def test_a_state_is_written_byte_for_byte_as_the_first_release_wrote_it(opened, library):
    query = (
        "SELECT system, json_extract(data, '$.state') FROM record WHERE type = 'encounter' AND kind = 'ended'"
    )
    rows = sql(opened(library).library.path, query)
    assert len(rows) == 4
    for system, text in rows:
        fight = State.read(SYSTEMS[system], json.loads(text), Place()).fight
        assert json.dumps(State.of(fight).document, separators=(",", ":")) == text
