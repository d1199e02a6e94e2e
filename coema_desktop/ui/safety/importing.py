"""Files that were chosen, dropped or named on the command line."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play import transfer
from coema_desktop.ui.host import Host, reporting
from coema_desktop.ui.safety.choosing import ask_to_open


def ask_and_import(host: Host, parent: QWidget) -> None:
    kinds = [_("CoeMa files") + " (*.json *.pdf)"]
    ask_to_open(host.desk, parent, _("Import"), kinds, lambda paths: import_paths(host, parent, paths))


def import_paths(host: Host, parent: QWidget, paths: Iterable[Path]) -> None:
    with reporting(parent):
        report = transfer.import_files(host.desk, map(Path, paths))
        for record in [*report.added, *report.skipped][:1]:
            host.go("characters" if record.type == "character" else "fight", record.id)
