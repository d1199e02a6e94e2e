"""A Rolemaster sheet, whose attacks can name the owner's tables."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.play.rolemaster.shelf import all_tables, critical_types
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.ui.games.freeform.sheet.editor import FreeformEditor
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.sheet_page import Edit
from coema_desktop.ui.widgets import button
from coema_desktop.words.freeform.forms import SheetDescription
from coema_desktop.words.rolemaster import critical_name, table_name


class RolemasterEditor(FreeformEditor):
    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__(host, edit)
        self.under_title.addSpacing(16)
        self.under_title.addWidget(button(_("Tables…"), self._open_tables, "link", icon="book"))

    def form(self, sheet: FreeformSheet) -> SheetDescription:
        form, tables = super().form(sheet), all_tables(self.host.desk)
        attacks, *others = form.listings
        choices = {
            "table": [(table.name, table_name(table.name)) for table in tables.weapons],
            "critical": [(type, critical_name(type)) for type in critical_types(tables)],
        }
        fields = [
            replace(f, choices=[f.choices[0], *choices[f.key]]) if f.key in choices else f
            for f in attacks.fields
        ]
        return replace(form, listings=[replace(attacks, fields=fields), *others])

    def _open_tables(self) -> None:
        from coema_desktop.ui.games.rolemaster.tables.dialog import TablesDialog

        dialog = TablesDialog(self.host, self)
        dialog.finished.connect(lambda _result: self.redraw())
        dialog.open()
