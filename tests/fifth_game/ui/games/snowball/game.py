from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.tab import Tab
from coema_desktop.ui.fight.tabbed_stage import TabbedStage
from coema_desktop.ui.kit.game import GameUi
from coema_desktop.ui.widgets import STRETCH, column
from tests.fifth_game.rules.snowball.system import Child, Pelt


class PeltTab(Tab):
    title = verb = "Pelt"

    def action(self):
        return Pelt(by=self.controller.actor.id, on=self.controller.target.id)


class SnowballStage(TabbedStage):
    kinds = {"pelt": PeltTab}  # noqa: RUF012

    def lay_out(self):
        column(self.pairing, self.bar, self.form, STRETCH, self.reason, self.main, on=self)


class SnowballAdapter(GameAdapter):
    def stage(self):
        return SnowballStage(self.controller)


class SnowballUi(GameUi):
    id = "snowball"

    def blank_sheet(self):
        return Child(name="", aim=1)

    def fight_adapter(self, controller):
        return SnowballAdapter(controller)


GAME = SnowballUi()
