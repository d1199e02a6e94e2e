"""A stage with a tab for each way to act. Each turn starts from the rules’ proposal."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar, cast

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.proposals import closing_in
from coema_desktop.rules.reach import within_reach
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.fight.control_values import enter_values, values_of
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.field.aiming import Aim, retargeted
from coema_desktop.ui.fight.field.slot import FieldSlot
from coema_desktop.ui.fight.stage import Stage
from coema_desktop.ui.fight.tab import Tab
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import Option, Tabs, button, column
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.numbers import number

T = TypeVar("T", bound=Tab)


def show_only(shown: QWidget | None, among: Iterable[QWidget]) -> None:
    """`shown` has to be ready: hiding a half-typed field commits it, and that redraws the stage."""
    for each in sorted(among, key=lambda each: each is shown):
        each.setVisible(each is shown)


def _moment(controller: FightController, *chosen: object) -> tuple[object, ...]:
    """Two are equal only for the very same fight, which is held so that no other can take its id."""
    return id(controller.moment), controller.moment, *chosen


class TabbedStage(Stage, Generic[T]):
    """A subclass has `kinds`, and its `lay_out` places `bar`, `form`, `instead`, `field`, `field.switch`."""

    kinds: ClassVar[Mapping[str, type[Tab]]]  # by id, in the order of the bar
    beside: ClassVar[str] = N_("Odds")  # what stands beside the tab when the field does not

    def __init__(self, controller: FightController) -> None:
        self.bar = Tabs(_("Way to act"))
        self.form = column(spacing=0)  # holds the tabs
        self.tabs: dict[str, T] = {}  # each is made when first wanted
        self._turn: tuple[object, ...] = ()
        self._last_reset: tuple[object, ...] = ()
        self._overruled = False  # the master has made a choice of their own in this turn
        self.instead = button("", self._run_instead, "link", tip="Shift+Enter")  # under a proposed move
        self.field = FieldSlot(controller, _(self.beside), self._chance_against)
        super().__init__(controller)
        self.field.attach(self)
        self.field.aimed.connect(lambda centre: self.tab.aim_at(centre))
        self.instead.hide()
        self.bar.chosen.connect(self._open)

    def likely_tab(self) -> str:
        """The id of the tab that holds the proposal."""
        return next(iter(self.kinds))

    def is_new_turn(self) -> bool:
        """Whether the stage should go back to the likely tab. Asked once at each redraw."""
        controller = self.controller
        before, self._turn = self._turn, _moment(controller, controller.actor.id, controller.actor_is_chosen)
        return before != self._turn

    def choice_keys(self) -> dict[str, str]:
        """The letters that go to the open tab's `press`, each with its name in the list of keys."""
        return {}

    def remark(self) -> tuple[str, str]:
        """The text and the chip beside the names, while the fight lasts."""
        out_of_turn = self.controller.actor_is_chosen and self.controller.fight.current
        return _("Out of turn · Esc goes back") if out_of_turn else "", ""

    def tab_added(self, tab: T) -> None:
        """Called once for each tab, after it is put in `form`."""

    def tab_shown(self, tab: T) -> None:
        """Called at each redraw of the turn, before `show_preview`."""

    def show_preview(self, tab: T) -> None:
        """Redraws what stands beside the tab, after any of its choices has changed."""

    def chance_of(self, action: Action) -> Fraction | None:
        """What the field writes on the line to a target."""
        odds = odds_of(self.controller.fight, action)
        return odds.success if odds.damage else None

    @property
    def tab(self) -> T:
        return self.tab_called(self.bar.value())

    def tab_called(self, id: str) -> T:
        if id not in self.tabs:
            tab = self.tabs[id] = cast(T, self.kinds[id](self.controller))
            tab.changed.connect(self.choice_changed)
            self.form.addWidget(tab)
            self.tab_added(tab)
        return self.tabs[id]

    def show_turn(self) -> None:
        controller, id, options = self.controller, self.bar.value(), self._options()
        if self.is_new_turn() or id not in (option.value for option in options if not option.refusal):
            self._overruled = controller.may_target_self = False
        if not self._overruled:
            id = self.likely_tab()
        self.bar.set_options(options, id)
        tab = self.tab
        controller.may_target_self = tab.may_target_self or controller.fight.ended
        moment = _moment(controller, tab, controller.actor.id, controller.target.id)
        if moment != self._last_reset:
            self._last_reset = moment
            tab.reset()
        show_only(None if controller.fight.ended else tab, self.tabs.values())
        self.tab_shown(tab)
        self.show_choices()

    def show_choices(self) -> None:
        tab = self.tab
        tab.refresh()
        ended = self.controller.fight.ended
        self.pairing.show_roles(tab.has_actor and not (ended and tab.has_target), tab.has_target)
        self.bar.setEnabled(not ended)
        if self.field.settle(tab.suits_field):
            self.field.refresh(self._aim())
        self.show_preview(tab)
        if ended:
            self.pairing.say(_("The fight is over"))
        else:
            self.pairing.say(*self.remark())

    def choice_changed(self) -> None:
        self._overruled = True
        super().choice_changed()

    def start_over(self) -> None:
        self._overruled, self._last_reset = False, ()
        self.controller.may_target_self = False
        super().start_over()

    def choices(self) -> dict[str, Any]:
        beside: dict[str, Any] = {"field_put_away": True} if self.field.put_away else {}
        if not self._overruled:
            return beside
        return beside | {"tab": self.bar.value(), "values": values_of(self.tab), "aiming": self.tab.aiming()}

    def restore(self, choices: dict[str, Any]) -> None:
        self.field.put_away = "field_put_away" in choices
        match choices:
            case {"tab": str(id), "values": dict(values), "aiming": aiming} if (
                id in self.kinds and self.controller.fight.combatants
            ):
                target = self.controller.picked[1]
                self.refresh()
                self._open(id)
                for _pass in range(2):  # a spell may pick a target, and a circle lists whom it takes
                    self.controller.choose(target=target or None)
                    self.refresh()
                    enter_values(self.tab, values)
                    self.tab.restore_aiming(aiming)

    def main_command(self) -> Command:
        return self._move() or self.tab.command()

    def show_main(self) -> None:
        super().show_main()
        instead = self._instead()
        self.instead.setVisible(not instead.refusal)
        self.instead.set_text(instead.text)

    def _move(self) -> Command | None:
        """The proposal, where it is no tab's action: an advance, a flight or a pass."""
        controller, tab = self.controller, self.tab
        fight, actor, target = controller.fight, controller.actor, controller.target
        if not tab.takes_turn or fight.ended or not actor.able:
            return None
        if not self._overruled:
            move = controller.proposal
        elif tab.hand_to_hand and not within_reach(actor, target):
            move = closing_in(fight, actor, target)
        else:
            return None
        if move.kind in ("act", "none") or (move.kind == "pass" and actor is not fight.current):
            return None
        advance = _("Advance {metres} m").format(metres=number(round(move.metres, 1)))
        text = {"advance": advance, "flee": _("Flee"), "pass": _("Next turn")}[move.kind]
        return Command(text, partial(controller.do_all, move.steps))

    def _instead(self) -> Command:
        """The open tab's own action, while Enter would move."""
        offer = Command(_("Act without moving"), lambda: None, keys="Shift+Return", refusal=_("Not now"))
        move = self._move() if self.tabs and self.controller.fight.combatants else None
        if move and move.text == self._command().text and move.text != (own := self.tab.command()).text:
            return replace(offer, run=own.run, refusal=own.refusal)
        return offer

    def _run_instead(self) -> None:
        self._instead().run()

    def takes_turn(self) -> bool:
        return self.tab.takes_turn

    def commands(self) -> list[Command]:
        shown = self._options()
        hidden = [
            Option(id, _(kind.title), refusal=_("Not now"))
            for id, kind in self.kinds.items()
            if not kind.offered(self.controller)
        ]
        keys = self.choice_keys() | {"+": _("Raise the modifier"), "-": _("Lower the modifier")}
        return [
            *(
                Command(each.text, partial(self._open, each.value), "swords", f"Alt+{n}", each.refusal)
                for n, each in enumerate(shown + hidden, 1)
            ),
            *(Command(text, partial(self._press, key), keys=key) for key, text in keys.items()),
            self._instead(),
            *self.field.commands(),
        ]

    def view_commands(self) -> list[Command]:
        return [self.field.entry()]

    def key_hints(self) -> list[tuple[str, str]]:
        return self.field.key_hints()

    def holds_keys(self) -> bool:
        return self.field.holds_keys

    def _aim(self) -> Aim:
        controller, tab = self.controller, self.tab
        if controller.fight.ended:
            return Aim()
        actor = controller.actor.id if tab.has_actor else ""
        return Aim(actor, controller.target.id if tab.has_target else "", tab.circle())

    def _chance_against(self, id: str) -> str:
        """Of the chosen action, were it made on that one."""
        controller, action = self.controller, self.tab.action()
        if not (action and controller.odds_shown and isinstance(vars(action).get("on"), str)):
            return ""
        if id != controller.target.id:
            action = retargeted(action, id)
        try:
            chance = None if action.refusal(controller.fight) else self.chance_of(action)
        except Forbidden:  # too many ways for the dice to fall
            return ""
        return "" if chance is None else percent(chance)

    def _options(self) -> list[Option]:
        actor = self.controller.actor
        return [
            Option(id, _(kind.title), refusal=kind.unavailable(actor) if actor else "")
            for id, kind in self.kinds.items()
            if kind.offered(self.controller)
        ]

    def _open(self, id: str) -> None:
        self.bar.set_value(id)
        self._overruled = True
        self.controller.choose()

    def _press(self, keys: str) -> None:
        self.tab.press(keys)
