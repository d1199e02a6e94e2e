"""`python -m tests.benchmarks.random_use [STEPS [SEED [SCENE...]]]`: random clicks and keys in the window.

It prints each uncaught exception with the steps before it. File and print dialogs are answered with files
in a temporary folder, and nothing is opened outside the application.
"""

import os
import random
import sys
import tempfile
import traceback
from collections import Counter, deque
from pathlib import Path
from unittest import mock

from PIL import Image
from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QContextMenuEvent, QDesktopServices, QKeySequence
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QFileDialog,
    QMenu,
    QWidget,
)

from coema_desktop import i18n
from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.rules.dice import RandomDice
from coema_desktop.ui.dialogs.printing import printer
from coema_desktop.ui.fight.field.canvas import Canvas
from coema_desktop.ui.kit.host import perform, reporting
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.benchmarks.random_scenes import SCENES
from tests.ui.driving import FIELDS, LEFT, settle, text_of, turn_wheel, type_text

KEYS = (
    *["Return", "Ctrl+Z", "Tab", "Down"] * 4,
    *("Escape", "Space", "Up", "Left", "Right", "Shift+Down", "Shift+Up", "Delete", "Home", "End", "F2"),
    *("Ctrl+Shift+Z", "Ctrl+A", "Ctrl+Return", "Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "+", "-"),
    *"ABCDEFGHIJKLMNOPQRSTUVWXYZ123",
)
TEXTS = (
    "",
    "0",
    "1",
    "3",
    "7",
    "12",
    "20",
    "-4",
    "2,5",
    "999999",
    "2d6+1",
    "Spada",
    "<b>è & {x}",
    "@Il",
    " ",
)
MODIFIERS = (*[Qt.NoModifier] * 4, Qt.ControlModifier, Qt.ShiftModifier)
ROUND = 15  # steps, after which it goes back to the scene


class User:
    def __init__(self, window, folder, chance):
        self.window, self.folder, self.chance = window, folder, chance
        self.steps = deque(maxlen=8)

    def step(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if isinstance(top, QFileDialog):
            self.answer_files(top)
        elif isinstance(top, QMenu):
            self.pick(top)
        else:
            top.activateWindow()
            settle()
            moves = (self.click, self.key, self.command, self.write, self.point)
            self.chance.choices(moves, (5, 4, 2, 2, 4))[0](top)
        settle()

    def watch_for_blocks(self):
        """A menu or a dialog with an event loop of its own holds up the steps, so a timer takes them."""
        QTimer.singleShot(30, self.window, lambda: self.watch_for_blocks())
        if QThread.currentThread().loopLevel():
            self.step()

    def any_of(self, top, kinds):
        root = top
        if top is self.window and self.chance.random() < 0.9:
            root = self.window.current
        found = [
            each
            for each in root.findChildren(QWidget)
            if isinstance(each, kinds) and each.isVisible() and each.isEnabled()
        ]
        if not found:
            return None
        widget = self.chance.choice(found)
        self.steps.append(f"{type(widget).__name__} {widget.accessibleName() or text_of(widget)!r:.50}")
        return widget

    def click(self, top):
        if widget := self.any_of(top, (QAbstractButton, QComboBox)):
            QTest.mouseClick(widget, LEFT)

    def key(self, top, keys=None):
        keys = keys or self.chance.choice(KEYS)
        self.steps.append(f"{keys} in {type(top).__name__}")
        QTest.keySequence(top.focusWidget() or top, QKeySequence(keys))

    def command(self, top):
        if top is not self.window:
            self.key(top, self.chance.choice(("Return", "Escape")))
        elif commands := list(top.current.commands()):
            command = self.chance.choice(commands)
            self.steps.append(f"command {command.text}")
            perform(top, command)

    def write(self, top):
        if field := self.any_of(top, FIELDS):
            field.setFocus()
            field.selectAll()
            text = self.chance.choice(TEXTS)
            self.steps.append(f"types {text!r}")
            type_text(field, text)

    def point(self, top):
        """Uses the mouse on whatever lies at some spot, such as a row, a card or a figure."""
        area = self.any_of(top, (QAbstractScrollArea, Canvas)) if self.chance.random() < 0.5 else None
        within = area or top
        spot = self.spot(within)
        widget = within.childAt(spot) or within
        start, end = widget.mapFrom(within, spot), self.spot(widget)
        if isinstance(widget, Canvas) and widget.spots() and self.chance.random() < 0.7:
            start = self.chance.choice(list(widget.spots().values())).toPoint()
        gesture = self.chance.choice(("click", "click", "double", "drag", "menu", "wheel"))
        modifier = self.chance.choice(MODIFIERS)
        self.steps.append(f"{gesture} on {type(widget).__name__} at {start.toTuple()}, {modifier.name}")
        if gesture == "menu":
            event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, start, widget.mapToGlobal(start))
            QApplication.sendEvent(widget, event)
        elif gesture == "wheel":
            turn_wheel(widget)
        elif gesture == "double":
            QTest.mouseDClick(widget, LEFT, modifier, start)
        elif gesture == "drag":
            QTest.mousePress(widget, LEFT, modifier, start)
            QTest.mouseMove(widget, end)
            QTest.mouseRelease(widget, LEFT, modifier, end)
        else:
            QTest.mouseClick(widget, LEFT, modifier, start)

    def spot(self, widget):
        return QPoint(self.chance.randint(0, widget.width()), self.chance.randint(0, widget.height()))

    def pick(self, menu):
        if actions := [each for each in menu.actions() if each.isEnabled() and each.text()]:
            action = self.chance.choice(actions)
            self.steps.append(f"menu {action.text()}")
            menu.setActiveAction(action)
            QTest.keyClick(menu, Qt.Key.Key_Return)
        else:
            menu.close()

    def answer_files(self, dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"saved-{self.chance.getrandbits(32)}.{dialog.defaultSuffix()}"
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            path = self.folder
        else:
            path = self.chance.choice(sorted(self.folder.glob("*.*")))
        self.steps.append(f"file {path.name}")
        dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
        dialog.accept()

    def printer(self, *_asked):
        to_file = QPrinter()
        to_file.setOutputFileName(str(self.folder / "printed.pdf"))
        return to_file


def use(name, steps, seed, folder, faults):
    files = folder / "files"
    files.mkdir(parents=True)
    Image.new("RGB", (640, 480), "tan").save(files / "map.png")
    desk = Desk(folder / "library.sqlite")
    desk.set_setting(ON_REQUEST, True)
    window = MainWindow(desk, RandomDice(random.Random(seed)))
    user = User(window, files, random.Random(f"{name} {seed}"))

    def caught(kind, error, trace):
        last = traceback.extract_tb(trace)[-1:]
        fault = (kind.__name__, *(f"{each.filename}:{each.lineno}" for each in last))
        faults[fault] += 1
        if faults[fault] == 1:
            print(f"--- {name}, seed {seed}, after:", *user.steps, sep="\n    ")
            print("".join(traceback.format_exception(error, limit=-7)), flush=True)

    user.watch_for_blocks()
    with mock.patch("sys.excepthook", caught), mock.patch.object(printer, "choose_printer", user.printer):
        window.resize(1366, 690)
        window.show()
        window.activateWindow()
        settle()
        come_back = SCENES[name](window)
        for step in range(1, steps + 1):
            try:
                user.step()
                if step % ROUND == 0 and not QApplication.activeModalWidget():
                    with reporting(window):  # the scene's record may have been deleted
                        come_back()
            except Exception:
                caught(*sys.exc_info())
        while top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.hide()
        window.close()
        QApplication.closeAllWindows()
        window.deleteLater()
        settle()
    desk.close()


def main(steps="100", seed="1", *names):
    faults = Counter()
    with tempfile.TemporaryDirectory() as folder, mock.patch.object(QDesktopServices, "openUrl"):
        os.environ.update(QT_QPA_PLATFORM="offscreen", HOME=folder)
        _application = QApplication([])
        apply_theme("light")
        with i18n.speaking("it" if int(seed) % 2 else "en"):
            for name in names or SCENES:
                print(name, flush=True)
                use(name, int(steps), int(seed), Path(folder, name), faults)
    print(f"{int(steps) * len(names or SCENES)} steps, {len(faults)} kinds of uncaught exception")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
