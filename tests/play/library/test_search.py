import contextlib
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from coema_desktop.formats.adventures import Adventure, Line, Scene
from coema_desktop.play import characters, encounters
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.library import search
from coema_desktop.rules.coema.character import Reputation
from coema_desktop.rules.coema.items import Item
from coema_desktop.storage import backups, search_index
from tests.cli.running import coema
from tests.storage.libraries import furnish, garble, names
from tests.table import diper, guard

FIRST = Path(__file__).parents[2] / "fixtures" / "version-1" / "library.sqlite"


def found(desk, text):
    return [row.name for row in search.find(desk, text)]


@pytest.fixture
def hero(desk):
    characters.create(desk, guard())
    sheet = diper(
        name="Łukasz",
        notes="Deve tre monete all’oste di Forlì.\nNever again.",
        items=(Item("Lantern", notes="Stolen from Søren"),),
        reputation=(Reputation("Millers", 2, "Saved the weir"),),
    )
    return characters.create(desk, sheet)


@pytest.mark.parametrize(
    "text",
    ["lukasz", "ŁUK", "FORLI", "oste", "all'oste", "lant soren", "weir millers monete", 'never" (again* -'],
)
def test_a_word_or_its_beginning_is_found_anywhere_in_a_sheet(desk, hero, text):
    assert found(desk, text) == ["Łukasz"]


@pytest.mark.parametrize(
    "text", ["onete", "monete zebra", "monete OR zebra", "*", '"', "coema", "npc", "notes"]
)
def test_the_middle_of_a_word_a_code_and_query_syntax_find_nothing(desk, hero, text):
    assert found(desk, text) == []


def test_built_in_things_are_found_in_both_languages(desk, hero):
    assert found(desk, "lukasz spada") == found(desk, "lukasz sword") == ["Łukasz"]


def test_it_follows_edits_undo_the_bin_and_other_windows(desk, hero):
    assert found(desk, "oste") == ["Łukasz"]
    characters.edit(desk, hero, lambda sheet: replace(sheet, notes="Paid"), "Edit")
    assert (found(desk, "oste"), found(desk, "paid")) == ([], ["Łukasz"])
    desk.undo()
    assert (found(desk, "oste"), found(desk, "paid")) == (["Łukasz"], [])
    with contextlib.closing(Desk(desk.library.path)) as other:
        other.delete(hero)
    assert found(desk, "oste") == []


def test_a_prepared_encounter_is_found_by_its_characters_present_names(desk, hero):
    encounter = Encounter(desk, encounters.create(desk, "Agguato"))
    join, links = encounter.joining([Arrival(characters.load(desk, hero), "party", character=hero)])
    encounter.perform(join, links=links)
    encounter.close()
    assert found(desk, "lukasz") == ["Agguato", "Łukasz"]
    characters.edit(desk, hero, lambda sheet: replace(sheet, name="Zeno"), "Rename")
    assert (found(desk, "lukasz"), found(desk, "zeno")) == ([], ["Agguato", "Zeno"])


def test_a_type_that_it_does_not_know_and_a_damaged_record_are_found(desk, hero):
    with desk.operation() as operation:
        operation.write(operation.add("song"), "Ballata", {"verses": [{"text": "Il ponte crollò"}]})
    garble(desk, hero)
    assert (found(desk, "crollo"), found(desk, "lukasz")) == (["Ballata"], ["Łukasz"])


def test_a_search_never_writes_to_the_library(desk, hero):
    before = desk.library.path.read_bytes()
    assert found(desk, "oste") == ["Łukasz"]
    assert desk.library.path.read_bytes() == before


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b"junk" * 500), Path.mkdir])
def test_an_index_that_cannot_be_used_costs_no_result(desk, hero, spoil):
    spoil(search_index.path_of(desk.library.path))
    assert found(desk, "oste") == found(desk, "oste") == ["Łukasz"]


def test_a_library_that_was_replaced_is_indexed_afresh(desk, hero):
    path, backup = desk.library.path, backups.take(desk.library.path, "manual")
    characters.edit(desk, hero, lambda sheet: replace(sheet, notes="Paid"), "Edit")
    assert found(desk, "paid") == ["Łukasz"]
    desk.close()
    backups.start_from(path, backup)
    with contextlib.closing(Desk(path)) as again:
        characters.edit(again, hero, lambda sheet: replace(sheet, notes="Owing"), "Edit")
        assert (found(again, "paid"), found(again, "owing")) == ([], ["Łukasz"])


def test_indexing_ahead_leaves_a_search_nothing_to_do(desk, hero, monkeypatch):
    list(search.indexing(desk))
    monkeypatch.delattr(search, "_indexed")
    assert found(desk, "oste") == ["Łukasz"]


def test_the_command_lists_every_type_and_plain_list_does_not(desk):
    furnish(desk)
    assert [each["type"] for each in coema("list", "--search", "compagnia", "--json").json()] == ["party"]
    assert "Party" in coema("list", "--search", "la", "compagnia").out
    assert "party" not in {each["type"] for each in coema("list", "--json").json()}
    assert coema("list", "--search", "zebra", "--json").json() == []
    assert "Nothing found" in coema("list", "--search", "zebra").out


def test_a_library_of_the_first_release_is_searched_inside(tmp_path):
    library = shutil.copy(FIRST, tmp_path / "old.sqlite")
    listed = coema("--library", library, "list", "--search", "diper", "--json").json()
    assert {"SiR Diper", "Il corridoio"} <= {each["name"] for each in listed}


def test_lists_sort_numbers_by_value_and_letters_by_their_base(desk):
    for name in ("Orco 10", "Orco 2", "Zeno", "Łukasz"):
        characters.create(desk, guard(name=name))
    assert names(desk) == ["Łukasz", "Orco 2", "Orco 10", "Zeno"]
    assert [row.name for row in desk.rows(search="lukasz")] == ["Łukasz"]


def test_an_adventure_is_found_by_its_scenes_its_diary_and_its_foes(desk):
    fight = desk.record(furnish(desk)[3])
    scene = Scene("Il guado", notes="Il **pedaggio**", read_aloud="Nebbia fitta", encounters=(fight.uid,))
    with desk.operation() as operation:
        adventure = Adventure("Storia", scenes=(scene,), diary=(Line("Patto col mugnaio"),))
        store.write(operation, operation.add(store.ADVENTURE), adventure)
    assert found(desk, f"guado pedag nebbia mugnaio corridoio {guard().name}") == ["Storia"]
    encounters.rename(desk, fight.id, "La cripta")
    assert (found(desk, "corridoio"), found(desk, "cripta")) == ([], ["La cripta", "Storia"])
