"""What CoeMa gives to the window. Each part is imported when it is first shown."""

from typing import Any

from coema_desktop.ui.kit.game import GameUi


class CoemaUi(GameUi):
    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.coema.fight.adapter import CoemaAdapter

        return CoemaAdapter(controller)


GAME = CoemaUi()
