"""The list of keys: those of the screen in view, and those that work everywhere."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.shell.commands import window_commands
from coema_desktop.ui.shell.keys import MENU, REDO, UNDO, section_keys
from coema_desktop.ui.shell.places import HOME, SECTIONS
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Chip, Dialog, ElidedLabel, column, label, row, scrolling

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

Lines = list[tuple[str, str]]  # what is done, and by which keys


class KeysDialog(Dialog):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, _("Keyboard shortcuts"), width=720)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        everywhere, screen = _everywhere(window), window.current
        here = [*screen.key_hints(), *_keyed(screen.commands())] if screen else []
        here = [(text, keys) for text, keys in here if keys not in {taken for _text, taken in everywhere}]
        page = row(spacing=32, margins=(0, 0, 8, 0))
        if here:
            page.addLayout(_listing(_("On this screen"), here), 1)
        page.addLayout(_listing(_("Everywhere"), everywhere), 1)
        area = scrolling(page)
        area.setAccessibleName(self.windowTitle())
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setMinimumHeight(min(page.sizeHint().height() + 2, px(500), window.height() - 180))
        self.body.addWidget(area)
        self.setMinimumWidth(px(860 if here else 420))


def _everywhere(window: "MainWindow") -> Lines:
    """The sections share a line, and Undo does not name the last step, as it does in the menu."""
    lines = _keyed(map(window.menus.as_bound, window_commands(window, with_library=False)))
    plain, sections = {UNDO: _("Undo"), REDO: _("Redo")}, set(map(section_keys, SECTIONS))
    return [
        *((plain.get(keys, text), keys) for text, keys in lines if keys not in sections),
        (_("Go to a section"), f"{written(section_keys(HOME))}–{len(SECTIONS)}"),
        (_("Menu"), MENU),
    ]


def _keyed(commands: Iterable[Command]) -> Lines:
    return [(command.text, command.keys) for command in commands if command.keys]


def _listing(title: str, lines: Lines) -> QLayout:
    rows = (row((ElidedLabel(text), 1), Chip(written(keys))) for text, keys in lines)
    return column(label(title, "caption"), *rows, STRETCH, spacing=3)
