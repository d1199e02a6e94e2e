"""The Punch and Grapple tabs."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.unarmed import Grapple, LetGo, Punch, holder_of
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.coema.fight.tab import CoemaTab, side_by_side
from coema_desktop.ui.widgets import button, label


class PunchTab(CoemaTab):
    title = N_("Punch")
    hand_to_hand = True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._modifier = self.modifier(_("Attack mod."))
        self._defence_modifier = self.modifier(_("Defence mod."))
        rule = _("The damage comes off VOL, and what is left over wounds the part. Armour does not count.")
        self.lay_out(label(rule, "muted", wrap=True), side_by_side(self._modifier, self._defence_modifier))

    def action(self) -> Punch:
        return Punch(
            by=self.actor.id,
            on=self.target.id,
            aim=self.aim or "torso",
            modifier=self._modifier.value(),
            defence_modifier=self._defence_modifier.value(),
        )


class GrappleTab(CoemaTab):
    """For a figure who is held, the same roll is a try to break free."""

    title = N_("Grapple")
    aims, hand_to_hand = False, True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._modifier = self.modifier(_("Attack mod."))
        self._defence_modifier = self.modifier(_("Defence mod."))
        self._rule = label("", "muted", wrap=True)
        self._let_go = button(_("Let go"), lambda: controller.do(LetGo(on=self.target.id)))
        self._escape = button(_("Break free"), lambda: self.perform(self._escaping()))
        self.lay_out(
            self._rule, side_by_side(self._modifier, self._defence_modifier), self._let_go, self._escape
        )

    @property
    def _holder(self) -> Figure | None:
        return holder_of(self.fight, self.actor)

    def refresh(self) -> None:
        held = self.actor.status == "held"
        if not held:
            rule = _("FOR against FOR. The damage comes off VOL, then off COS. At VOL 0 the target is held.")
        elif self._holder:
            rule = _("Held by {name}. Winning the roll gives back the VOL lost to the grapple.")
        else:
            rule = _("Nobody is holding on any more.")
        self._rule.setText(rule.format(name=self._holder.name if self._holder else ""))
        self._let_go.setVisible(self.target.held_by == self.actor.id)
        self._escape.setVisible(not held and bool(self._holder))

    def main_text(self) -> str:
        if self.actor.status == "held":
            return _("Break free")
        return _("Squeeze") if self.target.held_by == self.actor.id else _("Grab")

    def action(self) -> Action:
        if self.actor.status == "held":
            return self._escaping()
        modifier, against = self._modifier.value(), self._defence_modifier.value()
        return Grapple(by=self.actor.id, on=self.target.id, modifier=modifier, defence_modifier=against)

    def _escaping(self) -> Action:
        if not self._holder:
            return LetGo(on=self.actor.id)
        modifier, against = self._modifier.value(), self._defence_modifier.value()
        return Grapple(
            by=self._holder.id, on=self.actor.id, escape=True, modifier=against, defence_modifier=modifier
        )
