"""A key that this version does not know is kept, or else named in an error while the data stays as it was."""

import json
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.play import characters, encounters, parties
from coema_desktop.play.breakage.usual import make_usual, usual_tables
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.play.coema.house import editing
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.forecast.preferences import save_tactics, saved_tactics
from coema_desktop.play.rolemaster import shelf
from coema_desktop.ui.shell.preferences import Preferences
from tests.storage.libraries import sql
from tests.stored.release import document, id_of

HERO, FIGHT, PARTY, WOLF = map(id_of, ("Niccolò", "A metà", "La compagnia", "Lupo grigio"))
NAMED = "colour: unknown key"
ENTRY = ("entry", "data", f"encounter_id = {FIGHT} AND number = 0")


def record(id):
    return "record", "data", f"id = {id}"


def only(type):
    return "record", "data", f"type = '{type}'"


def setting(key):
    return "setting", "value", f"key = '{key}'"


@pytest.fixture
def old(opened):
    return opened("everything")


def plant(desk, row, path):
    """Gives a function that says whether the key is still there."""
    table, column, where = row
    with desk.library.writing() as session:
        change = f"UPDATE {table} SET {column} = json_set({column}, '${path}.colour', 'red') WHERE {where}"
        session.connection().exec_driver_sql(change)

    def is_there():
        query = f"SELECT json_extract({column}, '${path}.colour') FROM {table} WHERE {where}"
        return sql(desk.library.path, query) == [("red",)]

    assert is_there()
    return is_there


def edit_hero(desk):
    characters.edit(desk, HERO, lambda sheet: replace(sheet, gold=1))


def undo(desk):
    Encounter(desk, FIGHT).undo()


def play_on(desk):
    encounter = Encounter(desk, FIGHT)
    encounter.perform(encounter.fight.system.actions["wound"](on="eva", part="head", points=1))


def edit_house(desk):
    editing.create(desk, "skills")


def remove_table(desk):
    shelf.remove(desk, shelf.own_tables(desk).weapons[0])


@pytest.mark.parametrize(
    ("row", "path", "write"),
    [
        (record(HERO), "", edit_hero),
        (record(HERO), ".items[0]", edit_hero),
        (record(HERO), ".characteristics", edit_hero),
        (record(WOLF), "", lambda desk: characters.edit(desk, WOLF, lambda sheet: replace(sheet, gold=1))),
        (record(PARTY), "", lambda desk: parties.rename(desk, PARTY, "Gli altri")),
        (record(FIGHT), ".state.options", play_on),
        (record(FIGHT), ".state.combatants.eva.sheet", play_on),
        (only("house"), "", edit_house),
        (only("house"), ".weapons[0]", edit_house),
        (setting("window.options"), "", lambda desk: Preferences().save(desk)),
        (setting("forecast.tactics"), "", lambda desk: save_tactics(desk, 2, saved_tactics(desk, 2))),
    ],
)
def test_it_survives_the_next_write(old, row, path, write):
    is_there = plant(old, row, path)
    write(old)
    assert is_there()


@pytest.mark.parametrize(
    ("row", "path", "write"),
    [
        (record(HERO), ".history[0]", edit_hero),
        (record(FIGHT), "", lambda desk: encounters.rename(desk, FIGHT, "Altro")),
        (record(FIGHT), ".cursor", play_on),
        (record(FIGHT), ".state", play_on),
        (record(FIGHT), ".state.combatants.eva", play_on),
        (ENTRY, "", undo),
        (ENTRY, ".undo", undo),
        (ENTRY, ".undo.combatants.eva", undo),
        (ENTRY, ".step.result", undo),
        (ENTRY, ".start", lambda desk: transfer.export(desk, FIGHT)),
        (
            ("entry", "data", f"encounter_id = {FIGHT} AND number = 1"),
            ".step.change",
            lambda desk: Encounter(desk, FIGHT).redo(),
        ),
        (only("house"), ".races[0]", edit_house),
        (only("tables"), "", remove_table),
        (only("tables"), ".criticals[0]", remove_table),
        (setting("breakage_tables"), ".materials[0]", lambda desk: make_usual(desk, usual_tables(desk))),
    ],
)
def test_it_is_named_and_nothing_is_written(old, row, path, write):
    is_there = plant(old, row, path)
    with pytest.raises(UserError, match=NAMED):
        write(old)
    assert is_there()


def test_those_of_an_action_and_of_an_imported_file_go_into_the_export(old):
    plant(old, ENTRY, ".step")
    exported = transfer.export(old, FIGHT)
    assert exported["actions"][0]["colour"] == "red"
    assert (exported["weather"], exported["combatants"][0]["motto"]) == ("pioggia", "Avanti")


def test_the_wizard_names_that_of_a_draft(old):
    plant(old, setting("wizard.draft"), ".draft")
    assert NAMED in Workbench(old).unreadable


def test_one_in_a_files_recorded_change_is_named(desk, tmp_path):
    exported = document("d20-encounter.json")
    exported["actions"][0]["change"]["colour"] = "red"
    (tmp_path / "fight.json").write_text(json.dumps(exported))
    with pytest.raises(UserError, match=f"action 1: change.{NAMED}"):
        transfer.import_files(desk, [tmp_path / "fight.json"])
