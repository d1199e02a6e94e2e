"""Each player's sheet as a file of its own, ready to be sent."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.formats.files import safe_file_name, write_atomically
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange.lineage import to_send
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.ui.dialogs.printing.dialog import busy
from coema_desktop.ui.dialogs.printing.paper import usual_paper
from coema_desktop.ui.kit.choosing_files import ask_for_folder
from coema_desktop.ui.kit.dialog_parts import tell
from coema_desktop.ui.kit.outside import open_outside
from coema_desktop.ui.widgets import toast


def send_sheets(desk: Desk, parent: QWidget, ids: Sequence[int]) -> None:
    def write(folder: Path) -> None:
        options, warnings = PrintOptions(usual_paper(desk), fillable=True), list[str]()
        with busy():
            sheets = [to_send(desk, id) for id in ids]
            # All are drawn first, so that one that cannot be printed leaves nobody with half a delivery.
            files = [(sheet.name, character_sheets([sheet], options, warnings.append)) for sheet in sheets]
            for name, data in files:
                write_atomically(_unused_path(folder, name), data)
        text = ngettext("{count} sheet saved in “{folder}”", "{count} sheets saved in “{folder}”", len(files))
        told = text.format(count=len(files), folder=folder.name or folder)
        toast(parent, told, _("Open"), lambda: open_outside(folder))
        if warnings:
            tell(parent, told, list(dict.fromkeys(warnings)))

    ask_for_folder(desk, parent, _("A folder for the players’ sheets"), write)


def _unused_path(folder: Path, name: str) -> Path:
    """A file that is there already may be one that a player has typed into."""
    day = datetime.now().astimezone().date().isoformat()
    endings = (f" {day}.pdf" if number == 1 else f" {day} ({number}).pdf" for number in count(1))
    return next(path for ending in endings if not (path := folder / safe_file_name(name, ending)).exists())
