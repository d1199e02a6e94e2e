"""The owner's tables: to look through, to add to, and to delete."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.rolemaster import shelf
from coema_desktop.rules.rolemaster.tables import PRACTICE, CriticalTable, Tables
from coema_desktop.ui.games.rolemaster.tables.importing import import_tables
from coema_desktop.ui.games.rolemaster.tables.preview import TablePreview
from coema_desktop.ui.kit.choosing_files import ask_for_folder, ask_to_open
from coema_desktop.ui.kit.host import Host, offer_undo, reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Dialog, button, row
from coema_desktop.words.rolemaster import critical_name, table_name
from coema_desktop.words.rolemaster.practice import practice_tables


class TablesDialog(Dialog):
    def __init__(self, host: Host, parent: QWidget) -> None:
        text = _(
            "The game’s tables belong to its publisher, so none comes with this program. Import your own, "
            "as CSV or as Foundry’s JSON. The practice tables are our invention, only for trying the rules."
        )
        super().__init__(parent, _("Rolemaster tables"), text=text, width=760)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk = host.desk
        self._tables: list[shelf.Table] = []
        self._list, self._preview = QListWidget(), TablePreview()
        self._list.setAccessibleName(_("Tables"))
        self._list.setFixedWidth(px(270))
        self._list.currentRowChanged.connect(self._show)
        self._delete = button(_("Delete"), self._remove, "danger", icon="trash")
        self.body.addLayout(row(self._list, (self._preview, 1), spacing=12), 1)
        self.extras.addWidget(button(_("Import…"), self._ask, "primary", icon="import"))
        self.extras.addWidget(button(_("Import a folder…"), self._ask_for_folder))
        self.extras.addWidget(self._delete)
        self.take_room(1100, 620)
        self.refresh()

    def refresh(self) -> None:
        own, practice, before = Tables(), practice_tables(), self._tables
        with reporting(self):
            own = shelf.own_tables(self._desk)
        self._tables = [*own.weapons, *own.criticals, *practice.weapons, *practice.criticals[:1]]
        self._list.clear()
        self._list.addItems([_title(table) for table in self._tables])
        self._list.setCurrentRow(next((n for n, t in enumerate(self._tables) if t not in before), 0))

    def take(self, paths: list[Path]) -> None:
        import_tables(self._desk, self, paths, self.refresh)

    def _ask(self) -> None:
        kinds = [f"{_('Tables')} (*.csv *.tsv *.txt *.json)", f"{_('All files')} (*)"]
        ask_to_open(self._desk, self, _("Import tables"), kinds, self.take)

    def _ask_for_folder(self) -> None:
        ask_for_folder(self._desk, self, _("Import tables"), lambda folder: self.take([folder]))

    def _show(self, place: int) -> None:
        if place >= 0:
            self._preview.show_table(self._tables[place])
            self._delete.setEnabled(self._tables[place].name != PRACTICE)

    def _remove(self) -> None:
        table = self._tables[self._list.currentRow()]

        def put_back() -> None:
            shelf.add(self._desk, table)
            self.refresh()

        with reporting(self):
            shelf.remove(self._desk, table)
            self.refresh()
            offer_undo(self, _("“{name}” was deleted").format(name=table.name), put_back)


def _title(table: shelf.Table) -> str:
    if not isinstance(table, CriticalTable):
        return table_name(table.name)
    if table.name == PRACTICE:
        return _("Practice criticals (invented)")
    return _("Criticals, {type}: {name}").format(type=critical_name(table.type), name=table.name)
