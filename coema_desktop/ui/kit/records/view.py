"""The rows on screen. It is a table of one column, since a list view would measure every row."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from coema_desktop.ui.kit.records.model import Index, RecordModel
from coema_desktop.ui.kit.rows import Heading, paint_heading, paint_row, paint_state
from coema_desktop.ui.theme import px

_ROW_HEIGHT, _HEADING_HEIGHT = 60, 34
# The chosen row's own card marks it.
_NO_HIGHLIGHT = (
    "QTableView { selection-background-color: transparent; } ::item:selected { background: none; }"
)


class RecordView(QTableView):
    def __init__(self, name: str, model: RecordModel) -> None:
        super().__init__()
        self._model = model
        self._headings: list[int] = []
        self.setAccessibleName(name)
        self.setProperty("flat", True)
        self.setStyleSheet(_NO_HIGHLIGHT)
        self.setModel(model)
        self.setItemDelegate(_Delegate(self, model))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def size_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(_ROW_HEIGHT))
        for place in self._headings:  # Qt keeps a row's height when the model is filled again
            self.setRowHeight(place, px(_ROW_HEIGHT))
        self._headings = list(self._model.headings)
        for place in self._headings:
            self.setRowHeight(place, px(_HEADING_HEIGHT))
        self.updateGeometries()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RecordView, model: RecordModel) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, area = self._model.entries[index.row()], QRectF(option.rect).adjusted(8, 1, -8, -1)
        painter.save()
        if isinstance(entry, Heading):
            paint_heading(painter, area, entry)
        else:
            chosen = paint_state(painter, area, option.state, self._view)
            paint_row(painter, area, entry.name, self._model.content(entry), chosen)
        painter.restore()
