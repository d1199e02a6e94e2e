"""The log, newest first, under what can still be done about the last action."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import pairwise
from typing import cast

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractSlider, QBoxLayout, QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.master import End
from coema_desktop.rules.placing import PlaceFigure
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.rows import RowList
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.theme import colour, notices, px
from coema_desktop.ui.widgets import STRETCH, Button, button, column, label, panel, row, set_tooltip
from coema_desktop.ui.widgets.painting import draw_box
from coema_desktop.words.corrections import is_cancelled
from coema_desktop.words.log import cards_of

PAGE = 24
GAP = 8
TALLEST_PICTURE = 1000  # of a taller card, only what is in view is drawn
SCROLL_BAR = 12
LINKS_HEIGHT, LINK_GAP = 24, 12


@dataclass(frozen=True)
class CardRow:
    drawing: CardDrawing
    played: Played = field(compare=False)
    latest: bool = False

    def height(self) -> int:
        return self.drawing.height + GAP

    def text(self) -> str:
        return "\n".join(self.drawing.card.lines())

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.drawing.height > TALLEST_PICTURE:
            self.drawing.paint(painter, area.topLeft(), self.latest)
        else:
            painter.drawPixmap(area.topLeft(), _picture(self, painter.device().devicePixelRatioF()))


@lru_cache(PAGE)
def _picture(row: CardRow, ratio: float) -> QPixmap:
    """Each action pushes every card down, so they are drawn once and then only moved."""
    picture = QPixmap(round(row.drawing.width * ratio), round(row.drawing.height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour("panel"))
    with QPainter(picture) as painter:
        row.drawing.paint(painter, QPointF(), row.latest)
    return picture


def _repeats_a_move(move: Played, then: Played) -> bool:
    """The turn's end after an advance, or the new place after a game's own move. A crowd's fill the log."""
    told = [(each.code, each.who) for each in then.result.events]
    if isinstance(move.action, PlaceFigure):
        return told == [("turn_ended", move.action.on)]
    return any(each.code == "moves" and told == [("changes_place", each.who)] for each in move.result.events)


def _only_places(played: Played) -> bool:
    """The field shows it, and lining everybody up would push the last blow out of view."""
    return [each.code for each in played.result.events] == ["placed"]


class LogList(RowList):
    """It reads further back only as it is scrolled, so a long fight costs no more than a short one."""

    def __init__(self, controller: FightController, adapter: GameAdapter) -> None:
        super().__init__(_("Log"))
        self._adapter = adapter
        self._pointed = -1  # the card that the links stand on
        correct = button(_("Correct…"), partial(self._amend_pointed, False), "link")
        cancel = button(pgettext("an action", "Cancel"), partial(self._amend_pointed, True), "link")
        self._links = panel(row(correct, cancel, spacing=12, margins=(10, 0)), "card")
        self._links.setParent(self.viewport())
        self._links.hide()
        self.setTabOrder(self, correct)
        self.setTabOrder(correct, cancel)
        self.setMouseTracking(True)
        self._controller = controller
        self._most = PAGE
        self._drawn: dict[int, tuple[Played, list[CardDrawing]]] = {}
        self._names: list[str] = []
        self._newest: Played | None = None
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        notices().changed.connect(self._redraw)

    def refresh(self) -> None:
        fight, width, log = self._controller.fight, self.width() - SCROLL_BAR, []
        if self._controller.last is not self._newest:
            self._newest, self._most = self._controller.last, PAGE
            self.scrollToTop()
        if self._names != (names := [c.name for c in fight.combatants.values()]):
            self._names, self._drawn = names, {}
        with reporting(self):
            log = self._page()
        self._drawn = {
            id(played): self._drawn.get(id(played))
            or (played, [CardDrawing(card, width) for card in cards_of(played, fight)])
            for played in reversed(log)
        }
        implied = {id(later) for earlier, later in pairwise(log) if _repeats_a_move(earlier, later)}
        implied |= {id(played) for played in log if _only_places(played)}
        told = [
            (played, each)
            for played, drawings in self._drawn.values()
            for each in reversed(drawings)
            if (each.card.title or each.card.remarks) and id(played) not in implied
        ]
        self.set_rows([CardRow(drawing, played, not number) for number, (played, drawing) in enumerate(told)])
        self._point(-1)

    def _page(self) -> list[Played]:
        """It goes further back while most of it would not be shown."""
        while True:
            log = self._controller.encounter.log(self._most)
            if len(log) < self._most or sum(not _only_places(each) for each in log) >= PAGE // 2:
                return log
            self._most *= 2

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.indexAt(event.pos())).isValid():
            played = cast(CardRow, self.rows[index.row()]).played
            refusal = self._refusal(played)
            commands = [
                Command(_("Correct…"), partial(self._amend, played, False), "edit", refusal=refusal),
                Command(
                    pgettext("an action", "Cancel"),
                    partial(self._amend, played, True),
                    "close",
                    refusal=refusal,
                ),
                Command(_("Copy"), partial(self._adapter.copy, played), "copy"),
            ]
            pop_up(self, commands, event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        """A tooltip would only repeat the card, and cover its links."""
        return event.type() == QEvent.Type.ToolTip or super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The links lie between two cards, so theirs is outlined."""
        super().paintEvent(event)
        if not self._links.isHidden():
            area = self.visualRect(self.model().index(self._pointed, 0))
            area.setSize(QSize(self.width() - SCROLL_BAR, area.height() - GAP))
            with QPainter(self.viewport()) as painter:
                draw_box(painter, area, None, "accent", 8)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self.indexAt(event.position().toPoint()).row())

    def leaveEvent(self, event: QEvent) -> None:
        self._point(-1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point(max(0, self._pointed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if any(cards[0].width != self.width() - SCROLL_BAR for _played, cards in self._drawn.values()):
            self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            number = max(0, min(len(self.rows) - 1, self._pointed + step))
            self.scrollTo(self.model().index(number, 0))
            self._point(number)
            return
        bar = self.verticalScrollBar()
        before = bar.value()
        QAbstractSlider.keyPressEvent(bar, event)
        event.setAccepted(bar.value() != before)

    def _point(self, number: int) -> None:
        """The links sit on the card's lower edge, where they cover none of its text."""
        before, self._pointed = self._pointed, number if 0 <= number < len(self.rows) else -1
        if before != self._pointed:
            self.viewport().update()
        offered = self._pointed >= 0 and not self._refusal(cast(CardRow, self.rows[number]).played)
        if offered:
            area, height = self.visualRect(self.model().index(number, 0)), px(LINKS_HEIGHT)
            top = min(area.bottom() - GAP - height // 3, self.viewport().height() - height)
            self._links.setGeometry(GAP, top, self._links.sizeHint().width(), height)
        self._links.setVisible(offered)

    def _refusal(self, played: Played) -> str:
        if isinstance(played.action, End):
            return _("Reopen the fight first")
        return _("It has been cancelled") if is_cancelled(played) else ""

    def _amend_pointed(self, cancels: bool) -> None:
        self._amend(cast(CardRow, self.rows[self._pointed]).played, cancels)

    def _amend(self, played: Played, cancels: bool) -> None:
        from coema_desktop.ui.fight.correcting import CorrectionDialog

        with reporting(self):
            CorrectionDialog(self._adapter, played, cancels).open()

    def _redraw(self) -> None:
        self._drawn = {}
        self.refresh()

    def _scrolled(self, value: int) -> None:
        if value and value == self.verticalScrollBar().maximum() and len(self._drawn) == self._most:
            self._most *= 2
            self.refresh()


class Log(QWidget):
    def __init__(
        self,
        controller: FightController,
        follow_ups: Callable[[], list[Command]],
        adapter: GameAdapter,
    ) -> None:
        super().__init__()
        self._follow_ups = follow_ups
        self._list = LogList(controller, adapter)
        self._empty = label(_("Every roll will be explained here."), "muted", wrap=True)
        self._buttons: dict[str, Button] = {}
        self._caption, self._links = label(_("Log"), "caption"), row(spacing=0)
        heading = row(self._caption, STRETCH, self._links, margins=(0, 0, SCROLL_BAR, 0), spacing=0)
        heading.addStrut(28)
        column(heading, self._empty, (self._list, 1), spacing=4, on=self)

    def refresh(self) -> None:
        self._list.refresh()
        self._empty.setVisible(not self._list.rows)
        offered = {command.group or command.text: command for command in self._follow_ups()}
        for name, command in offered.items():
            if name not in self._buttons:
                self._buttons[name] = button(name, partial(self.follow_up, name), "link", icon=command.icon)
                set_tooltip(self._buttons[name], f"{name} ({command.keys})" if command.keys else "")
                self._links.addWidget(self._buttons[name])
        for name, made in self._buttons.items():
            made.setVisible(name in offered)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Where room is short the caption goes, and then the links stand one above the other."""
        shown = (each for each in self._buttons.values() if not each.isHidden())
        spare = self.width() - SCROLL_BAR - sum(each.sizeHint().width() + LINK_GAP for each in shown)
        self._caption.setVisible(spare >= self._caption.sizeHint().width())
        in_a_row = spare >= -LINK_GAP
        self._links.setSpacing(LINK_GAP if in_a_row else 0)
        self._links.setDirection(
            QBoxLayout.Direction.LeftToRight if in_a_row else QBoxLayout.Direction.TopToBottom
        )

    def follow_up(self, name: str) -> None:
        commands = [command for command in self._follow_ups() if name == (command.group or command.text)]
        if commands and commands[0].group:
            pop_up(self._buttons[name], (replace(c, group="", icon="", keys="") for c in commands))
        elif commands:
            commands[0].run()

    def follow_up_by_key(self, keys: str) -> None:
        for command in self._follow_ups():
            if command.keys == keys:
                self.follow_up(command.group or command.text)
                return
