import json
from dataclasses import replace
from pathlib import Path

import pytest

from coema_desktop import i18n
from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.play import characters, encounters
from coema_desktop.play.coema.house import editing, faults, sharing, updating
from coema_desktop.play.coema.house.rules import defaults, embed, house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.master import Note
from tests.table import guard

FILE = Path(__file__).with_name("house-1.json")


@pytest.fixture
def pirates(desk):
    sharing.import_house_files(desk, [FILE])


def change(desk, topic, of, **fields):
    return editing.edit(desk, topic, of, lambda definition: replace(definition, **fields))


def pirate(desk, **changes):
    sheet = guard(name="Mora", weapons=("Sciabola",), skills={"blades:Sciabola": 5})
    return characters.create(desk, embed(replace(sheet, **changes), house_rules(desk)))


def edited_file(tmp_path, **parts):
    path = tmp_path / "other.json"
    path.write_text(json.dumps(json.loads(FILE.read_bytes()) | parts), encoding="utf-8")
    return path


@pytest.mark.parametrize(("language", "first"), [("en", "Human"), ("it", "Umano")])
def test_our_examples_pass_the_checks_that_the_masters_must(language, first):
    with i18n.speaking(language):
        faults.check(defaults())
        human = defaults().races[0]
    assert (human.name, human.minimum, human.maximum) == (first, {}, {})


def test_a_sheet_embeds_what_it_names_and_nothing_else(desk, pirates):
    house = house_rules(desk)
    assert embed(guard(), house) == guard()
    scroll = Item("Rotolo", kind="scroll", spell="Bonaccia")
    sheet = checked(embed(guard(profession=house.on("professions")["Corsaro"], items=(scroll,)), house))
    embedded = (*sheet.custom_skills, *sheet.custom_weapons, *sheet.custom_spells)
    assert [each.name for each in embedded] == ["Nuotare", "Sciabola", "Bonaccia"]


def test_a_sheet_keeps_its_version_until_the_master_updates_it(desk, pirates):
    id = pirate(desk)
    change(desk, "weapons", "Sciabola", kg=2)
    assert embed(characters.load(desk, id), house_rules(desk)).load_parts["weapons"] == 1.2
    assert updating.outdated(desk) == ["Mora"]
    updating.update_sheets(desk)
    assert (characters.load(desk, id).load_parts["weapons"], updating.outdated(desk)) == (2, [])
    desk.undo()
    assert characters.load(desk, id).load_parts["weapons"] == 1.2


def test_an_update_reaches_the_running_fight_and_a_reset_leaves_no_trace(desk):
    id = characters.create(desk, guard())
    fight = Encounter(desk, encounters.create(desk))
    action, links = fight.joining([Arrival(guard(), "party", character=id)])
    fight.perform(action, links=links)
    fight.perform(Note(text="It begins"))
    change(desk, "weapons", "sword", kg=3)
    updating.update_sheets(desk)
    assert fight.fight["guardia"].sheet.known_weapons["sword"].kg == 3
    editing.remove(desk, "weapons", "sword")
    updating.update_sheets(desk)
    assert characters.load(desk, id).custom_weapons == ()


def test_points_and_professions_follow_a_weapon_that_changes_class(desk, pirates):
    id = pirate(desk, advances={"blades:Sciabola": 1})
    change(desk, "weapons", "Sciabola", category="blunt")
    updating.update_sheets(desk)
    assert characters.load(desk, id).rank("blunt:Sciabola").total == 6
    change(desk, "skills", "Nuotare", name="Nuoto")
    assert house_rules(desk).on("professions")["Corsaro"].gifts == ("blunt:Sciabola", "Nuoto", "climbing")


def test_a_deleted_definition_stays_on_the_sheets_that_have_it(desk, pirates):
    id = pirate(desk)
    with pytest.raises(UserError, match="needed by Corsaro"):
        editing.remove(desk, "weapons", "Sciabola")
    editing.remove(desk, "professions", "Corsaro")
    editing.remove(desk, "weapons", "Sciabola")
    assert updating.outdated(desk) == []
    assert characters.load(desk, id).weapons == ("Sciabola",)


@pytest.mark.parametrize(
    ("topic", "name", "fields", "cause"),
    [
        ("races", "Gnomo", {"minimum": {"COS": 20, "INT": 20}}, "a character has 37"),
        ("races", "Gnomo", {"minimum": {"FOR": 6}}, "minimum of FOR"),
        ("races", "Gnomo", {"name": " elf "}, "is taken"),
        ("races", "Gnomo", {"name": " "}, "needs a name"),
        ("professions", "Corsaro", {"gifts": ("hiding",) * 3}, "three different"),
        ("skills", "Nuotare", {"name": "blades:remo"}, "define the weapon"),
        ("weapons", "Alba", {"name": "Short Sword"}, "is taken"),
        ("weapons", "Alba", {"like": "mace"}, "of its class"),
        ("weapons", "Alba", {"strikes": ()}, "one strike"),
        ("weapons", "sword", {"category": "blunt"}, "keeps its skill"),
        ("spells", "Bonaccia", {"difficulty": 10}, "from 11"),
    ],
)
def test_an_unusable_change_is_refused_with_its_cause(desk, pirates, topic, name, fields, cause):
    before = house_rules(desk)
    with pytest.raises(UserError, match=cause):
        change(desk, topic, name, **fields)
    assert house_rules(desk) == before


def test_our_examples_can_be_left_out_while_the_master_has_some(desk, pirates):
    editing.offer_examples(desk, "races", False)
    assert list(house_rules(desk).on("races")) == ["Gnomo"]
    editing.remove(desk, "races", "Gnomo")
    assert house_rules(desk).races == defaults().races


def test_an_export_brings_everything_to_another_library_once(desk, pirates, tmp_path):
    path = tmp_path / "shared.json"
    path.write_text(json.dumps(sharing.export_house(desk)), encoding="utf-8")
    other = Desk(tmp_path / "other.sqlite")
    try:
        assert len(sharing.import_house_files(other, [path]).taken) == 7
        assert sharing.import_house_files(other, [path]) == sharing.Shared()
        assert house_rules(other) == house_rules(desk)
        assert [row.name for row in other.rows("creature")] == ["Granchio"]
    finally:
        other.close()


def test_the_masters_version_is_replaced_only_on_request(desk, pirates):
    change(desk, "weapons", "Alba", bonus=5)
    assert sharing.import_house_files(desk, [FILE]).kept == ["Alba"]
    assert house_rules(desk).on("weapons")["Alba"].bonus == 5
    assert sharing.import_house_files(desk, [FILE], update=True).taken == ["Alba"]
    assert house_rules(desk).on("weapons")["Alba"].bonus == 2


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"skills": [{"name": "Nuotare", "group": "COS+VOL"}] * 2}, r"skills\[2\]: Nuotare: .* twice"),
        ({"professions": [{"name": "X", "gifts": ["hidng"]}]}, r"other.json: professions\[1\].*hiding"),
        ({"creatures": [{"name": "Ombra"}]}, r"creatures\[1\].*characteristics"),
    ],
)
def test_a_bad_file_imports_nothing(desk, tmp_path, parts, cause):
    with pytest.raises(UserError, match=cause):
        sharing.import_house_files(desk, [FILE, edited_file(tmp_path, **parts)])
    assert desk.rows() == []


def test_an_unknown_key_is_reported_and_survives(desk, tmp_path):
    report = sharing.import_house_files(desk, [edited_file(tmp_path, author="Mora")])
    assert "author" in report.warnings[0]
    assert sharing.export_house(desk)["author"] == "Mora"


def test_damaged_house_rules_are_not_written_over_and_stop_no_character(desk, pirates):
    with desk.operation() as operation:
        operation.find("house", "house").data = "{"
    assert house_rules(desk) == defaults()
    with pytest.raises(UserError, match="damaged"):
        editing.create(desk, "races")
