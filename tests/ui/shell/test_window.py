import sys

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu

from coema_desktop.play import characters, my_game
from coema_desktop.ui import theme
from coema_desktop.ui.shell.places import SECTIONS
from coema_desktop.ui.shell.preferences import OPTIONS
from tests.table import CASES, diper
from tests.ui.driving import click, find, press, sees, settle, type_text, visible


def pick(menu, text):
    (action,) = [action for action in menu.actions() if action.text().startswith(text)]
    submenu = action.menu()
    for _step in menu.actions():
        if menu.activeAction() is not action:
            QTest.keyClick(menu, Qt.Key_Down)
    QTest.keyClick(menu, Qt.Key_Return)
    settle()
    return submenu


def dialog(window):
    (only,) = visible(window, QDialog)
    return only


def test_a_new_window_opens_nothing(window):
    assert window.current is None
    assert visible(window, QDialog) == []


@pytest.mark.parametrize("screen", SECTIONS)
def test_each_section_opens_by_key_and_fits_a_small_laptop(window, screen):
    press(window, f"Ctrl+{list(SECTIONS).index(screen) + 1}")
    assert window.place == screen
    assert [b.accessibleName() for b in visible(window.rail, QAbstractButton) if b.isChecked()] == [
        SECTIONS[screen].name
    ]
    assert window.minimumSizeHint().width() <= 1280
    assert window.minimumSizeHint().height() <= 660


def test_an_immersive_screen_hides_the_rail_but_keeps_the_menu(window, stage):
    assert not window.rail.isVisible()
    press(window, "F10")
    pick(pick(QApplication.activePopupWidget(), "Go"), "Rules")
    assert (window.place, window.rail.isVisible()) == ("rules", True)


def test_a_screens_own_keys_win_only_while_it_shows(window, stage):
    press(window, "Ctrl+N")
    press(window, "Ctrl+N")
    assert stage.done == ["new", "new"]
    window.go("rules")
    press(window, "Ctrl+N")
    assert window.place == "wizard"


def test_a_new_encounter_opens_at_once(window, desk):
    press(window, "Ctrl+Shift+N")
    assert (window.place, window.current.record) == ("fight", desk.rows("encounter")[0].id)


def test_the_menu_names_what_undo_takes_back(window, desk):
    window.go("rules")
    characters.create(desk, diper(name="Ugo & C"))
    click(window, "Menu")
    edit = pick(QApplication.activePopupWidget(), "Edit")
    assert [action.isEnabled() for action in edit.actions()[:2]] == [True, False]
    pick(edit, "Undo: Create “Ugo && C”")
    assert desk.rows() == []
    assert window.findChildren(QMenu) == []


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z"])
def test_typing_is_undone_first_and_then_the_library(window, desk, stage, redo):
    characters.create(desk, diper())
    type_text(stage.field, "abc")
    press(window, "Ctrl+Z")
    assert (stage.field.text(), len(desk.rows())) == ("", 1)
    press(window, redo)
    assert stage.field.text() == "abc"
    press(window, "Return")
    press(window, "Ctrl+Z")
    assert (stage.field.text(), len(desk.rows())) == ("abc", 0)
    press(window, redo)
    assert len(desk.rows()) == 1


# Newer Qt prefers a QPointF here, which the oldest that we support does not take.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_dropped_file_is_imported_and_shown(window, desk):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(CASES / "characters" / "diper.json")])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 300), Qt.CopyAction | Qt.MoveAction, dragged, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(window, event)
    assert event.dropAction() == Qt.CopyAction
    assert desk.record(window.current.record).name == "SiR Diper"


def test_options_take_effect_at_once_and_are_kept(window, desk):
    id = characters.create(desk, diper())
    window.go("characters", id)
    click(window, "Options")
    click(dialog(window), "Dark")
    click(dialog(window), "115%")
    click(dialog(window), "Italiano")
    assert (theme.is_dark(), theme.text_scale()) == (True, 1.15)
    assert find(window.rail, "Regole").isVisible()
    assert (window.place, window.current.record) == ("characters", id)
    assert dialog(window).windowTitle() == "Opzioni"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annulla"
    assert desk.setting(OPTIONS) == {"theme": "dark", "language": "it", "text_size": 115}


def test_about_credits_the_author_and_shows_the_font_licences(window):
    click(window, "Menu")
    pick(pick(QApplication.activePopupWidget(), "Help"), "About")
    assert sees(dialog(window), "Roberto Battiston")
    click(dialog(window), "Font licences")
    (text,) = [each for each in visible(dialog(window)) if hasattr(each, "toPlainText")]
    assert text.toPlainText().count("SIL OPEN FONT LICENSE") == 2


def test_keyboard_help_lists_the_screens_keys_too(window, stage):
    press(window, "F1")
    assert sees(dialog(window), "Flee")
    assert sees(dialog(window), "Roll dice")
    assert not sees(dialog(window), "New character")


def test_macos_gets_a_menu_bar(window, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        window.menus.rebuild()
    assert [action.text() for action in window.menuBar().actions()] == ["File", "Edit", "Go", "Help"]


def test_with_no_record_in_view_the_game_is_the_one_last_chosen(window, desk):
    my_game.remember(desk, "rolemaster")
    window.go("rules")
    assert window.game_in_use() == "rolemaster"
