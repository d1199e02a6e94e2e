"""What Kairon gives to the window. Each part is imported when it is first shown."""

from typing import Any

from coema_desktop.ui.games.freeform.game import FreeformUi


class KaironUi(FreeformUi):
    id = "kairon"

    def checks(self) -> Any:
        from coema_desktop.play.kairon.checks import KaironChecks

        return KaironChecks()

    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.kairon.fight.adapter import KaironAdapter

        return KaironAdapter(controller)


GAME = KaironUi()
