"""One open fight: the order, the stage and the log, and the keys that work them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QStackedWidget, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.candidates import recall_dice
from coema_desktop.play.encounter import Encounter
from coema_desktop.ui.fight import breakage_commands as breakage
from coema_desktop.ui.fight import master
from coema_desktop.ui.fight.adapter import adapter_for
from coema_desktop.ui.fight.choice_memory import ChoiceMemory
from coema_desktop.ui.fight.commands import FightCommands
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.dice_tray import DiceTray
from coema_desktop.ui.fight.foes_turns import FoesTurns
from coema_desktop.ui.fight.forecast.card import ForecastCard
from coema_desktop.ui.fight.log import Log
from coema_desktop.ui.fight.notes import NotesPanel
from coema_desktop.ui.fight.order_panel import OrderPanel
from coema_desktop.ui.fight.top_bar import LOG_WIDTH, ROSTER_WIDTH, TopBar
from coema_desktop.ui.kit.host import Command, Host, reporting
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import EmptyState, button, column, panel, row
from coema_desktop.words.speaker import Speaker

NARROWEST_SIDE, LAPTOP_WIDTH = 262, 1366


class Board(QWidget):
    def __init__(self, host: Host, encounter: Encounter) -> None:
        super().__init__()
        with reporting(self):
            recall_dice(encounter)
        self.controller = controller = FightController(host, encounter, self)
        self.adapter = adapter = adapter_for(controller)
        self.commands = commands = FightCommands(
            controller, adapter, self._stage_commands, self._view_commands, self._bar_commands
        )
        self.notes = NotesPanel(controller)
        self.notes.toggled.connect(self._changed)
        self._order = OrderPanel(adapter)
        self._stage = adapter.stage()
        self._stage.next_step = commands.next_step
        self._foes = FoesTurns(adapter, self._stage)
        self._bar = TopBar(
            controller, commands.advance, self._foes.command, self.notes.toggle, self._offer_more
        )
        self._log = Log(controller, commands.follow_ups, adapter)
        self._lay_out()
        self._tray = DiceTray()
        self._tray.setParent(self._middle)
        self._tray.hide()
        self._tray.answered.connect(self._foes.answer)
        self._tray.cancelled.connect(controller.cancel)
        self._tray.taken_back.connect(controller.take_back_face)
        self._commands_bound = False
        self._bind("Return", self._enter)
        self._bind("Enter", self._enter)
        self._bind("Escape", self._escape)
        for keys in ("L", "F", "C"):
            self._bind(keys, partial(self._log.follow_up_by_key, keys))
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._yield_keys)
        self._memory = ChoiceMemory(self._stage)
        controller.changed.connect(self._changed)
        controller.asked.connect(self._show_question)

    def _lay_out(self) -> None:
        add = button(
            _("Add combatants"), partial(master.add_combatants, self.controller), "primary", icon="plus"
        )
        text = _("Bring in the characters and their foes, then roll initiative.")
        self._middle = QStackedWidget()
        self._middle.addWidget(EmptyState("swords", _("Nobody is here yet"), text, add))
        self._middle.addWidget(self._stage)
        self._forecast = ForecastCard(self.controller.host)
        self._forecast.set_encounter(self.controller.encounter)
        forecast = row(self._forecast, margins=(0, 0, 12, 0))
        right = column((self.notes, 3), (self._log, 2), forecast, margins=(16, 8, 4, 16))
        self._sides = sides = panel(column(self._order), "panel", "right"), panel(right, "panel", "left")
        for side, width in zip(sides, (ROSTER_WIDTH, LOG_WIDTH), strict=True):
            side.setMinimumWidth(min(NARROWEST_SIDE, px(width)))  # with large text, the stage comes first
        column(
            self._bar,
            (row((sides[0], 99), (self._middle, 1), (sides[1], 99), spacing=0), 1),
            spacing=0,
            on=self,
        )

    def _enter(self) -> None:
        typing = self.focusWidget()
        self._focus_stage()  # leaving a field commits what was typed in it
        if isinstance(typing, QLineEdit) and self._bar.isAncestorOf(typing):
            return
        if self.controller.fight.combatants:
            self._stage.run_main()
        else:
            master.add_combatants(self.controller)

    def _escape(self) -> None:
        if self.notes.isAncestorOf(self.focusWidget()):
            self._focus_stage()
        elif self._order.roster.selected:
            self._order.roster.select(())
        else:
            self.controller.choose(actor="")

    def _focus_stage(self) -> None:
        (self._stage if self.controller.fight.combatants else self).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._changed()
        QTimer.singleShot(0, self, self._memory.resume)  # once the screen has taken its size and the focus

    def resizeEvent(self, event: QResizeEvent) -> None:
        for side, width in zip(self._sides, (ROSTER_WIDTH, LOG_WIDTH), strict=True):
            # Large text widens the sides only as far as the window is wider than a laptop's.
            share = round(width * self.width() / LAPTOP_WIDTH)
            side.setMaximumWidth(max(side.minimumWidth(), min(px(width), max(width, share))))
        self._place_tray()

    def _changed(self) -> None:
        controller = self.controller
        if not self.isVisible():
            return
        self._middle.setCurrentIndex(bool(controller.fight.combatants))
        if controller.fight.combatants:
            self._stage.refresh()
        if self._foes.playing:
            return
        self._bar.refresh(self._stage.main_text)
        for part in (self._order, self._log, self.notes):
            part.refresh()
        foreseeable = bool(controller.fight.system.styles) and not controller.fight.ended
        self._forecast.setVisible(controller.odds_shown and foreseeable and not self.notes.is_open)
        if not self._commands_bound:
            self._commands_bound = True
            for keys in {breakage.CHECK_KEYS, *(c.keys for c in self.commands.keyed() if c.keys)}:
                self._bind(keys, partial(self._run_keys, keys))
        self._take_focus()

    def _take_focus(self) -> None:
        """After anything is done, the next key is for the stage."""
        typing = self.focusWidget()
        naming = isinstance(typing, QLineEdit) and self._bar.isAncestorOf(typing) and typing.isModified()
        writing = self.notes.is_open and self.notes.isAncestorOf(typing)
        if (
            not (self.controller.question or naming or writing or self._stage.holds_keys())
            and not QApplication.activePopupWidget()
        ):
            self._focus_stage()

    def _show_question(self) -> None:
        ask, speaker = self.controller.question, Speaker(self.controller.fight)
        self._tray.setVisible(bool(ask))
        if ask:
            self._tray.ask(self.controller.name_of(ask.roller), speaker.purpose(ask.purpose), ask.sides)
            self._place_tray()
            self._tray.raise_()
            self._tray.setFocus()
        else:
            self._take_focus()

    def _place_tray(self) -> None:
        height = self._tray.sizeHint().height()
        self._tray.setGeometry(12, self._middle.height() - height - 12, self._middle.width() - 24, height)

    def _bind(self, keys: str, run: Callable[[], None]) -> None:
        QShortcut(QKeySequence(keys), self, run).setAutoRepeat(False)

    def _yield_keys(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Something laid over the board, such as the palette, needs Enter and Escape for itself."""
        ours = (
            new is None
            or new.window() is not self.window()
            or self.isAncestorOf(new)
            or new.isAncestorOf(self)
        )
        for shortcut in self.findChildren(QShortcut, options=Qt.FindChildOption.FindDirectChildrenOnly):
            shortcut.setEnabled(ours)

    def _run_keys(self, keys: str) -> None:
        for command in self.commands.keyed():
            if command.keys == keys and not command.refusal:
                command.run()

    def key_hints(self) -> list[tuple[str, str]]:
        return [*self.adapter.key_hints(), *self._stage.key_hints()]

    def _stage_commands(self) -> list[Command]:
        return [self._foes.command(), *self._order.commands(), *self._stage.commands()]

    def _view_commands(self) -> list[Command]:
        return [
            Command(
                _("Forecast"), self._forecast.open_dialog, "target", "P", self._forecast.forecast.obstacle
            ),
            *self._stage.view_commands(),
        ]

    def _bar_commands(self) -> list[Command]:
        return [
            Command(_("Master’s notes…"), self.notes.toggle, "note", "J"),
            Command(_("Players’ screen"), self._bar.tv.turn_on, "screen"),
            *(replace(command, group=_("TV")) for command in self._bar.tv.commands()),
        ]

    def _offer_more(self) -> None:
        pop_up(self._bar.more, self.commands.menu())
