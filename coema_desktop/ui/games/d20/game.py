"""What the opposed d20 game gives to the window. Each part is imported when it is first shown."""

from typing import Any


class D20Ui:
    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.d20.fight.adapter import D20Adapter

        return D20Adapter(controller)


GAME = D20Ui()
