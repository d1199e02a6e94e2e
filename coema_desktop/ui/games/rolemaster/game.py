"""What Rolemaster gives to the window. Each part is imported when it is first shown."""

from typing import Any

from coema_desktop.ui.kit.game import GameUi


class RolemasterUi(GameUi):
    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.rolemaster.fight.adapter import RolemasterAdapter

        return RolemasterAdapter(controller)


GAME = RolemasterUi()
