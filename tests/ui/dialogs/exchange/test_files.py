from dataclasses import replace

import pytest

from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.ui.dialogs.exchange.exporting import export_record
from coema_desktop.ui.dialogs.exchange.importing import ask_and_import, import_paths
from tests.storage.libraries import case, furnish, names, saved, sheet_file
from tests.table import CASES, diper, guard
from tests.ui.dialogs.steps import dialog, dialogs, name_file, run
from tests.ui.driving import click, find, sees

DIPER = CASES / "characters" / "diper.json"


def test_a_chosen_file_is_imported_shown_and_can_be_undone(window, desk):
    ask_and_import(window, window)
    name_file(DIPER)
    assert (window.place, window.current.record) == ("characters", desk.rows()[0].id)
    click(find(window, "Imported: SiR Diper"), "Undo")
    assert desk.rows() == []


@pytest.mark.parametrize("file", [DIPER, CASES / "replay" / "coema-luck.json"])
def test_opening_the_same_file_twice_adds_it_once(window, desk, file):
    for _time in range(2):
        import_paths(window, window, [file])
    assert (len(desk.rows()), dialogs()) == (1, [])
    assert sees(window, "Already in the library")


def test_a_bad_file_is_explained_and_stops_the_rest(window, desk, tmp_path):
    import_paths(
        window, window, [DIPER, saved(tmp_path, case("characters/diper") | {"weapons": ["<b>spada"]})]
    )
    assert sees(dialog("Nothing was imported"), "no weapon called “<b>spada”. Did you mean “sword”?")
    assert desk.rows() == []


def test_warnings_are_shown(window):
    import_paths(window, window, [CASES / "characters" / "illegal" / "38-points.json"])
    assert sees(dialog("with warnings"), "38")


@pytest.fixture
def clash(window, desk, tmp_path):
    id = characters.create(desk, diper(luck=3, wounds={"torso": 2}, gold=6))
    theirs = replace(characters.load(desk, id), luck=9, wounds={}, gold=50)
    import_paths(window, window, [sheet_file(tmp_path, theirs)])
    return id, dialog("Changes to")


def test_replacing_takes_the_wounds_and_keeps_the_luck(desk, clash):
    id, question = clash
    click(question, "Replace my sheet")
    sheet = characters.load(desk, id)
    assert (sheet.gold, sheet.luck, sheet.wounds, names(desk)) == (50, 3, {}, ["SiR Diper"])


@pytest.mark.parametrize(("answer", "gold"), [("Keep both sheets", [6, 50]), ("Cancel", [6])])
def test_keeping_both_or_cancelling_leaves_the_old_one_alone(desk, clash, answer, gold):
    click(clash[1], answer)
    rows = sorted(desk.rows())
    assert [characters.load(desk, row.id).gold for row in rows] == gold
    assert len({desk.record(row.id).uid for row in rows}) == len(set(names(desk))) == len(gold)


def test_each_of_several_clashes_is_asked_about(window, desk, tmp_path):
    ids = [characters.create(desk, sheet) for sheet in (diper(gold=1), guard(gold=1))]
    files = [sheet_file(tmp_path, replace(characters.load(desk, id), gold=2), f"{id}.json") for id in ids]
    import_paths(window, window, files)
    click(dialog("SiR Diper"), "Skip")
    click(dialog("Guardia"), "Replace my sheet")
    assert [characters.load(desk, id).gold for id in ids] == [1, 2]


def test_differing_house_rules_are_replaced_only_on_request(window, desk, tmp_path):
    for group in ("COS+VOL", "FOR+PRO"):
        house = {"format": "coema.house", "version": 1, "skills": [{"name": "Nuoto", "group": group}]}
        import_paths(window, window, [saved(tmp_path, house)])
        assert house_rules(desk).on("skills")["Nuoto"].group == "COS+VOL"
    click(dialog("Your house rules differ"), "Replace mine")
    assert house_rules(desk).on("skills")["Nuoto"].group == "FOR+PRO"


@pytest.mark.parametrize(("for_player", "luck"), [(False, 3), (True, 0)])
def test_an_export_suggests_a_safe_name(window, desk, tmp_path, for_player, luck):
    id = characters.create(desk, diper(name="../Ugo: il/Grosso?", luck=3))
    export_record(window, window, id, for_player)
    assert name_file(tmp_path / "ugo") == "Ugo il Grosso.json"
    assert read_file(tmp_path / "ugo.json").sheets() == [replace(characters.load(desk, id), luck=luck)]


def test_the_whole_library_goes_out_and_comes_in(window, desk, tmp_path):
    _hero, mage, *_ = furnish(desk)
    before = names(desk), characters.load(desk, mage)
    run(window, "Export the whole library…")
    name_file(tmp_path / "all.sqlite")
    desk.delete(mage)
    ask_and_import(window, window)
    name_file(tmp_path / "all.sqlite")
    assert characters.load(desk, window.current.record) == before[1]
    assert set(before[0]) <= set(names(desk))
