"""Ctrl+N makes whatever the screen in view lists."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

NEW_KEYS = "Ctrl+N"


class NewKey(QObject):
    """Not a shortcut, since the window has one on these keys and Qt would run neither."""

    def __init__(self, screen: QWidget, create: Callable[[], None]) -> None:
        super().__init__(screen)
        self._create = create
        screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or QKeySequence(event.keyCombination()) != QKeySequence(NEW_KEYS):
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._create()
        return True
