"""The two texts that are typed straight onto a sheet."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import TextArea, TextField
from coema_desktop.ui.widgets.painting import text_width

PAUSE_MS = 1000  # of typing, after which notes are saved


class NameField(TextField):
    """As wide as its text, so that what follows it stays close."""

    def __init__(self) -> None:
        super().__init__(_("Name"), flat=True, role="title")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.updateGeometry)

    def set_text(self, text: str) -> None:
        super().set_text(text)
        self.updateGeometry()

    def commit(self) -> None:
        self.editingFinished.emit()

    def sizeHint(self) -> QSize:
        return QSize(max(px(60), round(text_width(self.text()[:80], "title")) + 16), px(40))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(180), self.sizeHint().width()), px(40))


class NotesField(TextArea):
    """Saved at each pause. What is typed at one sitting is one undo step."""

    def __init__(self, save: Callable[[str, object], bool], name: str = "", hint: str = "") -> None:
        super().__init__(name or _("Notes"), hint or _("Debts, oaths, scars: anything worth remembering."))
        self._save, self._sitting = save, object()
        self.setFixedHeight(px(140))
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.pause.timeout.connect(self.commit)
        self.textChanged.connect(self.pause.start)
        self.committed.connect(self._committed)

    def set_text(self, text: str) -> None:
        # Text that could not be saved stays, and text that was only cleaned keeps its cursor.
        if not self.document().isModified() and text != clean_text(self.toPlainText(), paragraphs=True):
            super().set_text(text)

    def _committed(self, text: str) -> None:
        self.pause.stop()
        if not self._save(text, self._sitting):
            self.document().setModified(True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._sitting = object()
