"""What is told of a character: the history, and the reputation."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign import growth
from coema_desktop.rules.coema.character import Reputation
from coema_desktop.ui.games.coema.campaign.sheet_dialog import SheetDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    Stepper,
    TextField,
    button,
    captioned,
    clear,
    column,
    divider,
    icon_button,
    label,
    row,
    scrolling,
)
from coema_desktop.words.coema.campaign.history import deed_date, deed_text
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed


class HistoryDialog(SheetDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        super().__init__(host, parent, _("History"), id, 640)
        self._text = TextField(_("A line of your own"), _("A line of your own"))
        add = button(_("Add"), self._add)
        self._list = QListWidget()
        self._list.setAccessibleName(_("History"))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setMinimumHeight(340)
        hint = _("Nothing yet. Fights, rests and adventures are written here as they happen.")
        self._empty = label(hint, "muted", wrap=True)
        self.body.addLayout(row((self._text, 1), add))
        self.body.addWidget(self._empty)
        self.body.addWidget(self._list, 1)
        add.setDefault(True)
        self.redraw()

    def redraw(self) -> None:
        self._list.clear()
        deeds = reversed(self.sheet.history)
        self._list.addItems([dotted(deed_date(deed), deed_text(deed)) for deed in deeds])
        self._empty.setVisible(not self.sheet.history)

    def _add(self) -> None:
        if self.change(partial(growth.add_to_history, self.host.desk, self.id, self._text.text())):
            self._text.clear()


class ReputationDialog(SheetDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        super().__init__(host, parent, _("Reputation"), id, 640)
        self._among = TextField(_("Among whom"), _("A person or a people"))
        self._score = Stepper(_("Score"), -10, 10, signed=True)
        self._score.set_value(0)
        self._reason = TextField(_("Reason"))
        note = button(_("Note it"), self._note)
        self._entries = column(spacing=6)
        area = scrolling(column(self._entries, STRETCH))
        area.setMinimumHeight(240)
        fields = [
            captioned(f.accessibleName() or _("Score"), f) for f in (self._among, self._score, self._reason)
        ]
        self.body.addLayout(row((fields[0], 2), fields[1], (fields[2], 3), column(STRETCH, note)))
        self.body.addWidget(area, 1)
        note.setDefault(True)
        self.redraw()

    def redraw(self) -> None:
        clear(self._entries)
        for entry in self.sheet.reputation:
            score = label(
                signed(entry.score), "number", "hurt" if entry.score < 0 else "good", align="center"
            )
            score.setFixedWidth(px(48))
            words = column(ElidedLabel(entry.among, "strong"), ElidedLabel(entry.reason, "muted"), spacing=0)
            edit = icon_button(
                "edit", _("Edit “{name}”").format(name=entry.among), partial(self._edit, entry)
            )
            forget = partial(self.change, partial(growth.forget_reputation, self.host.desk, self.id, entry))
            remove = icon_button("trash", _("Delete “{name}”").format(name=entry.among), forget)
            self._entries.addWidget(divider())
            self._entries.addLayout(row(score, (words, 1), edit, remove))
        if not self.sheet.reputation:
            hint = _("No reputation yet. Note one above, from −10 to +10.")
            self._entries.addWidget(label(hint, "muted", wrap=True))

    def _edit(self, entry: Reputation) -> None:
        self._among.setText(entry.among)
        self._reason.setText(entry.reason)
        self._score.set_value(entry.score)
        self._score.setFocus()

    def _note(self) -> None:
        entry = (self._among.text(), self._score.value(), self._reason.text())
        if self.change(partial(growth.set_reputation, self.host.desk, self.id, *entry)):
            self._edit(Reputation(""))
            self._among.setFocus()
