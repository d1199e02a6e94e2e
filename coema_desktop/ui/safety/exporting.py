"""One entry of the library, to a file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.formats import json_text
from coema_desktop.formats.files import safe_file_name, write_atomically
from coema_desktop.i18n import _
from coema_desktop.play import transfer
from coema_desktop.ui.host import Host, reporting
from coema_desktop.ui.safety.choosing import ask_to_save
from coema_desktop.ui.widgets import toast


def export_record(host: Host, parent: QWidget, id: int, for_player: bool = False) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        write_atomically(path, json_text.dump(transfer.export(host.desk, id, for_player)))
        toast(window, _("Exported to {file}").format(file=path.name))

    with reporting(window):
        name = safe_file_name(host.desk.record(id).name, ".json")
        title = _("Export for the player") if for_player else _("Export")
        ask_to_save(host.desk, window, title, _("CoeMa files") + " (*.json)", name, save)
