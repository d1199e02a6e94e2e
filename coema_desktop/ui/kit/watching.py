"""Keeps a widget in step with the library."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from coema_desktop.play.desk import Desk, Notice


class Watcher(QObject):
    """Calls `redraw` soon after the notices that matter, or when the widget is next shown.

    Not at once, because the click that saves a half-typed name must still land on the row it was aimed at.
    """

    def __init__(
        self, widget: QWidget, desk: Desk, matters: Callable[[Notice], bool], redraw: Callable[[], None]
    ) -> None:
        super().__init__(widget)
        self._widget, self._matters, self._redraw = widget, matters, redraw
        self._stale = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self.catch_up)
        stop = desk.listen(self._noticed)
        widget.destroyed.connect(lambda: stop())
        widget.installEventFilter(self)

    def catch_up(self) -> None:
        self._timer.stop()
        if self._stale:
            self._stale = False
            self._redraw()

    def _noticed(self, notice: Notice) -> None:
        if self._matters(notice):
            self._stale = True
            if self._widget.isVisible():
                self._timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.catch_up()
        elif event.type() == QEvent.Type.Hide:
            self._timer.stop()
        return False
