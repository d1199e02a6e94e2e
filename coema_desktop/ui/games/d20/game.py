"""What the opposed d20 game gives to the window. Each part is imported when it is first shown."""

from typing import Any

from coema_desktop.ui.kit.game import GameUi


class D20Ui(GameUi):
    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.d20.fight.adapter import D20Adapter

        return D20Adapter(controller)


GAME = D20Ui()
