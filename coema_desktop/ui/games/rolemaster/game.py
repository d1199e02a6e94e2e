"""What Rolemaster gives to the window. Each part is imported when it is first shown."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.ui.games.freeform.game import FreeformUi
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage


class RolemasterUi(FreeformUi):
    id = "rolemaster"

    def checks(self) -> Any:
        from coema_desktop.play.rolemaster.checks import RolemasterChecks

        return RolemasterChecks()

    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.rolemaster.fight.adapter import RolemasterAdapter

        return RolemasterAdapter(controller)

    def sheet_editor(self, host: Host, edit: Edit) -> SheetPage:
        from coema_desktop.ui.games.rolemaster.editor import RolemasterEditor

        return RolemasterEditor(host, edit)

    def import_files(self, host: Host, parent: QWidget, paths: list[Path]) -> None:
        from coema_desktop.ui.games.rolemaster.tables.importing import import_tables

        import_tables(host.desk, parent, paths, lambda: None)


GAME = RolemasterUi()
