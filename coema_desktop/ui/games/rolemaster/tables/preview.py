"""A table as the application has understood it."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from coema_desktop.formats.rolemaster.tables import span_text
from coema_desktop.i18n import _
from coema_desktop.play.rolemaster.shelf import Table
from coema_desktop.rules.rolemaster.character import ARMOUR_TYPES
from coema_desktop.rules.rolemaster.tables import SEVERITIES, Critical, WeaponTable
from coema_desktop.ui.theme import px
from coema_desktop.words.rolemaster.effects import alternative_line, effects_line

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


def _told(critical: Critical) -> str:
    lines = critical.text, effects_line(critical), *map(alternative_line, critical.alternatives)
    return "\n".join(filter(None, lines))


class _Model(QAbstractTableModel):
    def __init__(self, table: Table, parent: QTableView) -> None:
        super().__init__(parent)
        self._spans = [span_text(row.low, row.high) for row in table.rows]
        if isinstance(table, WeaponTable):
            self._spans += [f"UM {span_text(row.low, row.high)}" for row in table.unmodified]
            self._heads = [str(n) for n in range(ARMOUR_TYPES, 0, -1)]
            self._cells = [row.cells.split()[::-1] for row in (*table.rows, *table.unmodified)]
        else:
            self._heads = list(SEVERITIES)
            self._cells = [[_told(c) for c in row.results] for row in table.rows]

    def rowCount(self, parent: Index = _TOP) -> int:
        return len(self._cells)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._heads)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        cells = self._cells[index.row()]
        if role == Qt.ItemDataRole.TextAlignmentRole and len(cells) == ARMOUR_TYPES:
            return Qt.AlignmentFlag.AlignCenter
        return (
            cells[index.column()]
            if role == Qt.ItemDataRole.DisplayRole and index.column() < len(cells)
            else None
        )

    def headerData(self, section: int, way: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        heads = self._heads if way == Qt.Orientation.Horizontal else self._spans
        return heads[section] if role == Qt.ItemDataRole.DisplayRole and section < len(heads) else None


class TablePreview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Preview"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.setTabKeyNavigation(False)

    def show_table(self, table: Table) -> None:
        old, weapon, modes = self.model(), isinstance(table, WeaponTable), QHeaderView.ResizeMode
        self.setModel(_Model(table, self))
        if old:
            old.deleteLater()
        self.setWordWrap(not weapon)
        self.horizontalHeader().setDefaultSectionSize(px(56))
        self.horizontalHeader().setSectionResizeMode(modes.Fixed if weapon else modes.Stretch)
        self.verticalHeader().setSectionResizeMode(modes.ResizeToContents)
