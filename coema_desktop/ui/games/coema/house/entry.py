"""The ways into CoeMa's house rules. The editor itself is imported when it is first opened."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.desk import Notice
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.house_rules import HouseRulesUi


class CoemaHouseRules(HouseRulesUi):
    def title(self) -> str:
        return _("House rules…")

    def open(self, host: Host, parent: QWidget) -> None:
        from coema_desktop.ui.games.coema.house.dialog import open_house_rules

        open_house_rules(host, parent)

    def changed_in(self, notice: Notice) -> bool:
        from coema_desktop.play.coema.house.rules import HOUSE_RULES

        return notice.concerns(HOUSE_RULES)

    def file_commands(self, host: Host, parent: QWidget) -> list[Command]:
        from coema_desktop.ui.games.coema.house.sharing import export_house, import_house

        desk = host.desk
        return [
            Command(_("Import house rules and creatures"), partial(import_house, desk, parent), "import"),
            Command(_("Export house rules and creatures"), partial(export_house, desk, parent), "export"),
        ]
