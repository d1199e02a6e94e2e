"""An exception that nothing caught: it is logged and told calmly, and the window stays open."""

import contextlib
import platform
import sys
import threading
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from coema_desktop import __version__
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.ui.kit.dialog_parts import tell
from coema_desktop.ui.widgets import button, toast

LONGEST_LOG = 500_000  # bytes, after which it is begun again and the last one kept


class CrashReporter(QObject):
    _happened = Signal(object, str)

    def __init__(self, window: QWidget, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._telling = False
        self._last = ""
        self._hooks = sys.excepthook, threading.excepthook
        # Queued, since it may happen in another thread, or while something is being painted.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._catch
        threading.excepthook = lambda raised: self._catch(*raised[:3])

    def remove(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if not isinstance(error, UserError):
            if details == self._last:  # a fault in painting comes again with every frame
                if self._telling or "paintEvent" in details:
                    return
            else:
                self._write(details)
            self._last = details
        self._happened.emit(error, details)

    def _write(self, details: str) -> None:
        heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} CoeMa Desktop {__version__}, {platform.platform()}"
        with contextlib.suppress(OSError):
            if self._log.exists() and self._log.stat().st_size > LONGEST_LOG:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{heading}\n{details}\n")
        if sys.stderr:
            sys.stderr.write(details)

    def _tell(self, error: BaseException, details: str) -> None:
        if isinstance(error, UserError):
            toast(QApplication.activeModalWidget() or self._window, str(error))
        elif not self._telling:
            self._telling = True
            lines = [
                _("What you had finished is saved, and you can carry on."),
                _("If it happens again, please report it with this file: {file}").format(file=self._log),
            ]
            dialog = tell(self._window, _("Something went wrong"), lines)
            dialog.extras.addWidget(
                button(_("Copy the details"), lambda: QApplication.clipboard().setText(details))
            )
            dialog.finished.connect(self._told)

    def _told(self) -> None:
        self._telling = False
