"""Nothing typed is lost or lands on the wrong sheet, wherever the editor is."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.games.coema.sheet.editor import SheetEditor
from coema_desktop.ui.games.coema.sheet.lines import LineButton
from coema_desktop.ui.widgets import Dialog
from tests.table import diper, guard
from tests.ui.driving import click, fill, find, press, sees, settle, shown, type_text, visible


def test_typing_goes_on_through_a_save_and_undoes_as_one(window, opened, qtbot):
    stored = opened(diper())
    window.current.sheet.page.notes.pause.setInterval(0)
    notes = fill(window, "Notes", "Owes coins", leave=False)
    for _each in "coins":
        press(window, "Left")
    qtbot.waitUntil(lambda: stored().notes == "Owes coins")
    type_text(window.focusWidget(), "3 ")
    qtbot.waitUntil(lambda: stored().notes == "Owes 3 coins")
    assert notes.hasFocus()
    window.current.undo()
    assert stored().notes == ""


@pytest.mark.parametrize(
    ("opener", "field", "read"),
    [
        (None, "Name", lambda sheet: sheet.name),
        (None, "Notes", lambda sheet: sheet.notes),
        ("Profile", "Looks", lambda sheet: sheet.profile.looks),
    ],
)
@pytest.mark.parametrize("leaving", ["for another sheet", "by closing"])
def test_half_typed_text_is_saved_to_its_own_sheet(window, opened, desk, opener, field, read, leaving):
    other = characters.create(desk, guard())
    before = characters.load(desk, other)
    stored = opened(diper())
    if opener:
        click(window, opener)
    fill(window, field, "Half", leave=False)
    if leaving == "by closing":
        window.close()
    else:
        window.current.list.select(other)
        window.current.leave()
    assert read(stored()) == "Half"
    assert characters.load(desk, other) == before


def test_an_empty_name_is_refused(window, opened):
    stored = opened(diper())
    field = fill(window, "Name", " ")
    assert sees(window, "A sheet needs a name")
    assert field.text() == stored().name == "SiR Diper"


def test_notes_that_cannot_be_saved_stay_to_be_saved_later(window, opened, monkeypatch):
    def full(*_arguments, **_options):
        raise UserError("the disk is full")

    stored = opened(diper())
    with monkeypatch.context() as patch:
        patch.setattr(characters, "edit", full)
        fill(window, "Notes", "Precious")
    assert sees(window, "the disk is full")
    window.current.leave()
    assert stored().notes == "Precious"


def test_an_absurd_sheet_fits_a_small_window(window, opened):
    window.resize(1280, 660)
    items = tuple(Item(f"Thing {number} " * 9, 0.1) for number in range(40))
    scores = dict.fromkeys(diper().characteristics, 1_000_000)
    opened(diper(name="Diper " * 50, characteristics=scores, items=items, notes="word " * 1200))
    settle()
    assert not window.grab().isNull()
    assert (window.width(), window.height()) == (1280, 660)
    assert sees(window, "4000000 of 4000000 HP")
    for each in visible(window.current, QAbstractButton):
        assert each.accessibleName()
        assert each.mapTo(window, each.rect().topRight()).x() < 1280


def test_in_a_dialog_enter_and_escape_end_only_the_edit(window, qtbot):
    sheets = [guard()]

    def edit(change, merge=None):
        sheets.append(change(sheets[-1]))
        editor.show_sheet(sheets[-1])

    dialog, editor = Dialog(None, "Sheet"), SheetEditor(window, edit)
    dialog.body.addWidget(editor)
    editor.show_sheet(sheets[0])
    shown(qtbot, dialog, (1000, 600))
    fill(dialog, "Name", "Ugo\n", leave=False)
    click(dialog, "Gold coins")
    fill(dialog, "In the purse", "3", leave=False)
    press(dialog, "Escape")
    assert dialog.isVisible()
    assert (dialog.width(), dialog.height()) == (1000, 600)
    assert (sheets[-1].name, find(dialog, "Gold coins", LineButton).line.value) == ("Ugo", "3")


def test_undo_takes_back_a_saved_edit_while_its_field_has_the_focus(window, opened):
    stored = opened(diper())
    fill(window, "Name", "Ugo\n", leave=False)
    press(window, "Ctrl+Z")
    assert stored().name == find(window, "Name").text() == "SiR Diper"
    click(window, "Reserve points")
    press(window, "Up")
    press(window, "Up")
    press(window, "Ctrl+Z")
    assert stored().reserve == 1


def test_tab_goes_round_the_sheet_in_reading_order(window, opened):
    opened(diper())
    find(window, "Name").setFocus()
    visited = []
    while "Notes" not in visited and len(visited) < 80:
        press(window, "Tab")
        visited.append(window.focusWidget().accessibleName())
    landmarks = [
        "Print/PDF",
        "Profile",
        "Strength",
        "Status",
        "Climbing",
        "Riding",
        "Torcia",
        "Luck",
        "Notes",
    ]
    assert [name for name in visited if name in landmarks] == landmarks
