"""What the sheet of any rule set has: a name, room for its owner's buttons and banners, and notes."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.damage_notice import DamageNotice
from coema_desktop.ui.kit.finishing import finish
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.texts import NameField, NotesField
from coema_desktop.ui.widgets import STRETCH, button, card, column, holder, label, row, scrolling, toast
from coema_desktop.ui.widgets.tab_order import controls

Change = Callable[[Any], Any]
# It performs a change. Successive ones with the same key, if there is one, undo together.
Edit = Callable[[Change, object], object]


class SheetPage(QWidget):
    """Its owner performs each `edit`, answers with `show_sheet`, and calls `commit` before changing sheet."""

    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__()
        self.host, self._edit = host, edit
        self._shown: Sheet | None = None
        self.roll_check: Callable[[str], object] | None = None  # if the owner can roll one for a skill
        self.name = NameField()
        self.name.committed.connect(self._renamed)
        self.notes = NotesField(self._save_notes)
        hint = _("They stay with you: no PDF has them, and no merge touches them.")
        self.private_notes = NotesField(self._save_private_notes, _("Private notes"), hint)
        self._private = holder(column(label(_("Private notes"), "section"), self.private_notes))
        self._add_private = button(_("Add private notes"), self._begin_private_notes, "link", icon="eye-off")
        self._private.hide()
        self.tools = row()
        self._damage = DamageNotice(host, lambda change: edit(change, None))
        self.banners = column(self._damage)
        self.title = row(self.name, spacing=8)
        self.title.addStrut(self.name.sizeHint().height())  # or a chip beside the name would shorten the line
        self.under_title = row(spacing=0)
        self.body = column(spacing=12)
        titles = column(row(self.title, STRETCH, self.tools), row(self.under_title, STRETCH), spacing=0)
        self.header = row((titles, 1), margins=(20, 14, 24, 8))
        notes = card(row(label(_("Notes"), "section"), STRETCH, self._add_private), self.notes, self._private)
        self.scroller = scrolling(
            column(self.banners, (self.body, 1), notes, spacing=12, margins=(24, 0, 14, 16))
        )
        # The bar keeps its room when idle, or the cards would shift from one sheet to the next.
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.scroller.verticalScrollBar()
        bar.setStyleSheet("QScrollBar::handle:disabled { background: transparent; }")
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _top, bottom: bar.setEnabled(bottom > 0))
        column(self.header, (self.scroller, 1), spacing=0, on=self)

    def show_sheet(self, sheet: Sheet) -> None:
        if self._shown and sheet.uid != self._shown.uid:
            self.forget()
        self._shown = sheet
        self.name.set_text(sheet.name)
        self.notes.set_text(sheet.notes)
        self.private_notes.set_text(sheet.private_notes)
        self._show_private(bool(sheet.private_notes) or self.private_notes.hasFocus())
        self._damage.show_sheet(sheet)

    def commit(self) -> None:
        """Saves whatever is half typed."""
        self.name.commit()
        self.notes.commit()
        self.private_notes.commit()

    def forget(self) -> None:
        """Another sheet is coming, and nothing typed for this one may land on it."""
        self.name.setModified(False)
        self.notes.document().setModified(False)
        self.private_notes.document().setModified(False)

    def change(self, change: Change, merge: object = None) -> bool:
        """Says whether it was done. If not, the user has been told why."""
        with reporting(self):
            self._edit(change, merge)
            return True
        return False

    def rename(self) -> None:
        self.scroller.verticalScrollBar().setValue(0)  # a new sheet is filled in from the top
        self.name.setFocus()
        self.name.selectAll()

    def order_tabs(self) -> None:
        """Tab follows the layout, whatever the order in which things were put in it."""
        finish(self, self._order_tabs)

    def _order_tabs(self) -> None:
        for first, second in pairwise(controls(self)):
            QWidget.setTabOrder(first, second)

    def _renamed(self, name: str) -> None:
        if name.strip():
            self.change(lambda sheet: replace(sheet, name=name))
        elif self._shown:
            toast(self, _("A sheet needs a name"))
            self.name.set_text(self._shown.name)

    def _save_notes(self, notes: str, sitting: object) -> bool:
        return self.change(lambda sheet: replace(sheet, notes=notes), sitting)

    def _save_private_notes(self, notes: str, sitting: object) -> bool:
        return self.change(lambda sheet: replace(sheet, private_notes=notes), sitting)

    def _show_private(self, shown: bool) -> None:
        self._private.setVisible(shown)
        self._add_private.setVisible(not shown)

    def _begin_private_notes(self) -> None:
        self._show_private(True)
        self.private_notes.setFocus()
        QTimer.singleShot(50, self, lambda: self.scroller.ensureWidgetVisible(self._private))

    def hideEvent(self, event: QHideEvent) -> None:
        self.commit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends an edit, and must not close a dialog around the sheet too.
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
