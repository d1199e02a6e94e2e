"""What a careful eye would object to in a window or a dialog, as one line for each fault."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QTableView,
)

from coema_desktop.ui.widgets import ElidedLabel
from tests.ui.driving import text_of, turn_wheel, visible

SLACK = 2  # pixels of padding that may be lost unnoticed


def faults(window, room):
    """`room` is the size of the screen that the window has to fit."""
    widgets = [each for each in visible(window) if each.window() is window]
    yield from too_large(window, room)
    for check in (nameless, guessing, squeezed, overhanging, wheeled):
        yield from (f"{described(each)} {fault}" for each in widgets if (fault := check(each)))


def described(widget):
    return f"{type(widget).__name__} {(widget.accessibleName() or text_of(widget))[:40]!r}"


def too_large(window, room):
    size = window.size().expandedTo(window.minimumSizeHint())
    if size.width() > room[0] or size.height() > room[1]:
        yield f"needs {size.width()}×{size.height()}"


def nameless(widget):
    stop = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
    part = isinstance(widget.parentWidget(), QAbstractSpinBox | QComboBox | QLineEdit | QTableView)
    control = (stop or isinstance(widget, QAbstractButton)) and not part
    return control and not (widget.accessibleName() or text_of(widget)) and "has no accessible name"


def guessing(widget):
    guesses = isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.AutoText
    return guesses and "would take a name for markup"


def squeezed(widget):
    if not isinstance(widget, QLabel | QPushButton | QCheckBox) or not text_of(widget):
        return None
    if isinstance(widget, QLabel) and widget.wordWrap():
        short = widget.heightForWidth(widget.width()) - widget.height()
    else:
        short = 0 if isinstance(widget, ElidedLabel) else widget.minimumSizeHint().width() - widget.width()
    return short > SLACK and f"is {short} px too small for its text"


def overhanging(widget):
    parent = widget.parentWidget()
    place, room = widget.geometry(), parent.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK)
    if isinstance(area := parent.parentWidget(), QAbstractScrollArea) and parent is area.viewport():
        if isinstance(widget, QStackedWidget) and place.height() > room.height():
            return "makes the whole screen scroll"
        return isinstance(area, QScrollArea) and area.horizontalScrollBar().maximum() and "scrolls sideways"
    return not place.isEmpty() and not room.contains(place) and "hangs out of its parent"


def wheeled(widget):
    if not isinstance(widget, QAbstractSpinBox | QComboBox):
        return None
    shown = widget.currentText if isinstance(widget, QComboBox) else widget.text
    before = shown()
    turn_wheel(widget)
    return shown() != before and "is changed by the wheel"
