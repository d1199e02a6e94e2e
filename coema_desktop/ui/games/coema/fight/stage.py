"""CoeMa's stage: a tab for each way to act, and the target's silhouette."""

from fractions import Fraction

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.initiative import double_action
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.odds.advice import best_blow
from coema_desktop.rules.coema.odds.parts import MEASURES, Aimed, PartOdds, heat_map
from coema_desktop.rules.coema.proposals.attacks import best_missile
from coema_desktop.rules.reach import within_reach
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.fight.tabbed_stage import TabbedStage
from coema_desktop.ui.games.coema.fight.check import CheckTab
from coema_desktop.ui.games.coema.fight.magic import MagicTab
from coema_desktop.ui.games.coema.fight.preview import ActionPreview, measure_options
from coema_desktop.ui.games.coema.fight.ranged import ShootTab, ThrowTab
from coema_desktop.ui.games.coema.fight.tab import CoemaTab
from coema_desktop.ui.games.coema.fight.unarmed import GrappleTab, PunchTab
from coema_desktop.ui.games.coema.fight.weapon import BEST, WeaponTab
from coema_desktop.ui.games.coema.fight.wounds import WoundsTab
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Segmented,
    button,
    column,
    divider,
    holder,
    row,
    scrolling,
)
from coema_desktop.ui.widgets.silhouette import BodyView, Legend, Silhouette
from coema_desktop.words.forecast.chances import percent

TABS: dict[str, type[CoemaTab]] = {
    "weapon": WeaponTab,
    "punch": PunchTab,
    "grapple": GrappleTab,
    "throw": ThrowTab,
    "shoot": ShootTab,
    "magic": MagicTab,
    "check": CheckTab,
    "wounds": WoundsTab,
}
TAB_OF_ACTION = {
    **dict.fromkeys(("melee", "rend"), "weapon"),
    **dict.fromkeys(("grapple", "let_go"), "grapple"),
    **dict.fromkeys(("cast", "ritual", "carry_on", "abandon_ritual"), "magic"),
    "punch": "punch",
    "shoot": "shoot",
}
HOTTEST = 0.7  # the chance at the top of the heat scale
FORM_WIDTH = 212


class CoemaStage(TabbedStage[CoemaTab]):
    kinds = TABS
    beside = N_("Body")

    def lay_out(self) -> None:
        self._place_in_round: tuple[object, ...] = ()
        self._acting: tuple[str, ...] = ()
        self._heat: dict[Part, PartOdds] = {}
        self.body = self._large = Silhouette("cards")
        self._small = Silhouette("brief")  # under the choices, while the field takes the large one's place
        self._small.setFixedWidth(px(FORM_WIDTH))
        self._small.hide()
        for body in (self._large, self._small):
            body.selected.connect(self._pick)
            body.hovered.connect(self._show_odds)
        self._preview = ActionPreview()
        self._measure = Segmented(_("Chance shown"), measure_options())
        self._measure.set_value("wound")
        self._measure.chosen.connect(self.choice_changed)
        self._best = button(
            f"{BEST} {_('Best blow')}", self._take_best_blow, "link", tip=f"{_('Best blow')} (B)"
        )
        self._legend = Legend()
        form = holder(column(self.form, 4, divider(), self._preview, (self._preview.plot, 1), spacing=4))
        form.setFixedWidth(px(FORM_WIDTH))
        self._form, self._choices = form, scrolling(column(form))
        choices = self._choices
        choices.setFixedWidth(px(FORM_WIDTH) + 12)
        self.main.setFixedWidth(px(FORM_WIDTH))
        self.reason.setFixedWidth(px(FORM_WIDTH))
        foot = holder(row(self._measure, STRETCH, self._best, self._legend))
        foot.setFixedHeight(px(34))
        foot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._beside = holder(column((self._large, 1), foot))
        heading = row((self.pairing, 1), self.field.switch)
        sides = row(
            column(
                (choices, 99), (self._small, 1), self.reason, self.instead, row(self.main, STRETCH), spacing=6
            ),
            (self._beside, 1),
            (self.field, 1),
        )
        column(heading, self.bar, 10, (sides, 1), spacing=0, margins=(24, 10, 20, 16), on=self)
        self.setFocusProxy(self.body)

    def likely_tab(self) -> str:
        if action := self.controller.proposal.action:
            return TAB_OF_ACTION[action.do]
        actor, target = self.controller.actor, self.controller.target
        if not within_reach(actor, target) and best_missile(self.controller.fight, actor):
            return "shoot"  # Enter advances, but the long shot is there to be seen and taken
        return "punch" if WeaponTab.unavailable(actor) else "weapon"

    def is_new_turn(self) -> bool:
        fight, actor = self.controller.fight, self.controller.actor
        place, acting = (fight.round, fight.acted), (actor.id, actor.status)
        moved_on, other_actor = place != self._place_in_round, acting != self._acting
        self._place_in_round, self._acting = place, acting
        # Dealing wounds by hand goes on until the master is done, whoever that puts out of the fight.
        return moved_on or (other_actor and self.bar.value() != "wounds")

    def choice_keys(self) -> dict[str, str]:
        return {"W": _("Next weapon"), "S": _("Next strike"), "D": _("Next defence")}

    def commands(self) -> list[Command]:
        hidden = "" if self.controller.odds_shown else _("The odds are hidden")
        return [
            *super().commands(),
            Command(_("Best blow"), self._take_best_blow, "target", "B", hidden),
            Command(_("Show another chance"), self._cycle_measure, "target", "H", hidden),
        ]

    def _pick(self, part: Part) -> None:
        self.tab.pick(part)
        self.choice_changed()

    def _cycle_measure(self) -> None:
        self._measure.set_value(following(list(MEASURES), self._measure.value()))
        self.choice_changed()

    def _take_best_blow(self) -> None:
        tab, attack = self.tab, self._attack()
        if attack:
            best = best_blow(self.controller.fight, attack)
            if isinstance(tab, WeaponTab) and isinstance(best, Melee):
                tab.adopt(best)
            tab.aim = None if best.aim == "random" else best.aim
            self.choice_changed()
            self.setFocus()

    def _attack(self) -> Aimed | None:
        """The chosen action, if it is an aimed attack that can be made."""
        action = self.tab.action()
        return action if isinstance(action, Aimed) and not action.refusal(self.controller.fight) else None

    def chance_of(self, action: Action) -> Fraction | None:
        if isinstance(action, Aimed) and action.aim != "random":
            return heat_map(self.controller.fight, action)[action.aim].chance(self._measure.value())
        return super().chance_of(action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The digits aim also while the field has the focus."""
        if event.text().isdigit() and self.body.isVisible() and not self.body.hasFocus():
            self.body.keyPressEvent(event)
        else:
            event.ignore()

    def _choose_body(self, tab: CoemaTab) -> None:
        on_field, had_focus = not self.field.isHidden(), self.hasFocus()
        self.body = self._small if on_field else self._large
        self._beside.setVisible(not on_field)
        self._small.setVisible(on_field and tab.aims)
        proxy = self.body if tab.aims or not on_field else None
        if proxy is not self.focusProxy():
            self.setFocusProxy(proxy)  # type: ignore[arg-type]  # Qt takes None
            if had_focus:
                self.setFocus()

    def show_preview(self, tab: CoemaTab) -> None:
        controller = self.controller
        self._choose_body(tab)
        self._form.setVisible(not controller.fight.ended)
        attack = self._attack()
        self._heat = (
            heat_map(controller.fight, attack)
            if attack and controller.odds_shown and not controller.fight.ended
            else {}
        )
        self.body.set_body(tab.body(self._heated(body_view(tab.subject(), aiming=bool(attack)))))
        self.body.set_selection(tab.aim if tab.aims and not controller.fight.ended else None)
        self._measure.setVisible(bool(self._heat))
        self._best.setVisible(bool(self._heat))
        self._legend.setVisible(not self._heat or self.body.width() > px(700))
        self._show_odds(None)
        # The small silhouette gets whatever the choices do not need.
        self._choices.setMaximumHeight(
            self.maximumHeight() if self._small.isHidden() else self._form_height()
        )

    def _form_height(self) -> int:
        return max(self._form.heightForWidth(px(FORM_WIDTH)), self._form.minimumSizeHint().height())

    def _heated(self, view: BodyView) -> BodyView:
        chances = {part: odds.chance(self._measure.value()) for part, odds in self._heat.items()}
        for part in PARTS if chances else ():
            view = view.but(part, heat=min(1, chances[part] / HOTTEST), headline=percent(chances[part]))
        return view

    def _show_odds(self, hovered: Part | None) -> None:
        controller = self.controller
        action = None if controller.fight.ended else self.tab.action()
        self._preview.show_action(
            controller.fight, action, controller.odds_shown, self._heat, self._measure.value(), hovered
        )

    def remark(self) -> tuple[str, str]:
        controller, actor, target = self.controller, self.controller.actor, self.controller.target
        double = double_action(controller.fight, actor, target)
        if double == "none" or not self.tab.shows_doubles or not self.tab.takes_turn or target is actor:
            return super().remark()
        if actor.first_blow:
            return _("Attack 2 of 2"), "×2"
        text = (
            _("Attack 1 of 2 · {own} against {other}")
            if double == "twice"
            else _("May split · {own} against {other}")
        )
        return text.format(own=actor.initiative, other=target.initiative), "×2"
