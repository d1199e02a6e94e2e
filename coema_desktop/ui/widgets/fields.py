"""Fields for text and for yes or no. A redraw never disturbs what is being typed."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPaintEvent, QTextBlock
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from coema_desktop.ui.theme import Role, draw_icon, px
from coema_desktop.ui.widgets.painting import CENTER, draw_box, draw_text, smooth_painter, text_width
from coema_desktop.ui.widgets.text import literal

# Qt lays out a whole paragraph at each key and each new width, so a huge one is shown in pieces.
_HUGE_PARAGRAPH = 50_000
_PIECE = re.compile(r".{1,5000}(?: |$)|.{5000}")
_CONTINUED = 1  # the state of a block that is a later piece of its paragraph


class TextField(QLineEdit):
    """`committed` comes on Enter or on leaving, if the text has changed. A flat one looks like a label."""

    committed = Signal(str)

    def __init__(self, name: str, placeholder: str = "", *, flat: bool = False, role: Role = "body") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setProperty("flat", flat)
        self.setProperty("role", role)
        self.editingFinished.connect(self._finished)

    def set_text(self, text: str) -> None:
        if text != self.text() and not (self.hasFocus() and self.isModified()):
            with QSignalBlocker(self):
                self.setText(text)
            self.setCursorPosition(0)

    def _finished(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.committed.emit(self.text())


class TextArea(QPlainTextEdit):
    """`textChanged` comes at each key; `committed` on leaving, if the text has changed."""

    committed = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self._in_pieces = False

    def set_text(self, text: str) -> None:
        if text != self.toPlainText() and not (self.hasFocus() and self.document().isModified()):
            paragraphs = [
                _PIECE.findall(each) if len(each) > _HUGE_PARAGRAPH else [each] for each in text.split("\n")
            ]
            self._in_pieces = any(len(pieces) > 1 for pieces in paragraphs)
            with QSignalBlocker(self):
                self.setPlainText("\n".join(map("\n".join, paragraphs)))
            if self._in_pieces:
                places = (place for pieces in paragraphs for place in range(len(pieces)))
                for block, place in zip(self._blocks(), places, strict=False):
                    block.setUserState(_CONTINUED if place else -1)
            self.document().setModified(False)

    def toPlainText(self) -> str:
        if not self._in_pieces:
            return super().toPlainText()
        pieces = (("" if each.userState() == _CONTINUED else "\n") + each.text() for each in self._blocks())
        return "".join(pieces).removeprefix("\n").replace("\N{LINE SEPARATOR}", "\n")

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.blockCount()))

    def commit(self) -> None:
        if self.document().isModified():
            self.document().setModified(False)
            self.committed.emit(self.toPlainText())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()


class SearchField(QLineEdit):
    """Escape empties it. `keys` only shows a shortcut, which its owner binds."""

    def __init__(self, placeholder: str, keys: str = "") -> None:
        super().__init__()
        self._keys = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
        self.setAccessibleName(placeholder)
        self.setPlaceholderText(placeholder)
        self.setTextMargins(22, 0, 0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            draw_icon(painter, QRectF(9, 0, 16, self.height()), "search")
            width = round(text_width(self._keys, "chip")) + 10
            fits = text_width(self.placeholderText()) + width + 42 < self.width()
            if self._keys and fits and not self.text():
                cap = QRectF(self.width() - width - 7, (self.height() - px(18)) // 2, width, px(18))
                draw_box(painter, cap, None, "border", 4)
                draw_text(painter, cap, self._keys, "chip", "muted", CENTER)


class Check(QCheckBox):
    changed = Signal(bool)

    def __init__(self, text: str, on: bool = False) -> None:
        super().__init__(literal(text))
        self.setAccessibleName(text)
        self.setChecked(on)
        self.clicked.connect(self._clicked)

    def _clicked(self) -> None:
        self.changed.emit(self.isChecked())
