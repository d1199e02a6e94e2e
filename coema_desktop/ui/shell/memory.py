"""Reopens the window where it was. That is noted as the user goes, so a crash does not lose it."""

import contextlib
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, QTimer

from coema_desktop.errors import UserError
from coema_desktop.storage.places import LIVE
from coema_desktop.ui.shell.places import HOME, SECTIONS, screen_names, section_of
from coema_desktop.ui.shell.preferences import GEOMETRY, PLACE
from coema_desktop.ui.shell.window import MainWindow

FIRST_SIZE = QSize(1440, 860)
GLANCE_MS = 1000  # screens change their record, and windows move, without telling anyone


def restore_geometry(window: MainWindow, stored: Any) -> None:
    """Qt brings a window back from a monitor that has gone. A small screen is filled."""
    if isinstance(stored, str) and window.restoreGeometry(QByteArray.fromBase64(stored.encode())):
        return
    room = window.screen().availableSize()
    window.resize(FIRST_SIZE.boundedTo(room))
    if window.size() != FIRST_SIZE:
        window.setWindowState(window.windowState() | Qt.WindowState.WindowMaximized)


def restore_place(window: MainWindow) -> None:
    from coema_desktop.ui.kit import tv  # not before the frame is up

    desk = window.desk
    if isinstance(shown := desk.setting(tv.SETTING), dict):
        window.tv.restore(shown)
    match desk.setting(PLACE):
        case [str(screen), int() | None as id] if screen in screen_names():
            section = section_of(screen) if section_of(screen) in SECTIONS else HOME
            with contextlib.suppress(UserError):
                if id is None or desk.glance(id).place == LIVE:
                    window.go(screen, id)
                    return
            window.go(section)
        case _:
            window.go(HOME if desk.rows() else "welcome")


class Memory(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._noted: dict[str, Any] = {}
        self.timer = QTimer(self, interval=GLANCE_MS)
        for signal in (self.timer.timeout, window.navigated, window.closing):
            signal.connect(self._note)
        window.closing.connect(self.timer.stop)
        self.timer.start()

    def _note(self) -> None:
        window = self._window
        now: dict[str, Any] = {GEOMETRY: window.saveGeometry().toBase64().toStdString()}
        if window.current:
            # The welcome comes back only while the library is empty.
            now[PLACE] = None if window.place == "welcome" else [window.place, window.current.record]
        for key, value in now.items():
            if key not in self._noted or value != self._noted[key]:
                self._noted[key] = value
                with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
                    window.desk.set_setting(key, value)
