"""Keeps the keyboard in order on pages whose rows come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout, QWidget


def controls(parent: QWidget | QLayout) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order of reading."""
    layout = parent if isinstance(parent, QLayout) else parent.layout()
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        inner = item and (item.widget() or item.layout())
        if isinstance(inner, QWidget) and inner.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield inner
        elif inner:
            yield from controls(inner)


class Keyboard(QObject):
    """Sets the tab order, and leaves Undo and Redo to the window where a text field would take them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._order: list[QWidget] = []

    def follow(self, *parts: QWidget) -> None:
        order = [control for part in parts for control in controls(part)]
        if order != self._order:
            self._order = order
            for pair in pairwise(order):
                QWidget.setTabOrder(*pair)
            for control in order:
                control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        asked = isinstance(event, QKeyEvent) and any(map(event.matches, keys))
        return asked and event.type() == QEvent.Type.ShortcutOverride
