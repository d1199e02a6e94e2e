"""The bin."""

from datetime import UTC, datetime

from PySide6.QtWidgets import QAbstractItemView, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.library import bin
from coema_desktop.ui.kit.dialog_parts import EntryList, PassingDialog, either, moment, type_name
from coema_desktop.ui.kit.host import Host, offer_step, reporting
from coema_desktop.ui.widgets import EmptyState, button


class BinDialog(PassingDialog):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent, _("Bin"), _("Restore"), width=620)
        self._desk = host.desk
        self.table = EntryList(_("Deleted things"), (_("Name"), _("Kind"), _("Deleted")))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._nothing = EmptyState("trash", _("The bin is empty"), _("Whatever you delete waits here."))
        self._pages = either(self.table, self._nothing, height=300)
        self.body.addWidget(self._pages, 1)
        self._empty = button(_("Empty the bin"), self._empty_bin, "danger")
        self.extras.addWidget(self._empty)
        self.reject_button.set_text(_("Close"))
        self.table.itemDoubleClicked.connect(self.accept)
        self.table.itemSelectionChanged.connect(self._enable)
        self.follow(host.desk, lambda _notice: self._fill())
        self._fill()

    def accept(self) -> None:
        """Restores what is chosen, and stays open for more."""
        with reporting(self):
            if chosen := self.table.chosen():
                bin.restore(self._desk, chosen)
                offer_step(self, _("Back in the library"), self._desk)

    def _empty_bin(self) -> None:
        with reporting(self):
            bin.empty(self._desk)
            offer_step(self, _("The bin has been emptied"), self._desk)

    def _fill(self) -> None:
        things = bin.contents(self._desk)
        self.table.fill(
            (each.id, (each.name, type_name(each.type), moment(datetime.fromtimestamp(each.when, UTC))))
            for each in things
        )
        self._pages.setCurrentWidget(self.table if things else self._nothing)
        self._empty.setEnabled(bool(things))
        self._enable()

    def _enable(self) -> None:
        self.accept_button.setEnabled(bool(self.table.chosen()))
