"""A list under headings, whose rows are described only when they come into view."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QListView, QStyledItemDelegate, QStyleOptionViewItem

from coema_desktop.errors import UserError
from coema_desktop.ui.kit.rows import Heading, RowContent, paint_heading, paint_row, paint_state
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Item(NamedTuple):
    key: Hashable
    title: str
    group: str
    describe: Callable[[], RowContent]
    enabled: bool = True


class _Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Item | Heading] = []

    def fill(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self.rows, sizes = [], Counter(item.group for item in items)
        for item in items:
            if item.group and item.group in sizes:
                self.rows.append(Heading(item.group, sizes.pop(item.group)))
            self.rows.append(item._replace(describe=_once(item.describe)))
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        row = self.rows[index.row()] if index.isValid() else None
        usable = isinstance(row, Item) and row.enabled
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if usable else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row.title if isinstance(row, Item) else row.text
        if isinstance(row, Item) and role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return row.describe().told
        if isinstance(row, Item) and role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(row.describe().detail, row.title)
        return None


def _once(describe: Callable[[], RowContent]) -> Callable[[], RowContent]:
    @cache
    def facts() -> RowContent:
        try:
            return describe()
        except UserError as error:  # one damaged record must not take the list with it
            return RowContent(str(error), picture="warning", tone="hurt", detail_tone="hurt")

    return facts


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, rows: _Rows) -> None:
        super().__init__(view)
        self._view, self._rows = view, rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(120), px(52 if isinstance(self._rows.rows[index.row()], Item) else 32))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, area = self._rows.rows[index.row()], QRectF(option.rect)
        painter.save()
        if isinstance(row, Item):
            area.adjust(0, 1, 0, -1)
            chosen = paint_state(painter, area, option.state, self._view)
            paint_row(painter, area, row.title, row.describe()._replace(dimmed=not row.enabled), chosen)
        else:
            paint_heading(painter, area, row)
        painter.restore()


class Shelf(QListView):
    moved = Signal()  # the user went to another row

    def __init__(self, name: str) -> None:
        super().__init__()
        self._rows, self._silent = _Rows(self), False
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self, self._rows))
        self.setAccessibleName(name)
        self.setProperty("flat", True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.selectionModel().selectionChanged.connect(self._selected)

    @property
    def key(self) -> Any:
        rows = [self._rows.rows[index.row()] for index in self.selectedIndexes()]
        return next((row.key for row in rows if isinstance(row, Item)), None)

    def offered(self) -> list[Any]:
        return [row.key for row in self._rows.rows if isinstance(row, Item) and row.enabled]

    def show_items(self, items: Sequence[Item], key: Hashable = None, or_near: bool = True) -> None:
        """If `key` is not there, the row that took its place is chosen, unless not `or_near`."""
        before, scrolled = self.offered(), self.verticalScrollBar().value()
        self._silent = True
        self._rows.fill(items)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        keys = self.offered()
        if keys and key not in keys and or_near:
            removed = key in before and len(keys) == len(before) - 1
            key = keys[min(before.index(key), len(keys) - 1) if removed else 0]
        for number, row in enumerate(self._rows.rows):
            if isinstance(row, Item) and row.enabled and row.key == key:
                self.setCurrentIndex(self._rows.index(number))
                self.scrollTo(self._rows.index(0 if key == keys[0] and number == 1 else number))
        self._silent = False

    def steer_from(self, field: QLineEdit) -> None:
        """The arrows move through the list while the focus stays in its search field."""
        field.installEventFilter(self)

    def _selected(self) -> None:
        if not self._silent:
            self.moved.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        arrows = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        pressed = isinstance(watched, QLineEdit) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in arrows:
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)
