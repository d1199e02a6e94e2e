"""Watches over the open library: other processes' work, backups, damage, and the file's disappearance."""

import contextlib
import threading

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.storage import backups
from coema_desktop.ui.dialogs.library.indexer import Indexer
from coema_desktop.ui.dialogs.library.recovery import is_damage
from coema_desktop.ui.kit.dialog_parts import PassingDialog, moment, tell
from coema_desktop.ui.kit.host import Host, offer_step, reporting
from coema_desktop.ui.widgets import toast

WATCH_MS, FIRST_BACKUP_MS, BACKUP_MS = 700, 3000, 10 * 60 * 1000


class LibraryMonitor(QObject):
    stopped = Signal()
    backed_up = Signal(object)  # the error, if there was one

    def __init__(self, host: Host, window: QWidget) -> None:
        super().__init__(window)
        self._desk, self._window = host.desk, window
        self._worker: threading.Thread | None = None
        self._closing = False
        self._told: set[object] = set()  # so that nothing is said twice
        self._watching = QTimer(self, interval=WATCH_MS)
        self._watching.timeout.connect(self.watch)
        self._backing_up = QTimer(self, interval=FIRST_BACKUP_MS)
        self._backing_up.timeout.connect(self.back_up)
        self.backed_up.connect(self._after_backup)
        self._indexer = Indexer(self, self._desk)
        self._watching.start()
        self._backing_up.start()
        window.installEventFilter(self)
        self.watch()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A window is hidden only once its close event has saved what was half typed.
        if event.type() in (QEvent.Type.Close, QEvent.Type.Show):
            self._closing = event.type() == QEvent.Type.Close
        elif event.type() == QEvent.Type.Hide and self._closing and self._watching.isActive():
            self._stop()
        return False

    def watch(self) -> None:
        if self._desk.library.vanished:
            self._offer_to_put_back()
        else:
            self._told.discard("vanished")
            with contextlib.suppress(UserError):  # whatever is tried next reports it
                self._desk.catch_up()

    def back_up(self) -> None:
        """In another thread, so that a fight never waits for it."""
        self._backing_up.setInterval(BACKUP_MS)
        if not (self._worker and self._worker.is_alive()):
            self._worker = threading.Thread(target=lambda: self.backed_up.emit(self._take_backup()))
            self._worker.start()

    def _take_backup(self) -> UserError | None:
        try:
            backups.take_if_due(self._desk.library.path)
        except UserError as error:
            return error
        return None

    def _stop(self) -> None:
        self._watching.stop()
        self._backing_up.stop()
        self._indexer.close()
        if self._worker:
            self._worker.join()
        if self._desk.library.vanished:  # or the only copy would go with the process
            with contextlib.suppress(UserError):
                self._desk.library.put_back()
        self._take_backup()
        self.stopped.emit()

    def _after_backup(self, error: UserError | None) -> None:
        if not self._watching.isActive() or self._desk.library.vanished:
            return
        if error is None:
            with contextlib.suppress(UserError):
                self._tidy()
        elif self._is_news(str(error)):
            if is_damage(error):
                advice = _("Close CoeMa Desktop and open it again: it will offer the last good backup.")
                tell(self._window, _("The library is damaged"), [advice])
            else:
                toast(self._window, _("No backup could be made. {cause}").format(cause=error))

    def _tidy(self) -> None:
        from coema_desktop.play.library import bin, records

        for damaged in records.garbled(self._desk):
            if self._is_news(damaged):
                offer_repair(self._desk, self._window, damaged.id, damaged.name)
                break
        bin.purge(self._desk)

    def _is_news(self, what: object) -> bool:
        news = what not in self._told
        self._told.add(what)
        return news

    def _offer_to_put_back(self) -> None:
        if self._is_news("vanished"):
            text = _(
                "{file} was moved, replaced or deleted, so nothing can be saved. "
                "This window still has everything, and can write it again."
            )
            title, path = _("The library is missing"), self._desk.library.path
            dialog = PassingDialog(self._window, title, _("Write it again"), text=text.format(file=path))
            dialog.accepted.connect(self._put_back)
            dialog.open()

    def _put_back(self) -> None:
        self._told.discard("vanished")
        with reporting(self._window):
            self._desk.library.put_back()
            self._desk.catch_up(reopened=True)


def offer_repair(desk: Desk, window: QWidget, id: int, name: str) -> None:
    from coema_desktop.play.library.restoring import restore_damaged

    def repair() -> None:
        with reporting(window):
            backup = restore_damaged(desk, id)
            text = _("Restored: {name} ({when})").format(name=name, when=moment(backup.taken))
            offer_step(window, text, desk)

    text = _("It cannot be read, but the rest of the library is fine. A backup may have a whole copy.")
    title = _("“{name}” is damaged").format(name=name)
    dialog = PassingDialog(window, title, _("Restore the backup"), text=text)
    dialog.accepted.connect(repair)
    dialog.open()
