"""The campaign's usual click sequences. Load the application's dice before each."""

from PySide6.QtWidgets import QApplication, QDialog, QMenu

from coema_desktop.ui.games.coema.campaign.ending import EndFightDialog
from tests.ui.driving import click, fill, press, settle, texts, visible


def dialog_of(window, kind=QDialog):
    """The one open dialog, made the active window."""
    (dialog,) = visible(window, kind)
    dialog.activateWindow()
    settle()
    return dialog


def leave(dialog, button):
    window = dialog.parentWidget().window()
    click(dialog, button)
    window.activateWindow()
    settle()


def pick(window, opener, entry):
    """Opens the menu of the button called `opener`, and chooses `entry` with the keys."""
    click(window, opener)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    menu.setActiveAction(next(action for action in menu.actions() if action.text() == entry))
    press(menu, "Return")


def make_party(window):
    """Of all the player characters, in a library that has no party."""
    screen = window.go("parties")
    click(screen, "Make a party of all the players")
    return screen


def finish_fight(window):
    """Takes the usual answers in the dialog that the fight's screen has opened."""
    leave(dialog_of(window, EndFightDialog), "End the fight")


def _roll(dialog, button):
    click(dialog, button)
    report = texts(dialog)
    leave(dialog, "Close")
    return report


# These start on the parties' screen, and give the texts of the report.


def rest_a_night(window, watch=()):
    click(window, "Rest")
    dialog = dialog_of(window)
    for name in watch:
        click(dialog, f"{name} keeps watch")
    return _roll(dialog, "Let time pass")


def pass_time(window, amount, unit="Hours"):
    click(window, "Rest")
    dialog = dialog_of(window)
    click(dialog, unit)
    fill(dialog, "How long", amount)
    return _roll(dialog, "Let time pass")


def begin_adventure(window, title=""):
    click(window, "Begin the adventure…")
    dialog = dialog_of(window)
    fill(dialog, "Title of the adventure", title)
    return _roll(dialog, "Roll luck")


def end_adventure(window):
    click(window, "End the adventure…")
    dialog = dialog_of(window)
    return _roll(dialog, dialog.accept_button.text())
