"""Starts the window. Its frame is on screen before the library's code, which is slow to load."""

import gc
import os
import signal
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

from coema_desktop import __version__
from coema_desktop.locator import resource
from coema_desktop.ui.kit.finishing import postponed
from coema_desktop.ui.shell.dock import DockFiles
from coema_desktop.ui.shell.memory import Memory, restore_geometry, restore_place
from coema_desktop.ui.shell.places import HOME, SECTIONS, section_of
from coema_desktop.ui.shell.preferences import GEOMETRY, OPTIONS, PLACE, Preferences, peek, speak
from coema_desktop.ui.shell.window import TITLE, MainWindow

SETTLED_MS = 1500
FIRST_PAINT_WAIT = 0.5  # seconds; a window opened on another desktop is never painted


def run_application(library: Path, file: Path | None, language: str | None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it searches every installed package for one
    application = QApplication(sys.argv[:1])
    application.setApplicationName(TITLE)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("coema-desktop")
    application.setWindowIcon(QIcon(str(resource("icons", "app", "coema.svg"))))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every operation is on disk already

    dock = DockFiles(application) if sys.platform == "darwin" else None
    window = show_frame(library, language)
    if not open_library(window, library):
        return 2
    window.closing.connect(application.quit)  # the players' screen closes with it
    QTimer.singleShot(0, window, lambda: arrive(window, file))
    if dock:
        dock.deliver_to(window.import_paths)
    QTimer.singleShot(SETTLED_MS, _collect_from_now)
    status = application.exec()
    window.desk.close()
    return status


def show_frame(library: Path, language: str | None) -> MainWindow:
    preferences = Preferences.read(peek(library, OPTIONS))
    speak(language or preferences.language)
    preferences.dress()
    window = MainWindow()
    match peek(library, PLACE):
        case [str(screen), _id] if section_of(screen) in SECTIONS:
            section = section_of(screen)
        case _:
            section = HOME
    window.show_opening(section)
    restore_geometry(window, peek(library, GEOMETRY))
    window.show()
    _paint(window)
    return window


def open_library(window: MainWindow, library: Path) -> bool:
    from coema_desktop.ui.shell.startup import guard, open_desk

    # Recovery may ask questions, and until it is over the rail leads nowhere.
    window.rail.setEnabled(False)
    desk = open_desk(library)
    if desk is None:
        window.close()
        return False
    window.attach(desk)
    window.rail.setEnabled(True)
    guard(window, window)
    return True


def arrive(window: MainWindow, file: Path | None) -> None:
    with postponed():
        restore_place(window)
        _paint(window)
    Memory(window)  # only now: it writes, for which SQLModel has to load
    if file:
        window.import_paths([file])


def _collect_from_now() -> None:
    gc.freeze()  # the modules just loaded never need looking at again
    gc.enable()


def _paint(window: QWidget) -> None:
    give_up = time.monotonic() + FIRST_PAINT_WAIT
    while True:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if window.windowHandle().isExposed() or time.monotonic() > give_up:
            return
        time.sleep(0.001)
