"""A tab for each way to act, beside the target and the odds."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget

from coema_desktop.i18n import _
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import Stage, identical, show_only
from coema_desktop.ui.games.freeform.fight.preview import Chips, TargetPreview
from coema_desktop.ui.games.freeform.fight.tab import Tab
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, ElidedLabel, Option, Tabs, column, row, scrolling

OUTLOOK_WIDTH, MAIN_WIDTH = 250, 212
_NOT_TYPING = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier


class FreeformStage(Stage):
    kinds: ClassVar[dict[str, type[Tab]]]

    def __init__(self, controller: FightController, tags: Callable[[Any], list[Tag]]) -> None:
        self._tags = tags
        super().__init__(controller)

    def likely_tab(self) -> str:
        return "attack"

    def progress(self) -> list[Tag]:
        """How far the turn has got."""
        return []

    def choice_keys(self) -> dict[str, str]:
        """What each letter steps through."""
        return {}

    def lay_out(self) -> None:
        self._tabs: dict[str, Tab] = {}
        self._turn: tuple[object, ...] = ()
        self._bar = Tabs(_("Way to act"))
        self._bar.chosen.connect(self._open)
        self._top, self._heading = QStackedWidget(), ElidedLabel("", "title")
        self._top.addWidget(self.pairing)
        self._top.addWidget(self._heading)
        self._top.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._progress, self._forecast = Chips(), TargetPreview()
        self._form, self._footer = column(spacing=0), row(spacing=0)
        self._forecast.setFixedWidth(px(OUTLOOK_WIDTH))
        self.main.setMinimumWidth(px(MAIN_WIDTH))
        choices = scrolling(column(self._form, STRETCH, margins=(0, 0, 12, 0)))
        choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        sides = row((column(self._progress, (choices, 1), spacing=10), 1), self._forecast, spacing=8)
        foot = column(self.reason, row(self.main, (self._footer, 1), spacing=16), spacing=6)
        column(self._top, self._bar, 10, (sides, 1), 6, foot, spacing=0, margins=(24, 10, 20, 16), on=self)

    def tab_called(self, id: str) -> Tab:
        if id not in self._tabs:
            tab = self._tabs[id] = self.kinds[id](self.controller)
            tab.changed.connect(self.choice_changed)
            self._form.addWidget(tab)
            self._footer.addWidget(tab.footer)
        return self._tabs[id]

    @property
    def tab(self) -> Tab:
        return self.tab_called(self._bar.value())

    def show_turn(self) -> None:
        controller, id = self.controller, self._bar.value()
        offered = [id for id, kind in self.kinds.items() if kind.offered(controller)]
        turn = (controller.fight, controller.actor, controller.actor_is_chosen)
        if not identical(turn, self._turn) or id not in offered:
            self._turn, controller.may_target_self = turn, False
            id = self.likely_tab()
        self._bar.set_options([Option(each, _(self.kinds[each].title)) for each in offered], id)
        tab = self.tab
        controller.may_target_self = tab.may_target_self
        if self.has_moved_on(tab):
            tab.reset()
        show_only(tab, self._tabs.values())
        show_only(tab.footer, (each.footer for each in self._tabs.values()))
        self.setFocusProxy(tab.typed_into)  # type: ignore[arg-type]  # Qt takes None
        self._progress.show_tags(self.progress())
        self.show_choices()

    def main_command(self) -> Command:
        return self.tab.command()

    def takes_turn(self) -> bool:
        return self.tab.takes_turn

    def commands(self) -> list[Command]:
        offered = [id for id, kind in self.kinds.items() if kind.offered(self.controller)]
        kinds = sorted(self.kinds.items(), key=lambda entry: entry[0] not in offered)  # numbered as shown
        keys = self.choice_keys() | {"+": _("Raise the modifier"), "-": _("Lower the modifier")}
        return [
            *(
                Command(
                    _(kind.title),
                    partial(self._open, id),
                    "swords",
                    f"Alt+{n}",
                    _("Not now") * (id not in offered),
                )
                for n, (id, kind) in enumerate(kinds, 1)
            ),
            *(Command(text, partial(self._press, key), keys=key) for key, text in keys.items()),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit starts the tab's first number."""
        number = (
            self.tab.first_number if event.text().isdigit() and not event.modifiers() & _NOT_TYPING else None
        )
        if number and not number.hasFocus():
            number.setFocus()
            number.selectAll()
            QApplication.sendEvent(number, event)
        else:
            event.ignore()

    def _press(self, keys: str) -> None:
        self.tab.press(keys)

    def _open(self, id: str) -> None:
        self._bar.set_value(id)
        self.controller.choose()

    def show_choices(self) -> None:
        controller, tab = self.controller, self.tab
        tab.refresh()
        self.pairing.show_roles(tab.has_actor, tab.has_target)
        self._heading.setText(tab.heading())
        self._top.setCurrentWidget(self.pairing if tab.has_actor or tab.has_target else self._heading)
        out_of_turn = controller.actor_is_chosen and controller.fight.current and tab.takes_turn
        remark = _("Out of turn · Esc goes back") if out_of_turn else ""
        self.pairing.say(_("The fight is over") if controller.fight.ended else remark)
        self._forecast.setVisible(tab.has_outlook)
        if tab.has_outlook:
            subject, action = tab.subject(), None if controller.fight.ended else tab.action()
            usable = action if action and not tab.refusal(action) else None
            working = tab.working(tab.plan(usable)) if usable else None
            self._forecast.show_subject(subject, self._tags(subject))
            self._forecast.show_roll(
                controller.fight, usable if controller.odds_shown else None, working, subject.hp
            )
