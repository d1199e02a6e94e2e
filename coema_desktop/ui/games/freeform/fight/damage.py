"""The tab where the master deals and heals points with no roll."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.freeform.overrides import Heal, Wound
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.widgets import Option, label


class MasterTab(FreeformTab):
    takes_turn = has_actor = False
    may_target_self = True


class DamageTab(MasterTab):
    title = N_("Wounds")

    def build(self) -> None:
        ways = [Option("deal", _("Damage")), Option("heal", _("Healing"))]
        self._way = self.choice(_("Damage or healing"), "S", ways, columns=2)
        self._points = self.number(_("Points"), 1, 9999, start=1)
        self.lay_out(self._way, self._points, *self.build_rest())

    def build_rest(self) -> list[QWidget]:
        return [
            label(_("Type the points and press Enter. Armour and defences do not count."), "faint", wrap=True)
        ]

    def refresh(self) -> None:
        self.verb = N_("Heal") if self._way.value() == "heal" else N_("Deal the damage")

    def action(self) -> Action:
        kind = Heal if self._way.value() == "heal" else Wound
        return kind(on=self.controller.target.id, points=self._points.value())
