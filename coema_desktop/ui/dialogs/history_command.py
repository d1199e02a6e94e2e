"""The command that opens a character's history, in any game."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command, Host


def history_command(host: Host, widget: QWidget, id: int) -> Command:
    def build() -> CampaignDialog:
        from coema_desktop.ui.dialogs.history import HistoryDialog

        return HistoryDialog(host, widget, id)

    return Command(_("History…"), lambda: show(widget, build), "history", group=_("Campaign"))
