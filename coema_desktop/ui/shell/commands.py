"""What can be done from any screen. Each command loads its code when it is run."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from coema_desktop.games import GAMES
from coema_desktop.i18n import _, pgettext
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.keys import CURTAIN_KEY
from coema_desktop.ui.shell.keys import PALETTE, ROLLER, section_keys
from coema_desktop.ui.shell.places import SECTIONS
from coema_desktop.ui.shell.undoing import undo_commands

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

NEW_CHARACTER, NEW_ENCOUNTER, IMPORT = "Ctrl+N", "Ctrl+Shift+N", "Ctrl+O"
OPTIONS, QUIT = "Ctrl+,", "Ctrl+Q"

Menu = list[list[Command]]  # a line is drawn between its groups


def menus(window: "MainWindow", with_library: bool = True) -> dict[str, Menu]:
    """Those for the library have no keys, so binding keys need not load them."""
    return {
        pgettext("menu", "File"): [
            [
                Command(_("New character"), partial(_new_character, window), "person", NEW_CHARACTER),
                Command(_("New encounter"), partial(_new_encounter, window), "swords", NEW_ENCOUNTER),
                Command(_("Import…"), window.ask_import, "import", IMPORT),
                Command(_("Print a blank sheet or the table aid…"), partial(_print, window), "print"),
            ],
            _library_commands(window) if with_library else [],
            [Command(pgettext("menu", "Quit"), window.close, "close", QUIT)],
        ],
        pgettext("menu", "Edit"): [
            undo_commands(window),
            [
                *(_house_rules(window) if with_library else []),
                Command(_("Options…"), window.open_options, "options", OPTIONS),
            ],
        ],
        pgettext("menu", "Go"): [
            [
                Command(_(section.name), partial(window.go, screen), section.icon, section_keys(screen))
                for screen, section in SECTIONS.items()
            ],
            [
                Command(_("Find anything"), window.open_palette, "search", PALETTE),
                Command(_("Roll dice"), window.open_roller, "dice", ROLLER),
                Command(_("Full screen"), partial(_full_screen, window), "screen", "F11"),
                Command(
                    _("Draw or lift the TV’s curtain"),
                    lambda: window.tv.toggle_curtain(),
                    "eye-off",
                    CURTAIN_KEY,
                ),
            ],
        ],
        pgettext("menu", "Help"): [
            [
                Command(_("Welcome and samples"), partial(window.go, "welcome"), "flag"),
                Command(_("Keyboard shortcuts"), partial(_keyboard_help, window), "enter", "F1"),
                Command(_("About CoeMa Desktop"), partial(_about, window), "info"),
            ]
        ],
    }


def window_commands(window: "MainWindow", with_library: bool = True) -> list[Command]:
    return [each for menu in menus(window, with_library).values() for group in menu for each in group]


def _library_commands(window: "MainWindow") -> list[Command]:
    from coema_desktop.ui.shell.library_commands import commands

    return commands(window, window)


def _new_character(window: "MainWindow") -> None:
    from coema_desktop.play.my_game import my_game
    from coema_desktop.ui.kit.game import ui_of

    ui_of(my_game(window.desk)).create_character(window)


def _new_encounter(window: "MainWindow") -> None:
    from coema_desktop.ui.screens.encounters.starting import start

    start(window)


def _print(window: "MainWindow") -> None:
    from coema_desktop.ui.dialogs.printing import print_sheets

    print_sheets(window, window.desk)


def _house_rules(window: "MainWindow") -> list[Command]:
    from coema_desktop.ui.kit.game import ui_of

    editors = filter(None, (ui_of(game).house_rules() for game in GAMES))
    return [Command(editor.title(), partial(editor.open, window, window), "edit") for editor in editors]


def _full_screen(window: "MainWindow") -> None:
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _keyboard_help(window: "MainWindow") -> None:
    from coema_desktop.ui.shell.keys_dialog import KeysDialog

    KeysDialog(window).open()


def _about(window: "MainWindow") -> None:
    from coema_desktop.ui.shell.about import AboutDialog

    AboutDialog(window).open()
