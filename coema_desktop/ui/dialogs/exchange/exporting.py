"""One entry of the library, or all of it, to a file."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.formats.files import safe_file_name
from coema_desktop.i18n import _
from coema_desktop.play.exchange import transfer
from coema_desktop.ui.kit.choosing_files import ask_to_save
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.widgets import toast


def export_record(host: Host, parent: QWidget, id: int, for_player: bool = False) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        transfer.export_to(host.desk, id, path, for_player)
        done = _("Exported to {file}").format(file=path.name)
        toast(window, "\n".join([done, *transfer.export_warnings(host.desk, id)]))

    with reporting(window):
        suffix = transfer.suffix_of(host.desk, id)
        name = safe_file_name(host.desk.record(id).name, suffix)
        title = _("Export without secrets") if for_player else _("Export")
        ask_to_save(host.desk, window, title, _("CoeMa files") + f" (*{suffix})", name, save)


def export_library(host: Host, parent: QWidget) -> None:
    window = parent.window()

    def save(path: Path) -> None:
        host.desk.library.copy_to(path)
        done = _("Exported to {file}. On the other computer, drop it on the window.").format(file=path.name)
        toast(window, "\n".join([done, *transfer.export_warnings(host.desk)]))

    kind = _("CoeMa library") + " (*.sqlite)"
    ask_to_save(host.desk, window, _("Export the whole library"), kind, f"CoeMa {date.today()}.sqlite", save)
