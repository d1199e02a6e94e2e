import json
import zipfile
from contextlib import closing
from dataclasses import replace

import pdfplumber
import pytest

from coema_desktop import i18n
from coema_desktop.cli.main import main
from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.play.adventures import carrying, diary, links, scenes, store
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import bin
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.words.notes import tokens_of

NOTES = "| a | b |\n|---|--:|\n| 1 | *2* |\n\nOn to @Il ponte, past the @Wolf  \n"
FOE = {"id": "g", "name": "Guardia", "characteristics": dict.fromkeys(("FOR", "COS", "PRO", "INT", "VOL"), 6)}
FILE = {
    "format": "coema.adventure",
    "version": 1,
    "name": "Il pedaggio",
    "scenes": [
        {
            "name": "Il guado",
            "notes": NOTES,
            "read_aloud": "Piove.",
            "encounters": [{"name": "Agguato", "combatants": [FOE]}],
        },
        {"name": "Il ponte", "mood": "grim"},
    ],
}


def saved(tmp_path, document):
    path = tmp_path / "adventure.json"
    path.write_text(json.dumps(document))
    return path


@pytest.fixture
def other(tmp_path):
    with closing(Desk(tmp_path / "other" / "library.sqlite")) as desk:
        yield desk


def test_the_commands_import_export_and_print_one(tmp_path, capsys):
    path, out, pdf = saved(tmp_path, FILE), tmp_path / "out.json", tmp_path / "out.pdf"
    assert main(["import", str(path)]) == main(["export", "Il pedaggio", "-o", str(out)]) == 0
    first, second = json.loads(out.read_text(encoding="utf-8"))["scenes"]
    assert first["notes"] == NOTES and second["mood"] == "grim"
    assert [link["type"] for link in first["links"]] == ["scene", "creature"]
    assert (
        "format" not in first["encounters"][0]
        and first["encounters"][0]["combatants"][0]["name"] == "Guardia"
    )
    capsys.readouterr()
    assert main(["list", "--json"]) == 0
    assert [row["type"] for row in json.loads(capsys.readouterr().out)] == ["encounter"]
    assert main(["sheet", str(path), "-o", str(pdf)]) == 0
    with pdfplumber.open(pdf) as printed:
        text = printed.pages[0].extract_text()
    assert all(word in text for word in ("Il pedaggio", "Piove.", "Agguato", "Guardia", "2. Il ponte"))
    assert main(["export", "Il pedaggio", "--player", "-o", str(out)]) == main(["replay", str(path)]) == 2


def test_it_travels_unplayed_with_foes_and_pictures_but_no_party_or_diary(desk, other, tmp_path):
    id = add_adventure(desk)
    diary.add_line(desk, id, "Only ours")
    ambush = next(row.id for row in desk.rows("encounter") if "Ambush" in row.name)
    scenes.bring_party(desk, id, ambush)
    with closing(Encounter(desk, ambush)) as fight:
        fight.perform(fight.fight.system.actions["round"]())
        fight.edit_sheet("foe_1", lambda sheet: replace(sheet, wounds={"torso": 3}, gold=0))
    transfer.export_to(desk, id, path := tmp_path / "bell.zip")
    with zipfile.ZipFile(path) as archive:
        text = archive.read("adventure.json").decode()
        assert len(archive.namelist()) == 4
    assert not any(word in text for word in ("Only ours", "Diper", "wayfarers", '"wounds"'))
    assert not transfer.import_files(other, [path]).warnings
    thief = next(row.id for row in other.rows("character") if row.name == "Corvino")
    assert characters.load(other, thief).gold == 12 and characters.load(other, thief).portrait
    for row in other.rows("encounter"):
        with closing(Encounter(other, row.id)) as fight:
            assert (row.kind, list(fight.links.values())) == ("prepared", [thief])
    assert len(other.library.pictures_in_use()) == 3
    other.undo()
    assert not other.rows()


def test_importing_again_skips_it_and_an_update_keeps_the_diary(desk, tmp_path):
    path = saved(tmp_path, FILE | {"uid": "toll"})
    id = transfer.import_files(desk, [path]).added[0].id
    diary.add_line(desk, id, "Ours")
    path = saved(tmp_path, FILE | {"uid": "toll", "scenes": [{"name": "New"}]})
    assert [record.id for record in transfer.import_files(desk, [path]).skipped] == [id]
    transfer.import_files(desk, [path], update=True)
    adventure = store.load(desk, id)
    assert ([scene.name for scene in adventure.scenes], adventure.diary[0].text) == (["New"], "Ours")


def test_house_rules_go_along(desk, other, tmp_path):
    house = {"skills": [{"name": "Juggling", "group": "PRO+VOL"}]}
    transfer.import_files(desk, [saved(tmp_path, FILE | {"house": house})])
    transfer.export_to(desk, desk.rows("adventure")[0].id, path := tmp_path / "out.json")
    transfer.import_files(other, [path])
    assert "Juggling" in house_rules(other).on("skills")


def test_it_goes_through_the_bin_and_to_another_computer(desk, other, tmp_path):
    id = add_adventure(desk)
    desk.delete(id)
    bin.restore(desk, [id])
    characters.create(other, characters.load(desk, desk.rows("character")[0].id))  # so that ids differ
    desk.library.copy_to(path := tmp_path / "all.sqlite")
    transfer.import_files(other, [path])
    (row,) = other.rows("adventure")
    assert carrying.to_file(other, row.id) == carrying.to_file(desk, id)
    with other.reading() as operation:
        assert len(store.members_of(operation, store.load(other, row.id))) == 4


@pytest.mark.parametrize(
    ("scenes", "cause"),
    [
        ([{"notes": "x" * 50_001}], "50,000"),
        ([{}] * 201, "200"),
        ([{"encounters": [{"name": "A"}]}], "combatants"),
        ([{"notes": ["a"]}], "notes"),
    ],
)
def test_a_bad_file_names_the_cause_and_adds_nothing(desk, tmp_path, scenes, cause):
    with pytest.raises(UserError, match=cause):
        transfer.import_files(desk, [saved(tmp_path, FILE | {"scenes": scenes})])
    assert not desk.rows()


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_link_and_roll_of_the_sample_works(desk, language):
    with i18n.speaking(language):
        adventure, kinds = store.load(desk, add_adventure(desk)), []
    for scene in adventure.scenes:
        with desk.reading() as operation:
            names = links.resolved(operation, adventure, scene)
        inline = [child for token in tokens_of(scene.notes, "coema", names) for child in token.children or ()]
        assert not any("@" in token.content for token in inline)
        kinds += [token.meta["mark"].kind for token in inline if token.type == "mark"]
    assert (kinds.count("check"), kinds.count("dice")) == (8, 2)
