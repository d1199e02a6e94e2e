"""Fills the search index in idle moments, so that the first search of a large library is quick too."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk, Notice

WAIT_MS, STEP_MS = 2000, 15
MANY = 100  # records changed at once, as by an import or a restore


class Indexer(QTimer):
    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._steps: Iterator[None] | None = None
        self._stop_listening = desk.listen(self._noticed)
        self.timeout.connect(self._step)
        self.start(WAIT_MS)

    def close(self) -> None:
        self._stop_listening()
        self.stop()

    def _noticed(self, notice: Notice) -> None:
        if len(notice.records) > MANY:
            self._steps = None
            self.start(WAIT_MS)

    def _step(self) -> None:
        from coema_desktop.play.library import search

        self.setInterval(STEP_MS)
        self._steps = self._steps or search.indexing(self._desk)
        try:
            next(self._steps)
        except (StopIteration, UserError):  # the next search does the rest, or reports the fault
            self.stop()
