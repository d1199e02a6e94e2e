"""A tab for each way to act, beside the target and the odds."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QStackedWidget

from coema_desktop.i18n import _
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.tabbed_stage import TabbedStage, show_only
from coema_desktop.ui.games.freeform.fight.preview import Chips, TargetPreview
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, ElidedLabel, column, holder, row, scrolling

PREVIEW_WIDTH, MAIN_WIDTH = 250, 212
CHOICES_WIDTH = 340  # beside the field
_NOT_TYPING = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier


class FreeformStage(TabbedStage[FreeformTab]):
    def __init__(self, controller: FightController, tags: Callable[[Any], list[Tag]]) -> None:
        self._tags = tags
        super().__init__(controller)

    def likely_tab(self) -> str:
        return "attack"

    def progress(self) -> list[Tag]:
        """How far the turn has got."""
        return []

    def lay_out(self) -> None:
        self._top, self._heading = QStackedWidget(), ElidedLabel("", "title")
        self._top.addWidget(self.pairing)
        self._top.addWidget(self._heading)
        self._top.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._progress, self._preview = Chips(), TargetPreview()
        self._footer = row(spacing=0)
        self._footer.addStretch(0)  # or, with no footer shown, the main button would fill the line
        self._preview.setFixedWidth(px(PREVIEW_WIDTH))
        self.main.setMinimumWidth(px(MAIN_WIDTH))
        choices = scrolling(column(self.form, STRETCH, margins=(0, 0, 12, 0)))
        choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._choices = holder(column(self._progress, (choices, 1), spacing=10))
        sides = row((self._choices, 1), self._preview, (self.field, 1), spacing=8)
        top = row((self._top, 1), self.field.switch)
        foot = column(self.reason, row(self.main, self.instead, (self._footer, 1), spacing=16), spacing=6)
        column(top, self.bar, 10, (sides, 1), 6, foot, spacing=0, margins=(24, 10, 20, 16), on=self)

    def tab_added(self, tab: FreeformTab) -> None:
        self._footer.addWidget(tab.footer, 1)

    def tab_shown(self, tab: FreeformTab) -> None:
        ended = self.controller.fight.ended
        show_only(None if ended else tab.footer, (each.footer for each in self.tabs.values()))
        self.setFocusProxy(tab.typed_into)  # type: ignore[arg-type]  # Qt takes None
        self._progress.show_tags([] if ended else self.progress())

    def remark(self) -> tuple[str, str]:
        return super().remark() if self.tab.takes_turn else ("", "")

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

    def show_preview(self, tab: FreeformTab) -> None:
        controller = self.controller
        self._heading.setText(_("The fight is over") if controller.fight.ended else tab.heading())
        self._top.setCurrentWidget(self.pairing if tab.has_actor or tab.has_target else self._heading)
        on_field = not self.field.isHidden()
        self._choices.setVisible(tab.suits_field or not on_field)
        self._choices.setMaximumWidth(px(CHOICES_WIDTH) if on_field else self.maximumWidth())
        self._preview.setVisible(tab.has_preview and not on_field)
        if tab.has_preview and not on_field:
            subject, action = tab.subject(), None if controller.fight.ended else tab.action()
            usable = action if action and not tab.refusal(action) else None
            working = tab.working(tab.plan(usable)) if usable else None
            self._preview.show_subject(subject, self._tags(subject))
            self._preview.show_roll(
                controller.fight, usable if controller.odds_shown else None, working, subject.hp
            )
