"""A table's file before it is imported: what was read, and what is wrong with each row."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from coema_desktop.formats.rolemaster.tables import Remark, TableFile
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.desk import Desk
from coema_desktop.play.rolemaster import shelf
from coema_desktop.play.rolemaster.table_files import Batch, is_sound, read_batch
from coema_desktop.rules.rolemaster.tables import CriticalTable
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
    """A preview of each file, or a summary of a folder. A file that is no table does not stop the rest."""
    batch = read_batch(paths)
    if batch.faults:
        toast(parent, "\n".join(batch.faults[:5]))
    if batch.files and any(path.is_dir() for path in paths):
        FolderDialog(desk, parent, batch, done).open()
    elif batch.files:
        ImportDialog(desk, parent, batch.files, done).open()


def _listed(remarks: list[Remark]) -> QListWidget:
    listing = QListWidget()
    listing.setAccessibleName(_("Errors and warnings"))
    listing.setWordWrap(True)
    listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    for remark in sorted(remarks, key=lambda each: not each.is_error)[:MOST_REMARKS]:
        QListWidgetItem(icon("warning", "hurt") if remark.is_error else icon("info"), str(remark), listing)
    return listing


class FolderDialog(Dialog):
    """Its sound tables are imported in one step. Each of the others then gets its preview."""

    def __init__(self, desk: Desk, parent: QWidget, batch: Batch, done: Callable[[], None]) -> None:
        self._sound = [file.table for _name, file in batch.files if is_sound(file)]
        self._faulty = [(name, file) for name, file in batch.files if not is_sound(file)]
        here = shelf.by_slot(shelf.all_tables(desk))
        counts = {
            _("Tables ready to import: {count}."): len(self._sound),
            _("Taking the place of one of yours: {count}."): sum(
                shelf.slot_of(t) in here for t in self._sound
            ),
            _("With errors, shown one by one afterwards: {count}."): len(self._faulty),
        }
        text = " ".join(told.format(count=count) for told, count in counts.items() if count)
        super().__init__(parent, _("Import tables"), _("Import"), text=text, width=760)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._owner, self._done = desk, parent, done
        remarks = [Remark(0, f"{name}: {r}", r.is_error) for name, file in batch.files for r in file.remarks]
        remarks[:0] = [Remark(0, _("{message}; skipped").format(message=each)) for each in batch.passed_over]
        if remarks:
            self.body.addWidget(_listed(remarks), 1)

    def accept(self) -> None:
        with reporting(self):
            if self._sound:
                shelf.add(self._desk, *self._sound)
                toast(self._owner, _("Tables imported: {count}").format(count=len(self._sound)))
            super().accept()
            self._done()
            if self._faulty:
                ImportDialog(self._desk, self._owner, self._faulty, self._done).open()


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
        types = [Option(id, critical_name(id), id) for id in critical_name]
        if table.type and table.type not in critical_name:
            types.append(Option(table.type, table.type))
        is_critical = isinstance(table, CriticalTable)
        self._type.set_options(types if is_critical else [Option("", _("Ask each time")), *types])
        self._type.set_value(table.type)
        heading = row((captioned(_("Name"), self._name), 2))
        if isinstance(table, CriticalTable) or "" in table.types:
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
            remarks = _listed(self._file.remarks)
            remarks.setFixedHeight(px(104))
            self.body.addWidget(remarks)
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

    def _table(self) -> shelf.Table:
        return replace(self._file.table, name=self._name.text().strip(), type=self._type.value() or "")

    def _check(self) -> None:
        table = self._table()
        told = [
            ngettext("{count} row read.", "{count} rows read.", len(table.rows)).format(count=len(table.rows))
        ]
        is_critical = isinstance(table, CriticalTable)
        if not is_critical:
            told.append(_("A weapon uses it if it has this name or code, or if its sheet names the table."))
        if twin := shelf.by_slot(shelf.all_tables(self._desk)).get(shelf.slot_of(table)):
            told.append(_("It takes the place of “{name}”.").format(name=twin.name))
        self._summary.setText(" ".join(told))
        clean = not self._file.errors or self._anyway.isChecked()
        typed = bool(table.type) or not is_critical
        self.accept_button.setEnabled(typed and clean and bool(table.rows and table.name))

    def _import_all(self) -> None:
        with reporting(self):
            if sound := [file.table for _name, file in self._later if is_sound(file)]:
                shelf.add(self._desk, *sound)
            self._later = [(name, file) for name, file in self._later if not is_sound(file)]
        self._done()
        if self.accept_button.isEnabled():
            self.accept()

    def _go_on(self) -> None:
        self._done()
        if self._later:
            ImportDialog(self._desk, self._owner, self._later, self._done).open()
