"""The command palette, laid over the window: type, move with the arrows, press Enter."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)
from shiboken6 import isValid

from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Command, perform
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.shell.finding import Finder
from coema_desktop.ui.shell.keys import PALETTE
from coema_desktop.ui.theme import draw_icon, is_dark, px
from coema_desktop.ui.widgets import STRETCH, SearchField, column, label, panel, row
from coema_desktop.ui.widgets.painting import CENTER, RIGHT, draw_box, draw_text, text_width

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

ROW, ROWS = 36, 10
_STEPS = {"Up": -1, "Down": 1, "Shift+Backtab": -1, "Tab": 1, "PgUp": -ROWS, "PgDown": ROWS}


class Palette(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._focused_before = window.focusWidget()
        self.found: list[Command] = []
        self._field = SearchField(_("A command, a name, a rule, or dice such as 2d10+3"))
        self._list = QListWidget()
        self._list.setAccessibleName(_("What was found"))
        self._list.setProperty("flat", True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setItemDelegate(_Rows(self))
        self._hint = label("", "faint", wrap=True)
        hint = row(self._hint, margins=(8, 2))
        self._box = panel(column(self._field, self._list, hint, margins=10), "raised")
        self._box.setFixedWidth(min(px(660), window.width() - 32))
        column(64, row(STRETCH, self._box, STRETCH), STRETCH, on=self)
        self._field.textChanged.connect(self._search)
        self._list.currentRowChanged.connect(self._explain)
        self._list.itemClicked.connect(self._run)
        self._field.installEventFilter(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.navigated.connect(self.close)  # as by a dropped file: its commands were the old screen's

    def open(self) -> None:
        self.setGeometry(self._window.rect())
        self.show()
        self._field.setFocus()  # first, since leaving a field saves it and may change what can be done
        self._finder = Finder(self._window)
        self._search("")
        self._window.installEventFilter(self)

    def dismiss(self) -> None:
        before = self._focused_before
        (before if before and isValid(before) and before.isVisible() else self._window.stack).setFocus()
        self.close()

    def _search(self, text: str) -> None:
        self._list.clear()
        self.found = self._finder.find(text)
        for command in self.found:
            item = QListWidgetItem(command.text, self._list)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, command.refusal or command.group)
        self._list.setFixedHeight(px(ROW) * min(ROWS, len(self.found)))
        self._list.setCurrentRow(0)
        self._explain()

    def _chosen(self) -> Command | None:
        return self.found[self._list.currentRow()] if self._list.currentRow() >= 0 else None

    def _explain(self) -> None:
        chosen = self._chosen()
        if chosen:
            self._hint.setText(chosen.refusal or _("↑ ↓ to choose · Enter to do it · Esc to close"))
        else:
            self._hint.setText(_("Nothing found. Try fewer words."))
        self._hint.set_tone("hurt" if chosen and chosen.refusal else None)

    def _run(self) -> None:
        if (chosen := self._chosen()) and not chosen.refusal:
            self.dismiss()
            perform(self._window, chosen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.parent():
            self.setGeometry(self._window.rect())
        if not isinstance(event, QKeyEvent) or watched is not self._field:
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # no key reaches the screen beneath
            return True
        return event.type() == QEvent.Type.KeyPress and self._take(event)

    def _take(self, event: QKeyEvent) -> bool:
        keys = QKeySequence(event.keyCombination()).toString().replace("Num+", "")
        if keys in ("Esc", PALETTE):
            self.dismiss()
        elif keys in ("Return", "Enter"):
            self._run()
        elif keys in _STEPS:
            self._list.setCurrentRow(max(0, min(len(self.found) - 1, self._list.currentRow() + _STEPS[keys])))
        else:
            return False
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._box.geometry().contains(event.position().toPoint()):
            self._field.setFocus()
        else:
            self.dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(12, 9, 7, 140 if is_dark() else 80))


class _Rows(QStyledItemDelegate):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._palette = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, px(ROW))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        command, area = self._palette.found[index.row()], QRectF(option.rect)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            draw_box(painter, area, "accent_tint" if chosen else "hover", "accent" if chosen else None)
        place = QRectF(10, area.top(), px(18), area.height())
        draw_icon(painter, place, command.icon or "chevron-right", "disabled" if command.refusal else "muted")
        area.adjust(px(18) + 20, 0, -10, 0)
        if keys := written(command.keys):
            width = text_width(keys, "chip") + 12
            cap = QRectF(round(area.right() - width), area.top() + px(8), round(width), px(20))
            draw_box(painter, cap, None, "border", 4)
            draw_text(painter, cap, keys, "chip", "muted", CENTER)
            area.setRight(cap.left() - 10)
        taken = draw_text(painter, area, command.text, "body", "faint" if command.refusal else "text")
        aside = area.adjusted(taken + 16, 0, 0, 0)
        draw_text(painter, aside, command.refusal or command.group, "faint", align=RIGHT)
        painter.restore()
