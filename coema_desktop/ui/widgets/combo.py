"""One of many options, in a list that drops down."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QStandardItem, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
)

from coema_desktop.ui.widgets.choices import Option
from coema_desktop.ui.widgets.painting import RIGHT, draw_text, text_width
from coema_desktop.ui.widgets.text import tooltip

_DETAIL = Qt.ItemDataRole.AccessibleDescriptionRole


class Combo(QComboBox):
    chosen = Signal(object)

    def __init__(self, name: str, options: Iterable[Option] = ()) -> None:
        super().__init__()
        self._options: list[Option] = []
        self._model = QStandardItemModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_WithDetail(self))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(14)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.activated.connect(self._activated)
        self.set_options(options)

    def set_options(self, options: Iterable[Option], value: Any = None) -> None:
        """With no `value`, the present choice stays if it is still offered; failing that, the first."""
        kept, wanted = self.value(), list(options)
        if wanted != self._options:
            self._options = wanted
            with QSignalBlocker(self):
                self.clear()
                for option in wanted:
                    item = QStandardItem(option.text)
                    item.setData(option.detail, _DETAIL)
                    item.setToolTip(tooltip(option.refusal or option.tip))
                    item.setEnabled(not option.refusal)
                    self._model.appendRow(item)
        if value is not None:
            self.set_value(value)
        elif wanted:
            first = None if self.placeholderText() else wanted[0].value
            self.set_value(kept if any(option.value == kept for option in wanted) else first)

    def value(self) -> Any:
        index = self.currentIndex()
        return self._options[index].value if 0 <= index < len(self._options) else None

    def set_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(next((i for i, o in enumerate(self._options) if o.value == value), -1))

    def _activated(self) -> None:
        self.chosen.emit(self.value())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        widths = (text_width(o.text) + text_width(o.detail, "small") for o in self._options)
        self.view().setMinimumWidth(min(480, round(max(widths, default=0)) + 56))
        super().showPopup()
        if self.currentIndex() < 0:  # or a typed name would be sought from the second row on
            self.view().setCurrentIndex(QModelIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isEditable():
            super().paintEvent(event)
            return
        style = QStyleOptionComboBox()
        self.initStyleOption(style)
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, style, painter, self)
            area = self.rect().adjusted(11, 0, -28, 0)
            taken = draw_text(painter, area, self.currentData(_DETAIL) or "", "small", "muted", RIGHT)
            area.adjust(0, 0, -round(taken) - 4 * bool(taken), 0)
            live = self.isEnabled() and self.currentIndex() >= 0
            text = self.currentText() or self.placeholderText()
            draw_text(painter, area, text, "body", "text" if live else "faint")


class AddingCombo(Combo):
    """Each choice adds something. A key opens the list, for a closed one would choose at every letter."""

    def __init__(self, name: str, invitation: str = "") -> None:
        super().__init__(name)
        self.setPlaceholderText(invitation or name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down or event.text().isalnum():
            self.showPopup()
            QApplication.sendEvent(self.view(), event)
        else:
            super().keyPressEvent(event)


class _WithDetail(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        painter.save()
        draw_text(
            painter, option.rect.adjusted(0, 0, -8, 0), index.data(_DETAIL) or "", "small", "muted", RIGHT
        )
        painter.restore()
