"""What a rule set brings to the fight screen."""

from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.master import End
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import Stage
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.unlinked import before_ending
from coema_desktop.ui.theme import Tone
from coema_desktop.ui.widgets import toast
from coema_desktop.words.log import describe


class Tag(NamedTuple):
    text: str
    tone: Tone = "muted"


class Gauge(NamedTuple):
    name: str
    value: int
    maximum: int

    def as_tag(self) -> Tag:
        grave = 2 * self.value <= self.maximum
        return Tag(f"{self.name} {self.value}/{self.maximum}", "hurt" if grave else "muted")


class GameAdapter:
    """The defaults show any fight's order and log, with the master's shared actions."""

    order_title = N_("Initiative")
    initiative_hint = ""
    wounds_parts = False
    opening = N_("Roll initiative")

    def __init__(self, controller: FightController) -> None:
        self.controller = controller

    def stage(self) -> Stage:
        return Stage(self.controller)

    def next_round(self) -> Action:
        return self.controller.fight.system.actions["round"]()

    def unfinished(self) -> str:
        """What the last action still lacks, before the turn can move on."""
        return ""

    def as_text(self, played: Played) -> str:
        """What is copied from the log."""
        return "\n".join(describe(played, self.controller.fight).lines())

    def copy(self, played: Played) -> None:
        QGuiApplication.clipboard().setText(self.as_text(played))
        toast(self.controller.widget, _("Copied"))

    def rank(self, combatant: Any) -> int | None:
        """The number on its mark in the order."""
        initiative: int | None = combatant.initiative
        return initiative

    def gauge(self, combatant: Any) -> Gauge | None:
        """What is nearest to bringing it down."""
        return None

    def in_hand(self, combatant: Any) -> str:
        """For its row, while there is nothing else to say."""
        return ""

    def wounding(self, id: str, points: int, part: Part) -> Action | None:
        """The master's way to deal damage with no roll. `part` counts only if the game `wounds_parts`."""
        return None

    def tags(self, combatant: Any) -> list[Tag]:
        return []

    def draw_figure(self, painter: QPainter, area: QRectF, combatant: Any) -> None:
        """Its small picture in the order."""

    def commands(self, combatant: Any) -> list[Command]:
        """Added to a combatant's menu."""
        return []

    def follow_ups(self) -> list[Command]:
        """Offered beside the last action, such as a fumble's consequences. A `group` makes a menu."""
        return []

    def consequences(self, fumbler: Any) -> list[tuple[str, Action]]:
        """What the master may make of a fumble, each with its text."""
        return []

    def key_hints(self) -> list[tuple[str, str]]:
        """What its own keys do, where they belong to no command."""
        return []

    def options(self) -> dict[str, tuple[str, str]]:
        """The name and explanation of each of the rules' options, by its key."""
        return {}

    def end_fight(self) -> None:
        controller = self.controller
        before_ending(controller.widget, controller.encounter, lambda: controller.do(End()))

    def end_command(self) -> Command:
        refusal = "" if self.controller.encounter.phase == "running" else _("The fight is not running")
        return Command(_("End fight"), self.end_fight, "flag", "Ctrl+E", refusal)


def adapter_for(controller: FightController) -> GameAdapter:
    adapter: GameAdapter = ui_of(controller.fight.system.id).fight_adapter(controller)
    return adapter
