"""What the freeform games share in a fight: hit points in the order, and the commands that set a state."""

from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.freeform.character import Status
from coema_desktop.rules.freeform.overrides import SetStatus, Wound
from coema_desktop.ui.fight.adapter import GameAdapter, Gauge, Tag
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets.silhouette import BodyView, draw_thumbnail
from coema_desktop.words.freeform import status_name


class FreeformAdapter(GameAdapter):
    stage_kind: ClassVar[type[FreeformStage]]

    def stage(self) -> FreeformStage:
        self.made_stage = self.stage_kind(self.controller, self.tags)
        return self.made_stage

    def gauge(self, combatant: Any) -> Gauge | None:
        return None if combatant.sheet.dead else Gauge(_("HP"), combatant.hp, combatant.sheet.hp)

    def wounding(self, id: str, points: int, part: Part) -> Wound:
        return Wound(on=id, points=points)

    def tags(self, combatant: Any) -> list[Tag]:
        if combatant.status == "able":
            return self.afflictions(combatant)
        return [Tag(status_name(combatant.status), "muted" if combatant.sheet.dead else "magic")]

    def afflictions(self, combatant: Any) -> list[Tag]:
        return []

    def draw_figure(self, painter: QPainter, area: QRectF, combatant: Any) -> None:
        draw_thumbnail(painter, area, BodyView(combatant.sheet.outline))

    def commands(self, combatant: Any) -> list[Command]:
        states: dict[Status, str] = {"able": _("Wakes up"), "down": _("Faints"), "dead": _("Dies")}
        return super().commands(combatant) + [
            doing(self.controller, text, SetStatus(on=combatant.id, status=status), group=_("State"))
            for status, text in states.items()
            if status != combatant.status
        ]

    def lifting(self, name: str, action: Action, group: str = "") -> Command:
        """Ends one of the game's own conditions."""
        return doing(self.controller, _("Lift “{name}”").format(name=name), action, "minus", group=group)

    def end_fight(self) -> None:
        from coema_desktop.ui.games.freeform.campaign.ending import EndFightDialog

        controller = self.controller
        show(
            controller.widget,
            partial(EndFightDialog, controller.host, controller.widget, controller.encounter),
        )
