"""The log, newest first, under what can still be done about the last action."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.rows import RowList
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.theme import colour, notices
from coema_desktop.ui.widgets import STRETCH, Button, button, column, label, row, set_tooltip
from coema_desktop.words.log import describe

PAGE = 24
GAP = 8
SCROLL_BAR = 12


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


class LogList(RowList):
    """It reads further back only as it is scrolled, so a long fight costs no more than a short one."""

    def __init__(self, controller: FightController, copy: Callable[[Played], None]) -> None:
        super().__init__(_("Log"))
        self._copy = copy
        self._controller = controller
        self._most = PAGE
        self._drawn: dict[int, tuple[Played, CardDrawing]] = {}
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
            log = self._controller.encounter.log(self._most)
        self._drawn = {
            id(played): self._drawn.get(id(played)) or (played, CardDrawing(describe(played, fight), width))
            for played in reversed(log)
        }
        told = [
            (played, each) for played, each in self._drawn.values() if each.card.title or each.card.remarks
        ]
        self.set_rows([CardRow(drawing, played, not number) for number, (played, drawing) in enumerate(told)])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.indexAt(event.pos())).isValid():
            played = cast(CardRow, self.rows[index.row()]).played
            pop_up(self, [Command(_("Copy"), partial(self._copy, played), "copy")], event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if any(drawing.width != self.width() - SCROLL_BAR for _played, drawing in self._drawn.values()):
            self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        before = bar.value()
        QAbstractSlider.keyPressEvent(bar, event)
        event.setAccepted(bar.value() != before)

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
        copy: Callable[[Played], None],
    ) -> None:
        super().__init__()
        self._follow_ups = follow_ups
        self._list = LogList(controller, copy)
        self._empty = label(_("Every roll will be explained here."), "muted", wrap=True)
        self._buttons: dict[str, Button] = {}
        self._heading = row(label(_("Log"), "caption"), STRETCH, margins=(0, 0, SCROLL_BAR, 0), spacing=12)
        self._heading.addStrut(28)
        column(self._heading, self._empty, (self._list, 1), spacing=4, on=self)

    def refresh(self) -> None:
        self._list.refresh()
        self._empty.setVisible(not self._list.rows)
        offered = {command.group or command.text: command for command in self._follow_ups()}
        for name, command in offered.items():
            if name not in self._buttons:
                self._buttons[name] = button(name, partial(self.follow_up, name), "link", icon=command.icon)
                set_tooltip(self._buttons[name], f"{name} ({command.keys})" if command.keys else "")
                self._heading.addWidget(self._buttons[name])
        for name, made in self._buttons.items():
            made.setVisible(name in offered)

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
