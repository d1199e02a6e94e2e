"""The window's commands as keys and menus: behind the logo, and in the system's bar on macOS."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from coema_desktop.ui.kit.host import Command, perform
from coema_desktop.ui.kit.menus import add_command
from coema_desktop.ui.shell.commands import OPTIONS, QUIT, menus, window_commands
from coema_desktop.ui.shell.keys import MENU, REDO, REDO_TOO

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

LONGEST = 64  # letters of an entry, which may hold a user's name
_MAC_ROLES = {OPTIONS: QAction.MenuRole.PreferencesRole, QUIT: QAction.MenuRole.QuitRole}


class Menus(QObject):
    """A menu is filled as it opens, so it always tells the present state."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        bound = (command.keys for command in window_commands(window, with_library=False) if command.keys)
        actions: dict[str, Callable[[], None]] = {keys: partial(self._pressed, keys) for keys in bound}
        self._shortcuts = {
            keys: QShortcut(QKeySequence(keys), window, action)
            for keys, action in (actions | {REDO_TOO: actions[REDO], MENU: window.open_menu}).items()
        }
        window.navigated.connect(self._give_way)
        window.navigated.connect(self.rebuild)
        self.rebuild()

    def as_bound(self, command: Command) -> Command:
        """Without its keys, where the screen in view has taken them."""
        shortcut = self._shortcuts.get(command.keys)
        return replace(command, keys="") if shortcut and not shortcut.isEnabled() else command

    def rebuild(self) -> None:
        if sys.platform == "darwin":
            bar = self._window.menuBar()
            bar.clear()
            for title in menus(self._window, with_library=False):
                menu = bar.addMenu(title)
                self._fill(menu, title)  # macOS hides an empty menu
                menu.aboutToShow.connect(partial(self._fill, menu, title))

    def popup(self, corner: QPoint) -> None:
        """The first menu's entries, with the others as submenus above its last group."""
        root = QMenu(self._window)
        root.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        first, *others = menus(self._window, with_library=False)
        self._fill(root, first)
        last = root.actions()[-1]
        for title in others:
            menu = QMenu(title, root)
            self._fill(menu, title)
            root.insertMenu(last, menu)
        root.insertSeparator(last)
        root.popup(corner)

    def _fill(self, menu: QMenu, title: str) -> None:
        menu.clear()
        for group in filter(None, menus(self._window)[title]):
            if not menu.isEmpty():
                menu.addSeparator()
            for command in group:
                self._add(menu, self.as_bound(command))

    def _add(self, menu: QMenu, command: Command) -> None:
        text = command.text if len(command.text) <= LONGEST else f"{command.text[:LONGEST]}…"
        action = add_command(menu, replace(command, text=text, run=partial(self._triggered, command)))
        action.setMenuRole(_MAC_ROLES.get(command.keys, QAction.MenuRole.NoRole))
        # In the system's bar a disabled entry would swallow its keys long after the reason had gone.
        action.setEnabled(not command.refusal or (sys.platform == "darwin" and bool(command.keys)))

    def _give_way(self) -> None:
        """A screen may give keys its own meaning, as Ctrl+N has in the bestiary. Qt would obey neither."""
        screen = self._window.current
        taken = [
            shortcut.key()
            for shortcut in (screen.findChildren(QShortcut) if screen else ())
            if isinstance(owner := shortcut.parent(), QWidget) and owner.window() is self._window
        ]
        for shortcut in self._shortcuts.values():
            shortcut.setEnabled(shortcut.key() not in taken)

    def _triggered(self, shown: Command) -> None:
        """The system's bar keeps its entries from one screen to the next, so the command is looked up now."""
        for command in window_commands(self._window):
            if command.keys == shown.keys and (shown.keys or command.text == shown.text):
                perform(self._window, command)
                return

    def _pressed(self, keys: str) -> None:
        commands = window_commands(self._window, with_library=False)
        perform(self._window, next(command for command in commands if command.keys == keys))
