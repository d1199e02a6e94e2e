"""The rows on screen. It is a table of one column, since a list view would measure every row."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from coema_desktop.ui.library.model import Heading, Index, RecordModel
from coema_desktop.ui.library.rows import RowPainter
from coema_desktop.ui.theme import colour, px
from coema_desktop.ui.widgets.painting import RIGHT, draw_box, draw_text, has_keyboard_focus

_HEADING_HEIGHT = 34
# The chosen row's own card marks it.
_NO_HIGHLIGHT = (
    "QTableView { selection-background-color: transparent; } ::item:selected { background: none; }"
)


class RecordView(QTableView):
    def __init__(self, name: str, model: RecordModel, paint: RowPainter, row_height: int) -> None:
        super().__init__()
        self._model, self._row_height = model, row_height
        self.setAccessibleName(name)
        self.setProperty("flat", True)
        self.setStyleSheet(_NO_HIGHLIGHT)
        self.setModel(model)
        self.setItemDelegate(_Delegate(self, model, paint))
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
        self.verticalHeader().setDefaultSectionSize(px(self._row_height))
        for place in self._model.headings:
            self.setRowHeight(place, px(_HEADING_HEIGHT))
        self.updateGeometries()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RecordView, model: RecordModel, paint: RowPainter) -> None:
        super().__init__(view)
        self._view, self._model, self._paint = view, model, paint

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, area = self._model.entries[index.row()], QRectF(option.rect).adjusted(8, 1, -8, -1)
        painter.save()
        if isinstance(entry, Heading):
            words = area.adjusted(8, px(8), -10, 0)
            taken = draw_text(painter, words, str(entry.size), "faint", align=RIGHT)
            draw_text(painter, words.adjusted(0, 0, -taken, 0), entry.text, "caption")
        else:
            chosen = bool(option.state & QStyle.StateFlag.State_Selected)
            if chosen:
                draw_box(painter, area, "card", "focus" if has_keyboard_focus(self._view) else "line", 8)
                draw_box(painter, QRectF(area.left(), area.center().y() - 16, 3, 32), "accent", radius=1.5)
            elif option.state & QStyle.StateFlag.State_MouseOver:
                draw_box(painter, area, colour("line", 0.5), radius=8)
            self._paint(painter, area, entry, self._model.content(entry), chosen)
        painter.restore()
