"""A game that shared code has never heard of gets everything from one line in the list."""

import json

import pytest

from coema_desktop.games import GAMES, load
from coema_desktop.play import characters
from coema_desktop.play.library.restoring import restore_all
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.storage import backups
from tests.cli.running import coema
from tests.fifth_game.rules.snowball.system import Child
from tests.sheets.reading import Printed
from tests.storage.libraries import saved
from tests.ui.driving import click, fill, sees
from tests.ui.fight.steps import Master

PIA = {"name": "Pia", "aim": 2, "wet": 1, "hideout": "the shed"}
HEAD = {"version": 1, "system": "snowball"}


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "snowball", "tests.fifth_game")
    monkeypatch.setitem(SYSTEMS, "snowball", load("snowball", "rules"))  # as the registry does on import


def test_its_sheet_is_made_and_edited_in_the_window(window):
    screen = window.go("characters")
    click(screen, "New character")
    Master(window).pick("New sheet: Snowballs")
    Master(window).come_back()
    fill(screen.sheet, "Name", "Pia")
    sheet = characters.load(window.desk, screen.record)
    assert (type(sheet), sheet.name, sheet.aim) == (Child, "Pia", 1)
    assert [(row.name, row.system) for row in window.desk.rows()] == [("Pia", "snowball")]


def test_its_pdf_carries_the_character_without_its_secret(tmp_path):
    pdf, back = tmp_path / "pia.pdf", tmp_path / "back.json"
    assert coema("sheet", saved(tmp_path, {"format": "coema.character"} | HEAD | PIA), "-o", pdf).status == 0
    assert "Pia, aim 2. Soaked 1 times" in Printed(pdf.read_bytes()).text
    assert coema("import", pdf).status == coema("export", "Pia", "-o", back).status == 0
    exported = json.loads(back.read_bytes())
    assert (exported["aim"], exported["wet"], "hideout" in exported) == (2, 1, False)


def test_it_has_exact_odds(tmp_path):
    combatants = [{"id": "pia"} | PIA, {"id": "ugo", "name": "Ugo"}]
    body = {"combatants": combatants, "actions": [{"do": "pelt", "by": "pia", "on": "ugo"}]}
    odds = coema("odds", saved(tmp_path, {"format": "coema.encounter"} | HEAD | body), "--json").json()
    assert odds["outcome"] == {"success": "2/3", "failure": "1/3"}


def test_its_fight_is_played_in_the_window_and_kept_in_the_library(window, tmp_path):
    desk = window.desk
    master = Master.opening(window, [Child(name="Pia", aim=2)], [Child(name="Ugo")])
    pia = master.controller.encounter.links["pia"]
    master.enter()
    master.enter(2)
    assert sees(window, "Pelt")
    master.enter(6)
    assert "Pia is splashed" in master.log()[0]
    assert characters.load(desk, pia).wet == 1

    exported = tmp_path / "fight.json"
    assert coema("export", master.controller.encounter.id, "-o", exported).status == 0
    assert coema("replay", exported, "--json").json()["state"] == {"pia": {"wet": 1}, "ugo": {"wet": 0}}
    assert coema("sheet", exported, "--report", "-o", tmp_path / "report.pdf").status == 0

    backup = backups.take(desk.library.path, "restore")
    master.keys("Ctrl+Z")
    assert characters.load(desk, pia).wet == 0
    restore_all(desk, backup.path)
    assert characters.load(desk, pia).wet == 1
