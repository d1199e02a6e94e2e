"""Commands as menus."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.theme import icon
from coema_desktop.ui.widgets import literal, tooltip


def add_command(menu: QMenu, command: Command) -> QAction:
    """If it is refused, it is greyed out, and pointing at it says why."""
    action = menu.addAction(literal(command.text) + (f"\t{written(command.keys)}" if command.keys else ""))
    action.setEnabled(not command.refusal)
    action.triggered.connect(lambda: command.run())
    if command.icon:
        action.setIcon(icon(command.icon, "muted"))
    if command.refusal:
        action.setToolTip(tooltip(command.refusal))
        menu.setToolTipsVisible(True)
    return action


def pop_up(near: QWidget, commands: Iterable[Command | None], at: QPoint | None = None) -> QMenu:
    """None is a separator, and commands with a `group` go into a submenu of that name."""
    menu = QMenu(near)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    groups = {"": menu}
    for command in commands:
        if command is None:
            menu.addSeparator()
            continue
        if command.group not in groups:
            groups[command.group] = menu.addMenu(literal(command.group))
        add_command(groups[command.group], command)
    menu.popup(at or near.mapToGlobal(near.rect().bottomLeft()))
    if first := next((action for action in menu.actions() if action.isEnabled() and action.text()), None):
        menu.setActiveAction(first)
    return menu
