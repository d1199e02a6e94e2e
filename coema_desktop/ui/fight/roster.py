"""The order of initiative. A click picks the target, a double click who acts, and a drag reorders.

With Ctrl or Shift, clicks select several.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from coema_desktop.i18n import _
from coema_desktop.play.choices import in_order
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.turns import Reorder
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.order_row import OrderRow
from coema_desktop.ui.fight.rows import Row, RowList
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.painting import draw_text

SHORTEST, TALLEST = 38, 52
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@dataclass(frozen=True)
class _Caption:
    caption: str

    def height(self) -> int:
        return px(26)

    def text(self) -> str:
        return self.caption

    def paint(self, painter: QPainter, area: QRectF) -> None:
        draw_text(painter, area.adjusted(8, 4, 0, 0), self.caption, "caption")


class Roster(RowList):
    menu_wanted = Signal(str, QPoint)
    selection_changed = Signal()

    def __init__(self, controller: FightController, adapter: GameAdapter) -> None:
        super().__init__(_("Initiative"))
        self._controller = controller
        self.adapter = adapter
        self.acting = self.targeted = self.drop_before = ""
        self._pressed = ""
        self._selection: dict[str, None] = {}  # in the order of selecting

    @property
    def selected(self) -> list[Combatant[Any]]:
        return [c for c in self._controller.fight.combatants.values() if c.id in self._selection]

    def select(self, ids: Iterable[str]) -> None:
        self._selection = dict.fromkeys(ids)
        self.refresh()
        self.selection_changed.emit()

    def toggle(self, id: str) -> None:
        others = [each for each in self._selection if each != id]
        self.select(others if id in self._selection else [*others, id])

    def _select_up_to(self, id: str) -> None:
        """From the last one selected, or else from the target."""
        shown = [row.combatant.id for row in self.rows if isinstance(row, OrderRow)]
        anchor = next(each for each in (*reversed(self._selection), self.targeted, id) if each in shown)
        first, last = sorted((shown.index(anchor), shown.index(id)))
        self.select([*self._selection, *shown[first : last + 1]])

    def refresh(self) -> None:
        controller = self._controller
        everybody, before = in_order(controller.fight), self.acting
        current = None if controller.fight.ended else controller.fight.current
        self.acting = controller.actor.id if controller.actor_is_chosen else current.id if current else ""
        self.targeted = controller.target.id if self.acting else ""
        room = self.height() if all(c.takes_turns for c in everybody) else self.height() - px(26)
        tall = max(px(SHORTEST), min(px(TALLEST), room // max(1, len(everybody))))
        unseen = controller.fight.out_of_sight()
        rows: list[Row] = [self._place(c, tall, c.id in unseen) for c in everybody if c.takes_turns]
        if out := [self._place(c, px(SHORTEST), c.id in unseen) for c in everybody if not c.takes_turns]:
            rows += [_Caption(_("Out of the fight")), *out]
        self.set_rows(rows)
        if self.acting != before and self.acting:
            self.scrollTo(self.model().index(self._row_of(self.acting), 0))

    def _place(self, c: Combatant[Any], tall: int, unseen: bool) -> OrderRow:
        acting, targeted, dropped_on = (c.id == id for id in (self.acting, self.targeted, self.drop_before))
        return OrderRow(self.adapter, c, tall, acting, targeted, dropped_on, c.id in self._selection, unseen)

    def point_of(self, id: str) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(self.model().index(self._row_of(id), 0)).center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() != event.oldSize().height():
            self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        id = self._id_at(event.position().toPoint()) if event.button() == Qt.MouseButton.LeftButton else ""
        self._pressed = "" if event.modifiers() & (CTRL | SHIFT) else id
        if id and event.modifiers() & SHIFT:
            self._select_up_to(id)
        elif id and event.modifiers() & CTRL:
            self.toggle(id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._id_at(event.position().toPoint())
        self.drop_before = self._place_for(over) if self._pressed and over != self._pressed else ""
        self.refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        over = self._id_at(event.position().toPoint())
        self.drop_before = ""
        self.refresh()
        if self._pressed == over != "":
            self.select(())
            self._controller.choose(target=over)
        elif self._pressed and over:
            self._controller.do(Reorder(on=self._pressed, before=self._place_for(over)))
        self._pressed = ""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.modifiers() & (CTRL | SHIFT):
            self.mousePressEvent(event)
        elif id := self._id_at(event.position().toPoint()):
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
        return found.combatant.id if isinstance(found, OrderRow) else ""

    def _row_of(self, id: str) -> int:
        return next(
            n for n, row in enumerate(self.rows) if isinstance(row, OrderRow) and row.combatant.id == id
        )
