"""Opening the library, and looking after it while the window is open."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk
from coema_desktop.storage import backups
from coema_desktop.ui.dialogs.library import recovery
from coema_desktop.ui.dialogs.library.monitor import LibraryMonitor
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.shell.crashes import CrashReporter


def open_desk(path: Path) -> Desk | None:
    """None if it cannot be opened, and the user would rather quit."""
    remedy = recovery.ask_about_loss(path, missing=True) if backups.is_lost(path) else lambda: None
    while remedy:
        try:
            remedy()
            return _checked(Desk(path))
        except UserError as error:
            if recovery.is_damage(error):
                remedy = recovery.ask_about_loss(path, missing=False)
            else:
                remedy = recovery.ask_about_fault(error)
    return None


def _checked(desk: Desk) -> Desk:
    try:
        desk.library.check()
    except UserError:
        desk.close()
        raise
    return desk


def guard(host: Host, window: QWidget) -> LibraryMonitor:
    """Until the window closes."""
    monitor = LibraryMonitor(host, window)
    monitor.stopped.connect(CrashReporter(window, host.desk.library.path.with_suffix(".log")).remove)
    return monitor
