"""Records under their headings. A record is read only when its row is looked at."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.desk import Row
from coema_desktop.ui.kit.rows import Heading, RowContent
from coema_desktop.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
_REMEMBERED_ROWS = 512
_TOP = QModelIndex()


class RecordModel(QAbstractListModel):
    def __init__(self, parent: QObject, content: Callable[[int], RowContent]) -> None:
        super().__init__(parent)
        self._content = content
        self.entries: list[Row | Heading] = []
        self.headings: list[int] = []
        self.places: dict[int, int] = {}  # each record's position, by its id
        # A row holds its revision, so a record that changes is read again.
        self.content = lru_cache(_REMEMBERED_ROWS)(self._read)

    def fill(self, rows: list[Row], groups: Mapping[str, str]) -> None:
        """`groups` gives each kind's heading, in order. Other kinds come first, under none."""
        grouped: dict[str, list[Row]] = {heading: [] for heading in ("", *groups.values())}
        for row in rows:
            grouped[groups.get(row.kind, "")].append(row)
        self.beginResetModel()
        self.entries, self.headings, self.places = [], [], {}
        for heading, members in grouped.items():
            if heading and members:
                self.headings.append(len(self.entries))
                self.entries.append(Heading(heading, len(members)))
            self.places |= {row.id: place for place, row in enumerate(members, len(self.entries))}
            self.entries += members
        self.endResetModel()

    def id_at(self, index: Index) -> int | None:
        entry = self.entries[index.row()] if index.isValid() else None
        return entry.id if isinstance(entry, Row) else None

    def _read(self, row: Row) -> RowContent:
        try:
            return self._content(row.id)
        except UserError:
            return RowContent(_("Damaged"), tone="hurt", picture="warning")

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.id_at(index) is None:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if isinstance(entry, Heading):
            return f"{entry.text}: {entry.size}" if role == Qt.ItemDataRole.AccessibleTextRole else None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return entry.name
        if role in (Qt.ItemDataRole.AccessibleDescriptionRole, Qt.ItemDataRole.ToolTipRole):
            told = self.content(entry).told
            return tooltip(told, entry.name) if role == Qt.ItemDataRole.ToolTipRole else told
        return None
