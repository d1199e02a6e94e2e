"""What Rolemaster gives to the window. Each part is imported when it is first shown."""

from typing import Any


class RolemasterUi:
    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.rolemaster.fight.adapter import RolemasterAdapter

        return RolemasterAdapter(controller)


GAME = RolemasterUi()
