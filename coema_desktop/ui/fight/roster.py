"""The order of initiative. A click picks the target, a double click who acts, and a drag reorders."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from coema_desktop.i18n import _
from coema_desktop.play.choices import in_order
from coema_desktop.rules.fight import FOES, PARTY, Combatant
from coema_desktop.rules.turns import Reorder
from coema_desktop.ui.fight.adapter import GameAdapter, Tag
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.marks import draw_side_mark
from coema_desktop.ui.fight.rows import Row, RowList
from coema_desktop.ui.theme import colour, draw_icon, px
from coema_desktop.ui.widgets.painting import RIGHT, chip_width, draw_box, draw_chip, draw_meter, draw_text
from coema_desktop.words.common import side_name, stance_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number, signed

SHORTEST, TALLEST = 64, 84


@dataclass(frozen=True)
class _Caption:
    caption: str

    def height(self) -> int:
        return px(32)

    def text(self) -> str:
        return self.caption

    def paint(self, painter: QPainter, area: QRectF) -> None:
        draw_text(painter, area.adjusted(8, 8, 0, 0), self.caption, "caption")


@dataclass(frozen=True)
class _Place:
    adapter: GameAdapter
    combatant: Combatant[Any]
    tall: int
    tags: list[Tag]
    acting: bool
    targeted: bool
    dropped_on: bool

    def height(self) -> int:
        return self.tall

    def text(self) -> str:
        c, gauge = self.combatant, self.adapter.gauge(self.combatant)
        initiative = "" if c.initiative is None else _("initiative {total}").format(total=c.initiative)
        facts = (
            c.name,
            side_name(c.side),
            initiative,
            gauge and f"{gauge.name} {gauge.value}/{gauge.maximum}",
        )
        return dotted(*facts, *(tag.text for tag in self.tags))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        c, acting, area = self.combatant, self.acting, area.adjusted(0, 1, -2, -1)
        if acting:
            draw_box(painter, area, "raised", "border", 8)
            draw_box(painter, QRectF(area.x(), area.y() + 14, 3, area.height() - 28), "text", radius=1.5)
        elif self.targeted:
            draw_box(painter, area, None, "line", 8)
        if self.dropped_on:
            painter.fillRect(QRectF(area.x(), area.y(), area.width(), 2), colour("accent"))
        painter.setOpacity(1 if c.takes_turns else 0.6)
        rank = self.adapter.rank(c)
        initiative = "–" if rank is None or not c.takes_turns else number(rank)
        draw_side_mark(
            painter, QPointF(area.x() + px(26), area.center().y()), px(14), c.side, initiative, acting
        )
        self.adapter.draw_figure(
            painter, QRectF(area.x() + px(48), area.y() + 4, px(36), area.height() - 8), c
        )
        painter.setOpacity(1)
        self._paint_words(painter, area.adjusted(px(90), 0, -8, 0))

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        c, tags, gauge = (
            self.combatant,
            self.tags,
            self.adapter.gauge(self.combatant),
        )
        line = px(18) + (self.tall > px(74)) * 3
        top = area.center().y() - line * (1 + bool(gauge) + bool(tags)) / 2
        name = QRectF(area.x(), top, area.width(), line)
        for shown, icon in ((c.real_dice, "dice"), (c.hidden, "eye-off")):
            if shown:
                draw_icon(painter, QRectF(name.right() - 14, name.center().y() - 7, 14, 14), icon, "muted")
                name.adjust(0, 0, -18, 0)
        draw_text(painter, name, c.name, "strong", "text" if c.takes_turns else "faint")
        if gauge:
            top += line
            box = QRectF(area.x(), top, area.width(), line)
            draw_text(painter, box, gauge.name, "small", "faint")
            taken = max(
                px(32), draw_text(painter, box, f"{gauge.value}/{gauge.maximum}", "small", "muted", RIGHT)
            )
            bar = QRectF(box.x() + px(29), box.center().y() - 2, box.width() - px(29) - taken - 4, 4)
            draw_meter(painter, bar, gauge.value, gauge.maximum)
        x = area.x()
        for place, tag in enumerate(tags):
            rest = len(tags) - place
            room = area.right() + 6 - x - (chip_width("+9") + 3 if rest > 1 else 0)
            if place and chip_width(tag.text) > room:
                draw_chip(painter, QPointF(x, top + line), f"+{rest}")
                break
            x = draw_chip(painter, QPointF(x, top + line), _cut(tag.text, room), tag.tone).right() + 3


def _cut(text: str, room: float) -> str:
    text = text[:40]
    while len(text) > 2 and chip_width(text) > room:
        text = f"{text[:-2]}…"
    return text


class Roster(RowList):
    menu_wanted = Signal(str, QPoint)

    def __init__(self, controller: FightController, adapter: GameAdapter) -> None:
        super().__init__(_("Initiative"))
        self._controller = controller
        self.adapter = adapter
        self.acting = self.targeted = self.drop_before = ""
        self._pressed = self._current = ""

    def refresh(self) -> None:
        controller = self._controller
        everybody, before = in_order(controller.fight), self.acting
        current = None if controller.fight.ended else controller.fight.current
        self._current = current.id if current else ""
        self.acting = controller.actor.id if controller.actor_is_chosen else self._current
        self.targeted = controller.target.id if self.acting else ""
        tall = max(px(SHORTEST), min(px(TALLEST), (self.height() - px(32)) // max(1, len(everybody))))
        rows: list[Row] = [self._place(c, tall) for c in everybody if c.takes_turns]
        if out := [self._place(c, px(SHORTEST)) for c in everybody if not c.takes_turns]:
            rows += [_Caption(_("Out of the fight")), *out]
        self.set_rows(rows)
        if self.acting != before and self.acting:
            self.scrollTo(self.model().index(self._row_of(self.acting), 0))

    def _place(self, c: Combatant[Any], tall: int) -> _Place:
        marks = (c.id == id for id in (self.acting, self.targeted, self.drop_before))
        return _Place(self.adapter, c, tall, self._tags(c), *marks)

    def _tags(self, c: Combatant[Any]) -> list[Tag]:
        """What the row's frame shows anyway comes last, as it may not fit."""
        tags = [Tag(stance_name(c.stance), "chance")] if c.stance != "fighting" else []
        tags += self.adapter.tags(c)
        tags += (
            Tag(f"{k.name} {signed(k.modifier)}" if k.modifier else k.name, "chance") for k in c.conditions
        )
        tags += [Tag(side_name(c.side), "good")] if c.side not in (PARTY, FOES) else []
        tags += [Tag(_("To act"), "text")] if c.id == self._current else []
        tags += [Tag(_("Target"), "text")] if c.id == self.targeted and c.id != self.acting else []
        return tags + (
            [Tag(_("Has acted"))] if c.id in self._controller.fight.acted and c.takes_turns else []
        )

    def point_of(self, id: str) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(self.model().index(self._row_of(id), 0)).center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() != event.oldSize().height():
            self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = (
            self._id_at(event.position().toPoint()) if event.button() == Qt.MouseButton.LeftButton else ""
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._id_at(event.position().toPoint())
        self.drop_before = self._place_for(over) if self._pressed and over != self._pressed else ""
        self.refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        over = self._id_at(event.position().toPoint())
        self.drop_before = ""
        self.refresh()
        if self._pressed == over != "":
            self._controller.choose(target=over)
        elif self._pressed and over:
            self._controller.do(Reorder(on=self._pressed, before=self._place_for(over)))
        self._pressed = ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if id := self._id_at(event.position().toPoint()):
            self._controller.choose(actor=id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if id := self._controller.target.id if by_key and self.rows else self._id_at(event.pos()):
            self.menu_wanted.emit(id, self.point_of(id) if by_key else event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the screen's own keys walk the order

    def _place_for(self, over: str) -> str:
        """Dragged down, a combatant goes after the one that it is dropped on."""
        order = self._controller.fight.order
        if {over, self._pressed} <= set(order) and order.index(over) > order.index(self._pressed):
            return (*order, "")[order.index(over) + 1]
        return over

    def _id_at(self, point: QPoint) -> str:
        index = self.indexAt(point)
        found = self.rows[index.row()] if index.isValid() else None
        return found.combatant.id if isinstance(found, _Place) else ""

    def _row_of(self, id: str) -> int:
        return next(
            n for n, row in enumerate(self.rows) if isinstance(row, _Place) and row.combatant.id == id
        )
