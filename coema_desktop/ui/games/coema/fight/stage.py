"""CoeMa's stage: a tab for each way to act, and the target's silhouette."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import double_action
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.odds.advice import best_blow
from coema_desktop.rules.coema.odds.parts import MEASURES, Aimed, PartOdds, heat_map
from coema_desktop.ui.fight.stage import Stage, following, show_only
from coema_desktop.ui.games.coema.body import body_view
from coema_desktop.ui.games.coema.fight.check import CheckPanel
from coema_desktop.ui.games.coema.fight.panel import Panel
from coema_desktop.ui.games.coema.fight.preview import ActionPreview, measure_name
from coema_desktop.ui.games.coema.fight.ranged import ShootPanel, ThrowPanel
from coema_desktop.ui.games.coema.fight.unarmed import GrapplePanel, PunchPanel
from coema_desktop.ui.games.coema.fight.weapon import BEST, WeaponPanel
from coema_desktop.ui.games.coema.fight.wounds import WoundsPanel
from coema_desktop.ui.games.coema.magic.panel import MagicPanel
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Option,
    Segmented,
    Tabs,
    button,
    column,
    divider,
    holder,
    row,
    scrolling,
)
from coema_desktop.ui.widgets.silhouette import BodyView, Legend, Silhouette
from coema_desktop.words.forecast.chances import percent

PANELS: dict[str, type[Panel]] = {
    "weapon": WeaponPanel,
    "punch": PunchPanel,
    "grapple": GrapplePanel,
    "throw": ThrowPanel,
    "shoot": ShootPanel,
    "magic": MagicPanel,
    "check": CheckPanel,
    "wounds": WoundsPanel,
}
FORM_WIDTH = 212


def likely_tab(actor: Figure, target: Figure, habit: str) -> str:
    held = actor.weapon_in_hand
    if actor.status == "held" or target.held_by == actor.id:
        return "grapple"
    if actor.ritual:
        return "magic"
    habits = ("punch", "magic") if actor.sheet.spells else ("punch",)
    wishes = ["shoot"] if held and not held.is_melee else [habit] if habit in habits else []
    wishes += ["grapple"] if actor.sheet.outline == "serpent" else []
    archer = actor.in_hand is None and actor.carried and not actor.carried[0].is_melee
    wishes += ["shoot"] if archer and actor.can_wield(actor.carried[0]) and habit != "weapon" else []
    wishes += ["weapon"] if held or actor.sheet.beast else []
    return next((tab for tab in wishes if not PANELS[tab].unavailable(actor)), "punch")


class CoemaStage(Stage):
    def lay_out(self) -> None:
        self._panels: dict[str, Panel] = {}
        self._habits: dict[str, str] = {}  # each figure's last tab
        self._turn: object = None
        self._heat: dict[Part, PartOdds] = {}
        self._tabs = Tabs(_("Way to act"))
        self._tabs.chosen.connect(self._open_tab)
        self.body = Silhouette("cards")
        self.body.selected.connect(self._pick)
        self.body.hovered.connect(self._show_outlook)
        self._forecast = ActionPreview()
        self._measure = Segmented(_("Chance shown"), [Option(each, measure_name(each)) for each in MEASURES])
        self._measure.set_value("wound")
        self._measure.chosen.connect(self.choice_changed)
        self._best = button(
            f"{BEST} {_('Best blow')}", self._take_best_blow, "link", tip=f"{_('Best blow')} (B)"
        )
        self._legend = Legend()
        self._form = column(spacing=0)
        form = holder(column(self._form, 4, divider(), self._forecast, (self._forecast.plot, 1), spacing=4))
        form.setFixedWidth(px(FORM_WIDTH))
        choices = scrolling(column(form))
        choices.setFixedWidth(px(FORM_WIDTH) + 12)
        self.main.setFixedWidth(px(FORM_WIDTH))
        self.reason.setFixedWidth(px(FORM_WIDTH))
        foot = holder(row(self._measure, STRETCH, self._best, self._legend))
        foot.setFixedHeight(px(34))
        foot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sides = row(
            column((choices, 1), self.reason, row(self.main, STRETCH), spacing=6),
            (column((self.body, 1), foot), 1),
        )
        column(self.pairing, self._tabs, 10, (sides, 1), spacing=0, margins=(24, 10, 20, 16), on=self)
        self.setFocusProxy(self.body)

    @property
    def panel(self) -> Panel:
        tab = self._tabs.value()
        if tab not in self._panels:
            self._panels[tab] = PANELS[tab](self.controller)
            self._panels[tab].changed.connect(self.choice_changed)
            self._form.addWidget(self._panels[tab])
        return self._panels[tab]

    def show_turn(self) -> None:
        controller, tab = self.controller, self._tabs.value()
        actor: Figure = controller.actor
        refusals = {id: kind.unavailable(actor) for id, kind in PANELS.items()}
        turn = (actor.id, actor.status, controller.fight.round, controller.fight.acted)
        if turn != self._turn or refusals[tab]:
            # Dealing wounds by hand goes on until the master is done, whoever that puts out of the fight.
            if tab != "wounds" or (isinstance(self._turn, tuple) and turn[2:] != self._turn[2:]):
                controller.may_target_self = False
                tab = likely_tab(actor, controller.target, self._habits.get(actor.id, ""))
            self._turn = turn
        self._tabs.set_options(
            [Option(id, _(kind.title), refusal=refusals[id]) for id, kind in PANELS.items()], tab
        )
        panel = self.panel
        controller.may_target_self = panel.may_target_self
        if self.has_moved_on(panel):
            panel.reset()
        show_only(panel, self._panels.values())
        self.pairing.show_roles(panel.has_actor, panel.has_target)
        self.show_choices()

    def main_command(self) -> Command:
        return self.panel.command()

    def takes_turn(self) -> bool:
        return self.panel.takes_turn

    def run_main(self) -> None:
        self._habits[self.controller.actor.id] = self._tabs.value()
        super().run_main()

    def commands(self) -> list[Command]:
        actor = self.controller.actor
        tabs = [
            Command(
                _(kind.title),
                partial(self._open_tab, id),
                "swords",
                f"Alt+{n}",
                actor and kind.unavailable(actor),
            )
            for n, (id, kind) in enumerate(PANELS.items(), 1)
        ]
        cycles = {
            "W": _("Next weapon"),
            "S": _("Next strike"),
            "D": _("Next defence"),
            "+": _("Raise the modifier"),
            "-": _("Lower the modifier"),
        }
        hidden = "" if self.controller.odds_shown else _("The odds are hidden")
        return [
            *tabs,
            *(Command(text, partial(self._cycle, keys), keys=keys) for keys, text in cycles.items()),
            Command(_("Best blow"), self._take_best_blow, "target", "B", hidden),
            Command(_("Show another chance"), self._cycle_measure, "target", "H", hidden),
        ]

    def _open_tab(self, tab: str) -> None:
        self._tabs.set_value(tab)
        self.controller.choose()

    def _pick(self, part: Part) -> None:
        self.panel.pick(part)
        self.choice_changed()

    def _cycle(self, keys: str) -> None:
        self.panel.cycle(keys)
        self.choice_changed()

    def _cycle_measure(self) -> None:
        self._measure.set_value(following(list(MEASURES), self._measure.value()))
        self.choice_changed()

    def _take_best_blow(self) -> None:
        panel, attack = self.panel, self._attack()
        if attack:
            best = best_blow(self.controller.fight, attack)
            if isinstance(panel, WeaponPanel) and isinstance(best, Melee):
                panel.adopt(best)
            panel.aim = None if best.aim == "random" else best.aim
            self.choice_changed()
            self.setFocus()

    def _attack(self) -> Aimed | None:
        """The chosen action, if it is an aimed attack that can be made."""
        action = self.panel.action()
        return action if isinstance(action, Aimed) and not action.refusal(self.controller.fight) else None

    def show_choices(self) -> None:
        controller, panel = self.controller, self.panel
        panel.refresh()
        attack = self._attack()
        self._heat = (
            heat_map(controller.fight, attack)
            if attack and controller.odds_shown and not controller.fight.ended
            else {}
        )
        self.body.set_body(panel.body(self._heated(body_view(panel.shown_figure(), aiming=bool(attack)))))
        self.body.set_selection(panel.aim if panel.aims else None)
        self._measure.setVisible(bool(self._heat))
        self._best.setVisible(bool(self._heat))
        self._legend.setVisible(not self._heat or self.body.width() > px(700))
        self._show_outlook(None)
        self.pairing.say(*self._remark())

    def _heated(self, view: BodyView) -> BodyView:
        chances = {part: odds.chance(self._measure.value()) for part, odds in self._heat.items()}
        highest = max(chances.values(), default=0) or 1
        for part in PARTS if chances else ():
            view = view.but(part, heat=float(chances[part] / highest), headline=percent(chances[part]))
        return view

    def _show_outlook(self, hovered: Part | None) -> None:
        controller, forecast = self.controller, self._forecast
        action = None if controller.fight.ended else self.panel.action()
        forecast.show_action(
            controller.fight, action, controller.odds_shown, self._heat, self._measure.value(), hovered
        )

    def _remark(self) -> tuple[str, str]:
        controller, actor, target = self.controller, self.controller.actor, self.controller.target
        if controller.fight.ended:
            return _("The fight is over"), ""
        double = double_action(controller.fight, actor, target)
        if double == "none" or not self.panel.shows_doubles or not self.panel.takes_turn or target is actor:
            return _("Out of turn · Esc goes back") * (
                controller.actor_is_chosen and bool(controller.fight.current)
            ), ""
        if actor.first_blow:
            return _("Attack 2 of 2"), "×2"
        text = (
            _("Attack 1 of 2 · {own} against {other}")
            if double == "twice"
            else _("May split · {own} against {other}")
        )
        return text.format(own=actor.initiative, other=target.initiative), "×2"
