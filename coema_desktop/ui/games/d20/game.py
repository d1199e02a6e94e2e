"""What the opposed d20 game gives to the window. Each part is imported when it is first shown."""

from typing import Any

from coema_desktop.ui.games.freeform.game import FreeformUi


class D20Ui(FreeformUi):
    id = "d20"

    def checks(self) -> Any:
        from coema_desktop.play.d20.checks import D20Checks

        return D20Checks()

    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.d20.fight.adapter import D20Adapter

        return D20Adapter(controller)


GAME = D20Ui()
