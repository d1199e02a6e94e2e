"""Choosing who is in a party."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from coema_desktop.i18n import _
from coema_desktop.play import parties
from coema_desktop.play.operation import searchable
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import SearchField, label


class MembersDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, party: int) -> None:
        game = host.desk.record(party).system
        self._before = parties.present(host.desk, parties.load(host.desk, party), game)
        super().__init__(host, parent, _("Members"), _("Done"), 420)
        self._party = party
        self._rows = sorted(parties.candidates(host.desk, game), key=lambda row: row.kind != "pc")
        search = SearchField(_("Search by name"))
        search.textChanged.connect(self._filter)
        self._list = QListWidget()
        self._list.setAccessibleName(_("Members"))
        self._list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._list.setMinimumHeight(320)
        for row in self._rows:
            text = row.name if row.kind == "pc" else _("{name} (non-player)").format(name=row.name)
            item = QListWidgetItem(text, self._list)
            item.setCheckState(Qt.CheckState.Checked if row.id in self._before else Qt.CheckState.Unchecked)
        self._pressed = Qt.CheckState.Unchecked
        self._list.itemPressed.connect(self._press)
        self._list.itemClicked.connect(self._click)
        self.body.addWidget(search)
        self.body.addWidget(self._list, 1)
        if not self._rows:
            self.body.addWidget(
                label(_("There are no characters yet: create one first."), "muted", wrap=True)
            )

    def _press(self, item: QListWidgetItem) -> None:
        self._pressed = item.checkState()

    def _click(self, item: QListWidgetItem) -> None:
        """The whole row ticks, and not only its box."""
        was_in = self._pressed == Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Unchecked if was_in else Qt.CheckState.Checked)

    def _filter(self, text: str) -> None:
        for place, row in enumerate(self._rows):
            self._list.setRowHidden(place, searchable(text.strip()) not in searchable(row.name))

    def accept(self) -> None:
        ticks = (self._list.item(place).checkState() for place in range(len(self._rows)))
        chosen = [
            row.id for row, tick in zip(self._rows, ticks, strict=True) if tick == Qt.CheckState.Checked
        ]
        with self.trying():
            gone = [id for id in self._before if id not in chosen]
            parties.change_members(self.host.desk, self._party, chosen, gone)
            super().accept()
