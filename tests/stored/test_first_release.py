import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters, parties
from coema_desktop.play.breakage.usual import usual_tables
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.play.coema.house.rules import own_rules
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.forecast.preferences import saved_tactics
from coema_desktop.play.library.records import is_damaged
from coema_desktop.play.replay import replay
from coema_desktop.play.rolemaster import shelf
from coema_desktop.ui.shell.preferences import Preferences
from coema_desktop.words.log import describe
from tests.stored.release import LIBRARIES, RELEASE, RULE_SETS, expected, id_of
from tests.stored.values import assert_fight, assert_holds, states

FIGHTS = [
    pytest.param(library, entry, id=name)
    for library in LIBRARIES
    for (name, _system), entry in expected(library).items()
    if "log" in entry
]
HEROES = {"coema": "Niccolò", "d20": "Rei", "kairon": "Aldo", "rolemaster": "Jax"}


def content_of(desk, record):
    match record.type:
        case "party":
            return parties.load(desk, record.id)
        case "tables":
            return shelf.own_tables(desk)
        case "house":
            with desk.reading() as operation:
                return own_rules(operation)
    return characters.load(desk, record.id)


def assert_log(encounter, entry):
    log = encounter.log()
    assert [played.action.do for played in log] == [step["do"] for step in entry["log"]]
    assert_holds(log, [step["played"] for step in entry["log"]], "log")


@pytest.mark.parametrize("library", LIBRARIES)
def test_every_record_holds_what_the_release_read_from_it(opened, library):
    desk, entries = opened(library), expected(library).values()
    assert len(desk.rows()) + len(desk.rows(place="binned")) == len(entries)
    for entry in entries:
        record = desk.record(entry["record"]["id"])
        assert {column: getattr(record, column) for column in entry["record"]} == entry["record"]
        with desk.reading() as operation:
            assert not is_damaged(operation, record)
        if "holds" in entry:
            assert_holds(content_of(desk, record), entry["holds"], record.name)


@pytest.mark.parametrize(("library", "entry"), FIGHTS)
def test_a_fights_log_is_whole_and_can_be_told(opened, library, entry):
    encounter = Encounter(opened(library), entry["record"]["id"])
    assert encounter.links == entry["cursor"]["links"]
    assert_log(encounter, entry)
    assert any(describe(played, encounter.fight).lines() for played in encounter.log())


@pytest.mark.parametrize(("library", "entry"), FIGHTS)
def test_undo_and_redo_walk_a_fight_to_its_start_and_back(opened, library, entry):
    desk, cursor, steps = opened(library), entry["cursor"], list(states(entry["states"]))
    encounter = Encounter(desk, entry["record"]["id"])
    if encounter.name == "Encounter 2":  # its characters were edited after it ended
        with pytest.raises(UserError, match="The sheet of Jax has changed since"):
            encounter.undo()
        for id, record in encounter.links.items():
            characters.edit(desk, record, lambda _sheet, id=id: encounter.fight[id].present_sheet())
    for position in range(cursor["position"], 0, -1):
        assert_fight(encounter.fight, steps[position])
        encounter.undo()
    assert not encounter.can_undo
    for step in steps:
        assert_fight(encounter.fight, step)
        encounter.redo()
    assert not encounter.can_redo
    assert_fight(Encounter(desk, encounter.id).fight, steps[-1])


def test_some_values_in_plain_sight(opened):
    desk = opened("everything")
    hero = characters.load(desk, id_of("Niccolò"))
    assert (hero.gold, hero.wakes_in, hero.severed, hero.drain) == (6.5, 30, ("left_arm",), {"VOL": 1})
    assert characters.load(desk, id_of("Jax", "rolemaster")).attacks[0].ranges == ((6, -10),)
    assert parties.load(desk, id_of("La compagnia")).minutes == 90
    played = opened("played")
    assert (characters.load(played, 5).name, characters.load(played, 5).lost) == ("Rei", 18)
    assert characters.fight_of(played, 16).name == "The toll bridge"
    assert played.setting("window.place") == ["characters", 18]
    assert played.setting("samples")["diper"] == played.record(13).uid


def test_the_settings_and_the_draft(opened):
    desk = opened("everything")
    looks = {"theme": "dark", "language": "it", "text_size": 115}
    assert_holds(Preferences.read(desk.setting("window.options")), looks)
    tactics = {"style": "plain", "distance": 12, "speed": 7, "flight": "never", "spread": True}
    assert_holds(saved_tactics(desk, 2), tactics)
    metal = {"name": "metal", "fall": 1, "blow": 2, "fire": 3, "heat": 4, "cold": 5, "acid": 6}
    metal |= {"lightning": 7, "water": 8, "fragile": True}
    tables = {
        "materials": [metal, {"name": "leather", "fall": 10}, {"name": "wood", "fragile": False}],
        "containers": [{"name": "backpack", "material": "wood", "watertight": True, "seepage": 5}],
        "locations": [{"name": "torso", "faces": 12}, {"name": "back", "faces": 8}],
        "armours": [{"material": "leather", "points": 25, "own_save": True}, {"name": "metal", "points": 40}],
        "own_save": 9,
        "factors": {"fire": 1.5},
    }
    assert_holds(usual_tables(desk), tables)
    sheet = {"name": "Bozza", "characteristics": {"FOR": 7, "COS": 8, "PRO": 8, "INT": 6, "VOL": 9}}
    draft = {"sheet": sheet, "step": "skills", "reached": "magic", "archetype": "warrior"}
    assert_holds(Workbench(desk).draft, draft | {"made_up_name": "Bozza", "made_up_race": "Nano"})


@pytest.mark.parametrize("system", RULE_SETS)
def test_an_exported_character_imports_whole(desk, system):
    (added,) = transfer.import_files(desk, [RELEASE / f"{system}-character.json"]).added
    assert_holds(characters.load(desk, added.id), expected("everything")[HEROES[system], system]["holds"])


def test_the_house_file_imports_whole(desk):
    transfer.import_files(desk, [RELEASE / "house.json"])
    entries, rows = expected("everything"), desk.rows()
    assert sorted(row.type for row in rows) == ["creature", "house"]
    for row in rows:
        holds = {key: value for key, value in entries[row.name, "coema"]["holds"].items() if key != "uid"}
        assert_holds(content_of(desk, row), holds)


@pytest.mark.parametrize("system", RULE_SETS)
def test_an_exported_fight_imports_as_it_was_recorded(desk, system):
    entry = expected("everything")[f"Tutto {system}", system]
    (added,) = transfer.import_files(desk, [RELEASE / f"{system}-encounter.json"]).added
    encounter = Encounter(desk, added.id)
    assert_log(encounter, entry)
    assert_fight(encounter.fight, list(states(entry["states"]))[-1])


@pytest.mark.parametrize("system", RULE_SETS)
def test_an_exported_fight_replays_by_the_rules(system):
    entry = expected("everything")[f"Tutto {system}", system]
    contents = read_file(RELEASE / f"{system}-encounter.json")
    done = replay(contents.encounter(), Place())
    assert contents.warnings == []
    assert [warning for warning in done.warnings if "no rank in potion making" not in warning] == []
    assert_fight(done.fight, list(states(entry["states"]))[-1])
