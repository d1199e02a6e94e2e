"""Finding and answering the dialogs that are open."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from coema_desktop.ui.shell.library_commands import commands
from tests.ui.driving import settle


def dialogs():
    settle()
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]


def dialog(title):
    (found,) = [each for each in dialogs() if title in each.windowTitle()]
    return found


def run(window, text):
    next(command for command in commands(window, window) if command.text == text).run()


def name_file(path):
    """Types it into the file dialog. Gives the name that was suggested."""
    (chooser,) = [each for each in dialogs() if isinstance(each, QFileDialog)]
    field = chooser.findChild(QLineEdit, "fileNameEdit")
    suggested = field.text()
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle()
    return suggested


def cells(table):
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]
