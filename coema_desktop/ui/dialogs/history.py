"""A character's history."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.history import add_to_history
from coema_desktop.ui.dialogs.sheet_dialog import SheetDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.widgets import (
    TextField,
    button,
    column,
    label,
    row,
)
from coema_desktop.ui.widgets.text import clipped
from coema_desktop.words.game import words_of


class HistoryDialog(SheetDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        super().__init__(host, parent, _("History"), id, 640)
        self._words = words_of(host.desk.record(id).system)
        self._text = TextField(_("A line of your own"), _("A line of your own"))
        add = button(_("Add"), self._add)
        self._list = QListWidget()
        self._list.setAccessibleName(_("History"))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setMinimumHeight(340)
        hint = _("Nothing yet. Changes by hand to ranks, characteristics or gold are written here.")
        self._empty = label(hint, "muted", wrap=True)
        self.body.addLayout(row((self._text, 1), add))
        self.body.addWidget(self._empty)
        self.body.addLayout(pages := column((self._list, 1)), 1)
        self._pager = Pager(pages, self.redraw, 500)
        add.setDefault(True)
        self.redraw()

    def redraw(self) -> None:
        self._list.clear()
        history = self.sheet.history
        deeds = (history[-1 - place] for place in self._pager.places(len(history)))
        self._list.addItems([clipped(self._words.entry_text(deed)) for deed in deeds])
        self._empty.setVisible(not self.sheet.history)

    def _add(self) -> None:
        if self.change(partial(add_to_history, self.host.desk, self.id, self._text.text())):
            self._text.clear()
            self._pager.turn_to(0)
            self.redraw()
