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
from PySide6.QtWidgets import QLineEdit, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from coema_desktop.errors import UserError
from coema_desktop.ui.theme import Tone, draw_icon, px
from coema_desktop.ui.widgets import tooltip
from coema_desktop.ui.widgets.painting import RIGHT, draw_box, draw_text, has_keyboard_focus
from coema_desktop.ui.widgets.silhouette import BodyView, draw_thumbnail

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Facts(NamedTuple):
    line: str = ""
    aside: str = ""
    picture: BodyView | str = ""  # a body, or the name of an icon
    tone: Tone = "muted"  # of the line


class Item(NamedTuple):
    key: Hashable
    title: str
    group: str
    describe: Callable[[], Facts]
    enabled: bool = True


class _Heading(NamedTuple):
    title: str
    size: int


class _Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Item | _Heading] = []

    def fill(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self.rows, sizes = [], Counter(item.group for item in items)
        for item in items:
            if item.group and item.group in sizes:
                self.rows.append(_Heading(item.group, sizes.pop(item.group)))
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
            return row.title
        if isinstance(row, Item) and role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return f"{row.describe().line} {row.describe().aside}".strip()
        if isinstance(row, Item) and role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(row.describe().line, row.title)
        return None


def _once(describe: Callable[[], Facts]) -> Callable[[], Facts]:
    @cache
    def facts() -> Facts:
        try:
            return describe()
        except UserError as error:  # one damaged record must not take the list with it
            return Facts(str(error), picture="warning", tone="hurt")

    return facts


def paint_facts(
    painter: QPainter, area: QRectF, title: str, facts: Facts, chosen: bool = False, *, dim: bool = False
) -> None:
    frame = QRectF(area.x() + 8, area.y() + 4, px(36), area.height() - 8)
    if isinstance(facts.picture, BodyView):
        draw_thumbnail(painter, frame, facts.picture, dimmed=dim)
    elif facts.picture:
        draw_icon(painter, frame.adjusted(7, 0, -7, 0), facts.picture, "accent" if chosen else "faint")
    left = frame.right() + 6 if facts.picture else area.x() + 14
    top = QRectF(left, area.center().y() - px(20), area.right() - left - 10, px(21))
    taken = draw_text(painter, top, facts.aside, "faint", align=RIGHT)
    room = top.adjusted(0, 0, -taken - 6, 0)
    draw_text(painter, room, title, "strong" if chosen else "body", "faint" if dim else None)
    draw_text(painter, top.translated(0, px(19)), facts.line, "small", facts.tone)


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
            self._paint_item(painter, area.adjusted(0, 1, 0, -1), row, option.state)
        else:
            area.adjust(8, 8, -10, 0)
            draw_text(painter, area, row.title, "caption")
            draw_text(painter, area, str(row.size), "faint", align=RIGHT)
        painter.restore()

    def _paint_item(self, painter: QPainter, area: QRectF, item: Item, state: QStyle.StateFlag) -> None:
        chosen, facts = bool(state & QStyle.StateFlag.State_Selected), item.describe()
        if chosen:
            draw_box(painter, area, "card", "focus" if has_keyboard_focus(self._view) else "border", 8)
            draw_box(painter, QRectF(area.x(), area.y() + 11, 3, area.height() - 22), "accent", radius=1.5)
        elif state & QStyle.StateFlag.State_MouseOver and item.enabled:
            draw_box(painter, area, "hover", "line", 8)
        paint_facts(painter, area, item.title, facts, chosen, dim=not item.enabled)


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
