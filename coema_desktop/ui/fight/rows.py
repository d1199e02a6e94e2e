"""A list of rows that paint themselves."""

from collections.abc import Sequence
from typing import Any, Protocol

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from coema_desktop.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex


class Row(Protocol):
    def height(self) -> int: ...

    def text(self) -> str:
        """For screen readers and tooltips."""

    def paint(self, painter: QPainter, area: QRectF) -> None: ...


class _Model(QAbstractListModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.rows[index.row()].text()
        return tooltip(self.rows[index.row()].text()) if role == Qt.ItemDataRole.ToolTipRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model
        self.outdated = QRegion()  # Qt asks for every row between two that have changed

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._model.rows[index.row()].height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self.outdated.intersects(option.rect):
            painter.save()
            self._model.rows[index.row()].paint(painter, QRectF(option.rect))
            painter.restore()


class RowList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self._delegate = _Delegate(self._model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        self.setProperty("flat", True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoScroll(False)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    def paintEvent(self, event: QPaintEvent) -> None:
        self._delegate.outdated = QRegion(event.region())
        super().paintEvent(event)

    def set_rows(self, rows: Sequence[Row]) -> None:
        """The scroll position stays, and a row that equals its forerunner is not drawn again."""
        same_shape = [row.height() for row in rows] == [row.height() for row in self.rows]
        if same_shape:
            before, self._model.rows = self.rows, rows
            area = self.viewport().rect()
            first, last = (self.indexAt(corner).row() for corner in (area.topLeft(), area.bottomLeft()))
            for number in range(max(0, first), len(rows) if last < 0 else last + 1):
                if rows[number] != before[number]:
                    self.update(self._model.index(number))
            return
        place = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        if place:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(place)
