from contextlib import closing
from dataclasses import replace

import pdfplumber
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters, encounters, parties, samples
from coema_desktop.play.adventures import course, diary, scenes, store
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.rules.registry import SYSTEMS
from tests.table import diper, guard
from tests.ui.driving import click, click_row, fill, find, find_all, press, sees, settle, tooltip_of
from tests.ui.fight.steps import Master


@pytest.fixture
def screen(window):
    return window.go("adventures", add_adventure(window.desk))


def click_mark(view, words):
    found = view.document().find(words)
    assert not found.isNull(), view.toPlainText()
    cursor = QTextCursor(found)
    cursor.setPosition(found.selectionStart() + 1)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect(cursor).center())
    settle()


def pick(text):
    menu = QApplication.activePopupWidget()
    (action,) = (each for each in menu.actions() if each.text().startswith(text))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    settle()


def diary_of(screen):
    return store.load(screen.host.desk, screen.record).diary


def test_the_welcome_offers_the_sample_once(window):
    for _time in range(2):
        click(window.go("welcome"), "Try the sample adventure")
    assert window.place == "adventures" and len(window.desk.rows("adventure")) == 1
    assert sees(window.current, "It is noon in Pietralta")


def test_a_scene_is_written_with_a_link_that_survives_a_renaming(window):
    ugo = characters.create(window.desk, guard(name="Ugolino", kind="npc"))
    screen = window.go("adventures")
    click(screen, "New adventure")
    notes = screen.page.editor.notes
    click(notes)
    QTest.keyClicks(notes, "Ask @ugo")
    QTest.keyClick(notes.popup, Qt.Key.Key_Return)
    QTest.keyClicks(notes, " | twice |")
    click(screen, "Done")
    assert store.load(window.desk, screen.record).scenes[0].notes == "Ask @Ugolino | twice |"
    characters.edit(window.desk, ugo, lambda sheet: guard(name="Count Ugo", kind="npc"))
    settle()
    assert find(screen.outline.people, "Count Ugo")
    click_mark(screen.page.notes.view, "Count Ugo")
    assert (window.place, window.current.record) == ("characters", ugo)


def test_dice_roll_with_a_click(screen, window, dice):
    dice.load(3)
    click_mark(screen.page.notes.view, "d4")
    assert sees(window._roller, "3") and not dice.faces
    window._roller.close()


def test_a_secret_opposed_check_rolls_and_is_a_secret_line(screen, window, dice):
    click(screen, "Begin the adventure…")
    dice.load(1, 2, 3, 4)
    click(dialog := Master(window).dialog(), "Roll luck")
    click(dialog, "Close")
    Master(window).come_back()
    click_row(screen.outline.scenes, "3  The old mill")
    click_mark(screen.page.notes.view, "Stealth")
    dice.load(*[9, 2] * 4)
    click(dialog := Master(window).dialog(), "Roll")
    click(dialog, "Close")
    _begins, line = diary_of(screen)
    assert (line.text, line.aside, line.secret) == (
        "Stealth, against Perception",
        "Sentry",
        True,
    ) and line.detail.count("succeeds") == 4
    window.desk.undo()
    assert len(diary_of(screen)) == 1


def test_nothing_reaches_the_tv_until_it_is_clicked(screen, window):
    assert not window.tv.is_on
    click(screen.page.notes, "Show on TV")
    assert window.tv.showing.text.startswith("It is noon") and not window.tv.showing.title
    click(screen, "Show on TV: The thief’s drawing")
    drawing = window.tv.showing.picture
    click(screen, "Show on TV: Corvino")
    assert drawing and window.tv.showing.picture not in ("", drawing)


def test_a_fight_gets_the_party_has_the_notes_and_leads_back(screen, window):
    click_row(screen.outline.scenes, "2  The ford")
    click(screen, "Start the fight")
    board = window.current.board
    assert len(board.controller.encounter.links) == 5
    assert all(each.at for each in board.controller.fight.combatants.values())
    press(board, "J")
    assert "The stones are slippery" in find(board, "Notes of the scene").toPlainText()
    click(board, "Back to the scene")
    assert window.current.page.scene.name == "The ford"


def test_scenes_are_added_moved_deleted_and_brought_back(screen, window):
    def names():
        return [scene.name for scene in store.load(window.desk, screen.record).scenes]

    click(screen, "Add a scene")
    fill(screen, "Name of the scene", "Epilogue")
    press(screen, "Alt+Up")
    assert names()[3:] == ["Epilogue", "The bell rings"]
    click(screen, "Commands for the scene")
    pick("Delete the scene")
    assert "Epilogue" not in names()
    screen.undo()
    assert "Epilogue" in names()


def test_treasure_is_prepared(screen, window):
    click(screen.page, "Treasure")
    fill(dialog := Master(window).dialog(), "Name", "A silver key")
    click(dialog, "Add")
    assert sees(screen.page.treasure, "A silver key")


def test_the_recap_has_the_masters_lines_but_no_secret(screen, window, tmp_path):
    for text, secret in (("They swore an oath", False), ("Agnese lies", True)):
        if secret:
            click(screen.diary, "Secret: keep it out of the recap")
        fill(screen.diary, "Add a line", f"{text}\n")
    settle()
    assert sees(screen.diary, "Agnese lies")
    click(screen, "Print a recap")
    dialog = Master(window).dialog()
    job = dialog.choices.job
    (tmp_path / "recap.pdf").write_bytes(job.make((), dialog.choices.options, print))
    dialog.reject()
    with pdfplumber.open(tmp_path / "recap.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert "They swore an oath" in text and "Agnese" not in text


def test_other_peoples_notes_load_nothing(window, tmp_path):
    picture = tmp_path / "secret.png"
    window.grab().save(str(picture))
    id = course.create(window.desk)
    address = picture.as_uri()
    notes = f'![a]({address}) [b]({address}) <img src="{picture}">\n\n<a href="#0">c</a> <{address}>'
    scenes.write_notes(window.desk, id, store.load(window.desk, id).scenes[0].uid, notes)
    view = window.go("adventures", id).page.notes.view
    assert "<img src" in view.toPlainText()
    assert "<img" not in view.toHtml() and "<a " not in view.toHtml()
    assert not view.document().resource(QTextDocument.ResourceType.ImageResource, picture.as_uri())


def test_beginning_from_the_party_makes_the_adventure(window, dice):
    party = parties.create(window.desk, [characters.create(window.desk, diper())])
    click(window.go("parties", party), "Begin the adventure…")
    fill(dialog := Master(window).dialog(), "Title of the adventure", "Il pedaggio")
    dice.load(4)
    click(dialog, "Roll luck")
    click(dialog, "Close")
    Master(window).come_back()
    click(window.current, "Open the adventure")
    assert window.current.outline.name.text() == "Il pedaggio" and sees(
        window.current, "The adventure begins"
    )


def test_a_party_of_another_game_begins_and_ends_one(window):
    samples.add_fight(window.desk, SYSTEMS["kairon"])
    screen = window.go("adventures", course.create(window.desk))
    click(screen, "Begin the adventure…")
    pick("A new party of all the players: Kairon")
    record = window.desk.record(screen.record)
    assert (record.system, record.kind) == ("kairon", "running")
    click(screen, "End the adventure…")
    assert window.desk.record(screen.record).kind == "ended"


def test_a_dropped_file_that_differs_can_replace_the_scenes(screen, window, tmp_path):
    transfer.export_to(window.desk, screen.record, path := tmp_path / "bell.zip")
    window.import_paths([path])
    assert QApplication.activeModalWidget() is None
    scenes.remove(window.desk, screen.record, screen.page.scene.uid)
    window.import_paths([path])
    click(Master(window).dialog(), "Replace mine")
    assert len(store.load(window.desk, screen.record).scenes) == 4 and len(window.desk.rows("encounter")) == 2


def test_notes_that_are_too_long_stay_in_the_editor(screen, window):
    click(screen, "Edit")
    screen.page.editor.notes.insertPlainText("word " * 10_001)
    click_row(screen.outline.scenes, "2  The ford")
    assert sees(window, "50,000") and screen.page.scene.name == "The empty belfry"
    assert len(screen.page.editor.notes.toPlainText()) > 50_000


def test_two_evenings_have_their_headings_and_an_ended_fight_its_date(screen, window, monkeypatch):
    monkeypatch.setattr(diary, "tonight", lambda: "2020-12-18")
    fight = next(row.id for row in window.desk.rows("encounter") if "Ambush" in row.name)
    scenes.bring_party(window.desk, screen.record, fight)
    with closing(Encounter(window.desk, fight)) as encounter:
        for do in ("round", "end"):
            encounter.perform(encounter.fight.system.actions[do]())
    monkeypatch.undo()
    fill(screen.diary, "Add a line", "A week later\n")
    settle()
    assert all(sees(screen.diary, words) for words in ("Tonight", "18 December 2020", "broken off"))
    assert sees(window.go("encounters", fight), "18 December 2020")


def test_a_new_encounter_has_the_party_and_a_link_opens_a_built_in_creature(screen, window):
    scenes.write_notes(window.desk, screen.record, screen.page.scene.uid, "Beware of the @Wolf")
    settle()
    click_mark(screen.page.notes.view, "Wolf")
    assert (window.place, window.current.editor.name.text()) == ("bestiary", "Wolf")
    click(window.go("adventures").page, "Encounter")
    assert len(window.current.board.controller.encounter.links) == 4
    assert Master(window).dialog().isVisible()  # which asks for the foes
    Master(window).dialog().reject()


def test_a_scene_is_offered_only_the_encounters_that_are_in_no_scene(screen, window):
    encounters.create(window.desk, "Spare")
    click(screen.page, "Encounter")
    offered = [each.text() for each in QApplication.activePopupWidget().actions() if each.text()]
    assert offered == ["New encounter", "Spare"]
    pick("Spare")
    assert find(screen.page, "Commands for Spare")


@pytest.mark.parametrize(
    ("status", "card", "person"),
    [
        ("dead", "Dead before it starts: Corvino", "Dead"),
        ("unconscious", "In no state to fight: Corvino", "Out of action"),
    ],
)
def test_a_later_scene_says_that_its_villain_has_fallen(screen, window, status, card, person):
    click_row(screen.outline.scenes, "3  The old mill")
    assert not sees(screen.page, card)
    (villain,) = window.desk.rows("character", "Corvino")
    characters.edit(window.desk, villain.id, lambda sheet: replace(sheet, status=status))
    settle()
    assert sees(screen.page, card) and person in tooltip_of(find(screen.outline.people, "Corvino"))


def test_an_adventure_with_a_title_is_not_asked_for_one_and_has_no_recap_yet(screen, window):
    assert not find(screen.diary, "Print a recap").isEnabled()
    click(screen, "Begin the adventure…")
    dialog = Master(window).dialog()
    assert not find_all(dialog, "Title of the adventure")
    click(dialog, "Cancel")
