"""Opening the library, and looking after it while the window is open."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.play.desk import Desk
from coema_desktop.ui.host import Host


def open_desk(path: Path) -> Desk | None:
    return Desk(path)


def guard(host: Host, window: QWidget) -> None:
    pass
