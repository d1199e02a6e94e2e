"""Parts of the dialogs that list or tell of the library's entries."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QStackedWidget, QTreeWidget, QTreeWidgetItem, QWidget

from coema_desktop.i18n import _, language
from coema_desktop.play.desk import Desk, Notice
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Dialog, label, scrolling, tooltip


def type_name(id: str) -> str:
    from coema_desktop.play.library.records import type_of  # it loads every type of record

    return _(type_of(id).name)


def moment(when: datetime) -> str:
    """In local time: “Today, 21:40”."""
    local = when.astimezone()
    days = (datetime.now().astimezone().date() - local.date()).days
    date = QDateTime.fromSecsSinceEpoch(int(when.timestamp())).date()
    day = {0: _("Today"), 1: _("Yesterday")}.get(days) or QLocale(language()).toString(date, "d MMM yyyy")
    return f"{day}, {local:%H:%M}"


class PassingDialog(Dialog):
    """It is deleted when it closes."""

    def __init__(
        self, parent: QWidget | None, title: str, accept: str = "", *, text: str = "", width: int = 480
    ) -> None:
        super().__init__(parent and parent.window(), title, accept, text=text, width=width)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def sizeHint(self) -> QSize:
        """Qt would measure wrapped text at a narrower width than it gets, and leave a gap below it."""
        width = max(super().sizeHint().width(), self.minimumWidth())
        return QSize(width, self.heightForWidth(width)) if self.hasHeightForWidth() else super().sizeHint()

    def follow(self, desk: Desk, redraw: Callable[[Notice], None]) -> None:
        stop = desk.listen(redraw)
        self.finished.connect(lambda: stop())
        self.destroyed.connect(lambda: stop())


def tell(parent: QWidget | None, title: str, lines: Sequence[str], text: str = "") -> PassingDialog:
    """For what takes too long to read in a toast."""
    dialog = PassingDialog(parent, title, text=text, width=560)
    words = label("\n\n".join(lines), wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    words.setAlignment(Qt.AlignmentFlag.AlignTop)
    if len(words.text()) > 600:
        area = scrolling(words)
        area.setFixedHeight(px(280))
        dialog.body.addWidget(area)
    else:
        dialog.body.addWidget(words)
    dialog.open()
    return dialog


def either(*pages: QWidget, height: int) -> QStackedWidget:
    """One at a time. Were two shown even for an instant, the dialog would grow to hold both."""
    stack = QStackedWidget()
    stack.setMinimumHeight(px(height))
    for page in pages:
        stack.addWidget(page)
    return stack


class EntryList(QTreeWidget):
    """Rows of plain text, each with a value. The columns in `wide` share the spare room."""

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,)) -> None:
        super().__init__()
        self._values: list[object] = []
        self.setAccessibleName(name)
        self.setHeaderLabels(list(headings))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.ensurePolished()  # or the rows are measured without the style sheet's padding
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        for number in range(len(headings)):
            modes = QHeaderView.ResizeMode
            self.header().setSectionResizeMode(
                number, modes.Stretch if number in wide else modes.ResizeToContents
            )

    def fill(self, rows: Iterable[tuple[object, Sequence[str]]]) -> None:
        """Silently. The chosen value stays chosen, or else the first is."""
        chosen = self.chosen()[:1]
        self.blockSignals(True)
        self.clear()
        self._values, items = [], []
        for value, cells in rows:
            item = QTreeWidgetItem([" ".join(cell[:300].split()) for cell in cells])
            for number, cell in enumerate(cells):
                if len(cell) > 24:
                    item.setToolTip(number, tooltip(cell[:1500]))
            self._values.append(value)
            items.append(item)
        self.addTopLevelItems(items)
        if items:
            self.setCurrentItem(items[next((n for n, v in enumerate(self._values) if v in chosen), 0)])
        self.blockSignals(False)

    def chosen(self) -> list[Any]:
        return [self._values[index.row()] for index in self.selectionModel().selectedRows()]
