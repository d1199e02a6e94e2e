from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QMenu

from coema_desktop.play import characters, encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.records.model import Heading
from tests.table import diper, guard, ilaria
from tests.ui.driving import LEFT, click, click_row, fill, find, press, sees, settle, type_text, visible


@pytest.fixture
def screen(window, desk):
    for sheet in (diper(wounds={"left_arm": 3}), ilaria(), guard()):
        characters.create(desk, sheet)
    return window.go("characters")


def listed(screen):
    settle()
    return [entry if isinstance(entry, Heading) else entry.name for entry in screen.list.model.entries]


def in_view(screen):
    return find(screen.sheet, "Name").text()


def pick(screen, text):
    (menu,) = visible(screen, QMenu)
    action = next(action for action in menu.actions() if action.text() == text)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    screen.window().activateWindow()
    settle()


def test_the_list_is_grouped_and_the_arrows_skip_its_headings(screen):
    assert listed(screen) == [("Players", 2), "Ilaria dell'Alba", "SiR Diper", ("Non-players", 1), "Guardia"]
    assert screen.list.model.index(2).data(Qt.AccessibleDescriptionRole) == "Sicario · 29/32"
    press(screen, "Down")
    press(screen, "Down")
    assert in_view(screen) == "Guardia"


def test_search_finds_by_profession_and_says_when_nothing_matches(screen):
    press(screen, "Ctrl+F")
    type_text(screen.window().focusWidget(), "sicàr\n")
    assert listed(screen) == [("Players", 1), "SiR Diper"]
    assert in_view(screen) == "SiR Diper"
    fill(screen, "Search by name", "%")
    assert listed(screen) == []
    assert sees(screen, "Nothing matches")


def test_a_renamed_character_stays_in_view_though_the_search_no_longer_finds_it(screen):
    fill(screen, "Search by name", "guardia\n", leave=False)
    fill(screen.sheet, "Name", "Ugo")
    assert (listed(screen), in_view(screen)) == ([], "Ugo")


def test_only_rows_in_view_are_read(window, desk):
    for number in range(40):
        characters.create(desk, guard(name=f"Guardia {number}"))
    screen = window.go("characters")
    window.grab()
    assert 0 < screen.list.model.content.cache_info().misses < 15


def test_the_toast_brings_back_the_deleted_and_not_a_later_edit(screen, desk):
    click_row(screen.list.view, "SiR Diper")
    press(screen, "Del")
    assert "SiR Diper" not in listed(screen)
    fill(screen.sheet, "Name", "Ugo")
    click(screen.window(), "Undo")
    assert [row.name for row in desk.rows(CHARACTER)] == ["Ilaria dell'Alba", "SiR Diper", "Ugo"]
    assert in_view(screen) == "SiR Diper"


def test_the_context_menu_duplicates(screen):
    view = screen.list.view
    view.customContextMenuRequested.emit(view.visualRect(screen.list.model.index(4)).center())
    pick(screen, "Duplicate")
    assert in_view(screen) == "Guardia 2"
    press(screen, "Ctrl+Z")
    assert in_view(screen) == "Guardia"


def test_an_empty_library_says_what_to_do_and_takes_a_blank_character(window, desk):
    screen = window.go("characters")
    assert sees(screen, "No characters yet")
    click(screen, "New character")
    pick(screen, "Blank non-player character")
    type_text(window.focusWidget(), "Oste\n")
    assert listed(screen) == [("Non-players", 1), "Oste"]
    click(screen, "More")
    pick(screen, "Delete")
    assert sees(screen, "No characters yet")


def test_a_damaged_record_does_not_stop_the_others(screen, desk):
    with desk.operation() as operation:
        record = operation.get(1)
        record.data = "{broken"
        operation.touch(record)
    click_row(screen.list.view, "SiR Diper")
    assert sees(screen, "This sheet is damaged")
    assert screen.list.view.currentIndex().data(Qt.AccessibleDescriptionRole) == "Damaged"
    click_row(screen.list.view, "Guardia")
    assert in_view(screen) == "Guardia"


def test_another_rule_set_brings_its_own_editor(screen, desk):
    id = characters.create(desk, KaironSheet(name="Brenna", hp=14, characteristics={"vigour": 3}))
    screen.window().go("characters", id)
    assert find(screen, "Vigour").value() == 3
    fill(screen, "Notes", "Lame")
    assert characters.load(desk, id).notes == "Lame"
    click_row(screen.list.view, "Guardia")
    assert find(screen, "Print/PDF")


def test_two_commands_are_buttons_and_the_rest_are_in_the_menu(window, desk, monkeypatch):
    ran = []

    def commands(_host, _widget, id):
        return [Command(text, lambda text=text: ran.append((text, id))) for text in ("Nap", "Try", "Train")]

    monkeypatch.setattr("coema_desktop.ui.games.coema.campaign.commands.sheet_commands", commands)
    first, second = (characters.create(desk, sheet) for sheet in (diper(), guard()))
    screen = window.go("characters", first)
    click(screen, "Nap")
    click_row(screen.list.view, "Guardia")
    click(screen, "Try")
    click(screen, "More")
    pick(screen, "Train")
    assert ran == [("Nap", first), ("Try", second), ("Train", second)]
    assert {"Nap", "Train", "Export…", "Export without secrets…"} <= {c.text for c in screen.commands()}


def test_printing_takes_what_is_half_typed(screen, monkeypatch):
    printed = []
    monkeypatch.setattr(
        "coema_desktop.ui.screens.characters.screen.print_sheets",
        lambda _, desk, ids: printed.extend(characters.load(desk, id) for id in ids),
    )
    fill(screen.sheet, "Name", "Ila", leave=False)
    press(screen, "Ctrl+P")
    assert [sheet.name for sheet in printed] == ["Ila"]


def test_a_change_made_elsewhere_shows(screen, desk):
    characters.edit(desk, screen.record, lambda sheet: replace(sheet, name="Zoe"))
    assert (listed(screen)[2], in_view(screen)) == ("Zoe", "Zoe")


def test_a_fighting_character_has_a_banner_and_its_edits_reach_the_fight(screen, desk, monkeypatch):
    encounter = Encounter(desk, encounters.create(desk, "Il guado"))
    action, links = encounter.joining([Arrival(characters.load(desk, 3), "foes", character=3)])
    encounter.perform(action, links=links)
    click_row(screen.list.view, "Guardia")
    assert not sees(screen, "Il guado")
    encounter.perform(Wound(on="guardia", part="torso", points=2))
    assert sees(screen, "Fighting in “Il guado”")
    assert sees(screen, "26 of 28 HP")
    click(screen, "Gold coins")
    fill(screen.window(), "In the purse", "9\n", leave=False)
    assert encounter.fight["guardia"].sheet.gold == 9
    went = []
    monkeypatch.setattr(screen.host, "go", lambda *place: went.append(place))
    click(screen, "Go to the fight")
    assert went == [("fight", encounter.id)]


def test_a_skill_offers_its_check(screen):
    click(screen, "Herbalism")
    click(screen.window(), "Roll a check")
    (dialog,) = visible(screen, QDialog)
    assert any(combo.currentText() == "Herbalism" for combo in visible(dialog, QComboBox))
    dialog.reject()


@pytest.mark.parametrize("entry", ["Export…", "Export without secrets…", None])
def test_export_and_import_ask_for_a_file(screen, entry):
    click(screen, "More" if entry else "Import a character")
    if entry:
        pick(screen, entry)
    (dialog,) = visible(screen.window(), QFileDialog)
    assert (dialog.acceptMode() == QFileDialog.AcceptSave) == bool(entry)
    dialog.reject()
