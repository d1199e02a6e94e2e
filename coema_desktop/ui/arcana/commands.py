"""What a sheet offers of the mage's craft."""

from PySide6.QtWidgets import QWidget

from coema_desktop.ui.host import Command, Host


def sheet_commands(host: Host, widget: QWidget, record_id: int) -> list[Command]:
    return []
