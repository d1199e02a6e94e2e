"""Files that macOS hands to the application: dropped on its Dock icon, or opened with it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent


class DockFiles(QObject):
    """They come one event each, perhaps before the library is open, and are imported together."""

    def __init__(self, application: QObject) -> None:
        super().__init__(application)
        self._waiting: list[Path] = []
        self._take: Callable[[list[Path]], None] | None = None
        application.installEventFilter(self)

    def deliver_to(self, take: Callable[[list[Path]], None]) -> None:
        self._take = take
        QTimer.singleShot(0, self, self._deliver)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        self._waiting.append(Path(event.file()))
        QTimer.singleShot(0, self, self._deliver)
        return True

    def _deliver(self) -> None:
        if self._take and self._waiting:
            paths, self._waiting = self._waiting, []
            self._take(paths)
