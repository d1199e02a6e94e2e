"""What the menus and the palette offer for the library as a whole."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Command, Host


def commands(host: Host, parent: QWidget) -> list[Command]:
    """Each loads its code when it is run, since the menus are built at start-up."""

    def open_bin() -> None:
        from coema_desktop.ui.dialogs.library.bin_dialog import BinDialog

        BinDialog(host, parent).open()

    def open_backups() -> None:
        from coema_desktop.ui.dialogs.library.backups_dialog import BackupsDialog

        BackupsDialog(host, parent).open()

    def export() -> None:
        from coema_desktop.ui.dialogs.exchange.exporting import export_library

        export_library(host, parent)

    return [
        Command(_("Bin…"), open_bin, "trash"),
        Command(_("Backups…"), open_backups, "history"),
        Command(_("Export the whole library…"), export, "export"),
    ]
