"""The Wounds tab, where the master deals and heals points with no roll."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.body import CHARACTERISTICS, VITALS
from coema_desktop.rules.coema.overrides import Bleed, Drain, Heal, Sever, Wound
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab, side_by_side
from coema_desktop.ui.widgets import (
    ChoiceGroup,
    Combo,
    Option,
    Stepper,
    button,
    captioned,
    holder,
    set_tooltip,
)
from coema_desktop.words.coema.names import characteristic_name

PART = "part"


class WoundsTab(CoemaTab):
    title = N_("Wounds")
    takes_turn = has_actor = suits_field = False
    may_target_self = True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._way = ChoiceGroup(
            _("Damage or healing"), [Option("deal", _("Damage")), Option("heal", _("Healing"))]
        )
        self._way.set_value("deal")
        self._where = Combo(_("What is affected"))
        self._points = Stepper(_("Points"), 1, 999)
        self._sever = button(_("Sever the limb"), lambda: controller.do(self._severing()))
        self._bleeding = {"torso": Stepper(_("Torso")), "head": Stepper(_("Head"))}
        for stepper in self._bleeding.values():
            stepper.changed.connect(self._bleed)
        self._stanch = button(_("Stop the bleeding"), lambda: controller.do(Bleed(on=self.target.id)))
        rates: QWidget = holder(side_by_side(*self._bleeding.values()))
        bleeding = captioned(_("Bleeding, each round"), rates)
        self.lay_out(self._way, self._where, side_by_side(self._points), self._sever, bleeding, self._stanch)

    def reset(self) -> None:
        """The part stays picked, so that a limb just brought to 0 can be severed."""

    def refresh(self) -> None:
        target = self.target
        options = [Option(PART, _("The part picked"))] + [
            Option(c, characteristic_name(c), f"{target.undrained(c)}/{target.sheet.characteristics[c]}")
            for c in CHARACTERISTICS
        ]
        self._where.set_options(options, self._where.value() or PART)
        refusal = self.controller.refusal(self._severing())
        self._sever.setEnabled(not refusal and not self.fight.ended)
        set_tooltip(self._sever, refusal)
        for part in VITALS:
            self._bleeding[part].set_value(target.bleeding.get(part, 0))
        self._stanch.setVisible(bool(target.bleeding))

    def main_text(self) -> str:
        return _("Heal") if self._way.value() == "heal" else _("Deal the damage")

    def action(self) -> Action:
        on, points, heals = self.target.id, self._points.value(), self._way.value() == "heal"
        if self._where.value() != PART:
            return Drain(on=on, characteristic=self._where.value(), points=-points if heals else points)
        return (Heal if heals else Wound)(on=on, part=self.aim or "torso", points=points)

    def cycle(self, keys: str) -> None:
        if keys in "+-":
            self._points.set_value(self._points.value() + (1 if keys == "+" else -1))
        elif keys == "S":
            self._way.set_value(following(["deal", "heal"], self._way.value()))
        elif keys == "W":
            self._where.set_value(following([PART, *CHARACTERISTICS], self._where.value()))

    def perform(self, action: Action) -> None:
        self.controller.choose(target=self.target.id)  # or a death would move the silhouette to somebody else
        self.controller.do(action)

    def _severing(self) -> Sever:
        return Sever(on=self.target.id, part=self.aim or "torso")

    def _bleed(self) -> None:
        self.controller.do(
            Bleed(on=self.target.id, points={part: self._bleeding[part].value() for part in VITALS})
        )
