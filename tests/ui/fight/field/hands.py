"""A master's hands on the field."""

import warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.rules.placing import PlaceFigure
from coema_desktop.ui.fight.field.canvas import Canvas
from tests.ui.driving import settle, visible

LEFT, PLAIN = Qt.LeftButton, Qt.NoModifier


def canvas(master):
    (found,) = visible(master.window, Canvas)
    return found


def stand(master, places, **covers):
    """Places figures by name."""
    master.controller.do_all(
        [PlaceFigure(on=master[name].id, at=at, cover=covers.get(name, 0)) for name, at in places.items()]
    )
    settle()


def pixel(master, what):
    """Of a figure's name, or of a point on the ground."""
    field = canvas(master)
    return (field.spots()[master[what].id] if isinstance(what, str) else field.view.pixel(what)).toPoint()


def move(widget, to, buttons=Qt.NoButton):
    at = QPointF(to)
    event = QMouseEvent(QEvent.MouseMove, at, widget.mapToGlobal(at), Qt.NoButton, buttons, PLAIN)
    QApplication.sendEvent(widget, event)


def point_at(master, what):
    move(canvas(master), pixel(master, what))
    settle()
    return canvas(master).accessibleDescription()


def tap(master, what):
    QTest.mouseClick(canvas(master), LEFT, pos=what if isinstance(what, QPoint) else pixel(master, what))
    settle()


def drag(master, start, end, button=LEFT):
    field, start, end = canvas(master), pixel(master, start), pixel(master, end)
    QTest.mousePress(field, button, pos=start)
    for step in ((start + end) / 2, end):
        move(field, step, button)
    QTest.mouseRelease(field, button, pos=end)
    settle()


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        with warnings.catch_warnings(action="ignore"):  # older PySide takes only the deprecated QPoint
            event = kind(widget.rect().center(), Qt.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(widget, event)


def answer(master, *typed):
    """Types into the open dialog's fields in turn, and presses Enter."""
    dialog = master.dialog()
    for number, text in enumerate(typed):
        if number:
            QTest.keyClick(dialog.focusWidget(), Qt.Key_Tab)
        QTest.keyClicks(dialog.focusWidget(), text)
    QTest.keyClick(dialog.focusWidget(), Qt.Key_Return)
    master.come_back()
