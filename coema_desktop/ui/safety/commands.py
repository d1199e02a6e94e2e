"""What the menus and the palette offer for the library as a whole."""

from PySide6.QtWidgets import QWidget

from coema_desktop.ui.host import Command, Host


def commands(host: Host, parent: QWidget) -> list[Command]:
    return []
