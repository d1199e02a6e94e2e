from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from coema_desktop.formats import json_text
from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.formats.documents import write_character
from coema_desktop.play import characters
from coema_desktop.play.adventures import store
from coema_desktop.ui.screens.rules.page import Page
from coema_desktop.ui.shell.finding import Finder
from coema_desktop.ui.shell.palette import Palette
from coema_desktop.words.freeform.forms import new_sheet
from tests.table import diper
from tests.ui.driving import click, fill, find, press, sees, settle, type_text, visible


def look_for(window, text):
    press(window, "Ctrl+K")
    type_text(window.focusWidget(), text)
    settle()


def test_it_runs_a_screens_command_whatever_the_accents(window, stage):
    look_for(window, "NICCOLO\n")
    assert stage.done == ["chosen"]
    assert visible(window, Palette) == []
    assert stage.field.hasFocus()


def test_the_rules_of_the_game_in_use_come_first(window, desk):
    for sheet, game in ((diper(), "coema"), (new_sheet("d20", "Ada"), "d20")):
        window.go("characters", characters.create(desk, sheet))
        first = next(command for command in Finder(window).find("attack") if command.icon == "book")
        assert first.run.args[1].startswith(f"{game}.")


def test_a_refused_command_says_why_and_does_not_run(window, stage):
    look_for(window, "flee\n")
    assert stage.done == []
    assert sees(window, "The door is barred")


def test_no_key_reaches_the_screen_beneath(window, stage):
    look_for(window, "xyzzy\n")
    press(window, "Ctrl+N")
    assert sees(window, "Nothing found")
    press(window, "Esc")
    assert (stage.done, visible(window, Palette)) == ([], [])


def test_a_click_outside_closes_it(window):
    click(window, "Find anything")
    QTest.mouseClick(visible(window, Palette)[0], Qt.LeftButton, pos=QPoint(5, 5))
    assert visible(window, Palette) == []


def test_arrows_choose_among_the_librarys_records(window, desk):
    _first, second = (characters.create(desk, diper(name=f"Zoë {n}")) for n in (1, 2))
    look_for(window, "zoe")
    press(window, "Down")
    press(window, "Return")
    assert (window.place, window.current.record) == ("characters", second)


def test_a_rule_opens_without_leaving_the_screen(window, stage):
    look_for(window, "double act\n")
    (page,) = visible(window, Page)
    assert (page.topic.id, window.current) == ("coema.double_action", stage)


def test_a_short_word_is_marked_only_where_a_word_begins(window, stage):
    look_for(window, "double act in\n")
    (page,) = visible(window, Page)
    text = page.document().toRawText()
    starts = [mark.cursor.selectionStart() for mark in page.extraSelections()]
    assert starts
    assert not any(text[start - 1].isalpha() for start in starts if start)


def test_dice_typed_into_it_are_rolled(window, dice):
    dice.load(7, 2)
    look_for(window, "2d10+3\n")
    for name in ("d10: 7", "d10: 2", "2d10 + 3 = 12"):
        assert find(window, name)


def test_a_million_dice_are_refused(window):
    look_for(window, "1000000d6\n")
    assert sees(window, "Roll from 1 to 100 dice")
    assert visible(window, QDialog) == []


def test_the_roller_rolls_again_and_remembers(window, dice):
    press(window, "Ctrl+R")
    (roller,) = visible(window, QDialog)
    dice.load(17, 4)
    click(roller, "d20")
    press(roller, "Return")
    assert find(roller, "d20: 4")
    assert sees(roller, "Earlier: d20 = 17")
    fill(roller, "Dice to roll", "2d\n")
    assert sees(roller, "Write dice and numbers")


def test_a_word_from_somebodys_notes_finds_them_and_shows_where(window, desk):
    notes = "Nothing here.\nLast week, after a long night, he swore an oath to the miller of Forlì."
    id = characters.create(desk, diper(name="Łukasz", notes=notes))
    look_for(window, "lukasz forli")
    (found,) = visible(window, Palette)[0].found
    assert (found.text, found.group) == ("Łukasz", "Characters · …oath to the miller of Forlì.")
    press(window, "Return")
    assert (window.place, window.current.record) == ("characters", id)


def test_a_word_from_a_scene_opens_that_scene(window, desk):
    scenes = (Scene("Il guado", "a", "Nebbia"), Scene("La torre", "b", "Nebbia e campane"))
    with desk.operation() as operation:
        store.write(
            operation, operation.add(store.ADVENTURE, system="coema"), Adventure("Storia", scenes=scenes)
        )
    look_for(window, "nebbia campan\n")
    assert (window.place, window.current.outline.scenes.key) == ("adventures", "b")


def test_it_closes_when_a_dropped_file_changes_the_screen_beneath(window, desk, stage, tmp_path):
    path = tmp_path / "diper.json"
    path.write_bytes(json_text.dump(write_character(diper())))
    look_for(window, "niccolo")
    window.import_paths([path])
    settle()
    assert (window.place, visible(window, Palette)) == ("characters", [])
