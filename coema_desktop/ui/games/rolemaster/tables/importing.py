"""A table's file before it is imported: what was read, and what is wrong with each row."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.rolemaster.tables import TableFile, read_table
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.desk import Desk
from coema_desktop.play.rolemaster import shelf
from coema_desktop.rules.rolemaster.tables import PRACTICE, CriticalTable, table_key
from coema_desktop.ui.games.rolemaster.tables.preview import TablePreview
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.theme import icon, px
from coema_desktop.ui.widgets import (
    Check,
    Combo,
    Dialog,
    Option,
    TextField,
    button,
    captioned,
    label,
    row,
    toast,
)
from coema_desktop.words.rolemaster import critical_name

MOST_REMARKS = 200


def import_tables(desk: Desk, parent: QWidget, paths: list[Path], done: Callable[[], None]) -> None:
    """One preview after another. A file that is no table is reported, and the rest go on."""
    files, faults = [], []
    for path in paths:
        try:
            files.append((path.name, read_table(path)))
        except UserError as error:
            faults.append(str(error))
    if faults:
        toast(parent, "\n".join(faults[:5]))
    if files:
        ImportDialog(desk, parent, files, done).open()


class ImportDialog(Dialog):
    def __init__(
        self, desk: Desk, parent: QWidget, files: list[tuple[str, TableFile]], done: Callable[[], None]
    ) -> None:
        (name, self._file), *self._later = files
        super().__init__(parent, _("Import “{name}”").format(name=name), _("Import"), width=760)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._owner, self._done = desk, parent, done
        table, errors = self._file.table, self._file.errors
        self._name, self._type = TextField(_("Name")), Combo(_("Type of critical"))
        self._name.set_text(table.name)
        self._type.setPlaceholderText(_("Choose…"))
        self._type.set_options([Option(id, critical_name(id), id) for id in critical_name])
        heading = row((captioned(_("Name"), self._name), 2))
        if isinstance(table, CriticalTable):
            self._type.set_value(table.type)
            heading.addLayout(captioned(_("Type of critical"), self._type), 1)
        self._summary, preview = label("", "muted", wrap=True), TablePreview()
        preview.show_table(table)
        leave_out = ngettext(
            "Leave out the {count} row in error", "Leave out the {count} rows in error", len(errors)
        )
        self._anyway = Check(leave_out.format(count=len(errors)))
        self.body.addLayout(heading)
        self.body.addWidget(self._summary)
        self.body.addWidget(preview, 1)
        if self._file.remarks:
            self.body.addWidget(self._remarks())
        if errors:
            self.body.addWidget(self._anyway)
        if self._later:
            self.reject_button.set_text(_("Skip"))
            self.extras.addWidget(button(_("Import all that have no errors"), self._import_all))
        for signal in (self._name.textChanged, self._type.chosen, self._anyway.changed):
            signal.connect(lambda _value: self._check())
        self.finished.connect(self._go_on)
        self.take_room(1000, 620)
        self._check()

    def accept(self) -> None:
        with reporting(self):
            shelf.add(self._desk, self._table())
            super().accept()

    def _remarks(self) -> QListWidget:
        listing = QListWidget()
        listing.setAccessibleName(_("Errors and warnings"))
        listing.setWordWrap(True)
        listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listing.setFixedHeight(px(104))
        for remark in sorted(self._file.remarks, key=lambda each: not each.is_error)[:MOST_REMARKS]:
            sign = icon("warning", "hurt") if remark.is_error else icon("info")
            QListWidgetItem(sign, str(remark), listing)
        return listing

    def _table(self) -> shelf.Table:
        table = replace(self._file.table, name=self._name.text().strip())
        return replace(table, type=self._type.value() or "") if isinstance(table, CriticalTable) else table

    def _check(self) -> None:
        table, own = self._table(), shelf.all_tables(self._desk)
        told = [
            ngettext("{count} row read.", "{count} rows read.", len(table.rows)).format(count=len(table.rows))
        ]
        if isinstance(table, CriticalTable):
            ready = bool(table.type)
            twins = [t.name for t in own.criticals if t.type == table.type and t.name != PRACTICE]
        else:
            ready, twins = True, [t.name for t in own.weapons if table_key(t.name) == table_key(table.name)]
            told.append(_("A weapon uses it if it has this name or code, or if its sheet names the table."))
        told += [_("It takes the place of “{name}”.").format(name=name) for name in twins]
        self._summary.setText(" ".join(told))
        clean = not self._file.errors or self._anyway.isChecked()
        self.accept_button.setEnabled(ready and clean and bool(table.rows and table.name))

    def _import_all(self) -> None:
        for entry in list(self._later):
            table = entry[1].table
            if not entry[1].errors and getattr(table, "type", True):
                with reporting(self):
                    shelf.add(self._desk, table)
                    self._later.remove(entry)
        self._done()
        if self.accept_button.isEnabled():
            self.accept()

    def _go_on(self) -> None:
        self._done()
        if self._later:
            ImportDialog(self._desk, self._owner, self._later, self._done).open()
