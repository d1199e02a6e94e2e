"""The body with its call-outs, on which a part is chosen by mouse or by keys."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.sheets.outline import CALLOUTS, outline
from coema_desktop.ui.theme import colour, draw_icon, px
from coema_desktop.ui.widgets.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_text,
    has_keyboard_focus,
    smooth_painter,
)
from coema_desktop.ui.widgets.silhouette.arranging import arrange
from coema_desktop.ui.widgets.silhouette.callouts import Callout, Style
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, draw_mark, part_path
from coema_desktop.ui.widgets.silhouette.view import BodyView
from coema_desktop.ui.widgets.text import tooltip

_ARROWS: dict[int, tuple[str, int]] = {
    Qt.Key.Key_Left: ("left", 0),
    Qt.Key.Key_Right: ("right", 0),
    Qt.Key.Key_Up: ("", -1),
    Qt.Key.Key_Down: ("", 1),
}
_NUMBERS: dict[int, Part] = dict(enumerate(PARTS, Qt.Key.Key_1))


class Silhouette(QWidget):
    """Enter is left to the screen around it, whose main action it is."""

    selected = Signal(str)
    hovered = Signal(object)  # a part, or None
    activated = Signal(str)  # by a double click, or Space

    def __init__(self, look: Style = "cards", *, selectable: bool = True, name: str = "") -> None:
        super().__init__()
        self._look: Style = look
        self._selectable = selectable
        self._body = BodyView()
        self._place = QTransform()
        self._selection: Part | None = None
        self._hover: Part | None = None
        self.callouts = {part: Callout(self, part, look) for part in PARTS}
        if selectable:
            for part, callout in self.callouts.items():
                callout.setCheckable(True)
                callout.clicked.connect(partial(self._pressed, part))
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(name or _("Body"))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def body(self) -> BodyView:
        return self._body

    def set_body(self, body: BodyView) -> None:
        if body != self._body:
            self._body = body
            for callout in self.callouts.values():
                callout.show_body(body)
            self._arrange()
            self.set_selection(self._selection)

    def selection(self) -> Part | None:
        return self._selection

    def set_selection(self, part: Part | None) -> None:
        self._selection = part
        for callout in self.callouts.values():
            callout.setChecked(callout.part == part)
        told = f"{self._body.name(part)}: {self._body.parts[part].description()}" if part else ""
        self.setAccessibleDescription(told)
        self.update()

    def point_of(self, part: Part) -> QPoint:
        """A point inside the part's outline."""
        return self._anchor(part).toPoint()

    def part_at(self, point: QPointF) -> Part | None:
        on_drawing = self._place.inverted()[0].map(point)
        drawn = [part for part in PARTS if part_path(self._body.shape, part).contains(on_drawing)]
        written = [part for part in PARTS if self.callouts[part].geometry().contains(point.toPoint())]
        return next(iter(written + drawn if self._look == "cards" else drawn + written), None)

    def minimumSizeHint(self) -> QSize:
        if self._look == "brief":
            return QSize(px(200), px(130))
        return QSize(px(380), px(312)) if self._look == "cards" else QSize(px(240), px(230))

    def sizeHint(self) -> QSize:
        if self._look == "brief":
            return self.minimumSizeHint()
        return QSize(px(440), px(400)) if self._look == "cards" else QSize(px(270), px(320))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self._place = arrange(self.size(), self._body.shape, self._look, self.callouts.values())

    def _anchor(self, part: Part) -> QPointF:
        return self._place.map(QPointF(*outline(self._body.shape).parts[part].anchor))

    def _pressed(self, part: Part, _checked: bool = False) -> None:
        self.set_selection(part)
        self.selected.emit(part)

    def _hover_over(self, part: Part | None) -> None:
        if part != self._hover and self._selectable:
            self._hover = part
            for callout in self.callouts.values():
                callout.hovered = callout.part == part
            self.setCursor(Qt.CursorShape.PointingHandCursor if part else Qt.CursorShape.ArrowCursor)
            self.update()
            self.hovered.emit(part)

    def _clicked_part(self, event: QMouseEvent) -> Part | None:
        wanted = self._selectable and event.button() == Qt.MouseButton.LeftButton
        return self.part_at(event.position()) if wanted else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if part := self._clicked_part(event):
            self._pressed(part)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if part := self._clicked_part(event):
            if part != self._selection:
                self._pressed(part)
            self.activated.emit(part)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover_over(self.part_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover_over(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _NUMBERS:
            self._pressed(_NUMBERS[key])
        elif key in _ARROWS:
            self._step(*_ARROWS[key])
        elif key == Qt.Key.Key_Space and self._selection:
            self.activated.emit(self._selection)
        else:
            super().keyPressEvent(event)

    def _step(self, to_side: str, down: int) -> None:
        if self._selection is None:
            self._pressed("torso")
            return
        side, row = CALLOUTS[self._selection]
        wanted = next((p for p in PARTS if CALLOUTS[p] == (to_side or side, row + down)), self._selection)
        if (self._selection, down) == ("torso", -1):
            wanted = "head"  # beside it among the call-outs, but above it on the body
        if wanted != self._selection:
            self._pressed(wanted)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._arrange()
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            part = self.part_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), self.tooltip_of(part) if part else "", self)
            return True
        return super().event(event)

    def tooltip_of(self, part: Part) -> str:
        view = self._body.parts[part]
        return tooltip(view.tooltip or view.description(), self._body.name(part))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_body(painter, self._body, self._place)
            if self._hover and self._hover != self._selection:
                self._draw_ring(painter, self._hover, 1)
            if self._selection:
                self._draw_ring(painter, self._selection, 2.2)
            for part in PARTS:
                self._draw_leader(painter, part)
                centre = self._place.map(QPointF(*outline(self._body.shape).parts[part].mark))
                radius = min(13.0, max(7.5, 10 * self._place.m11()))
                draw_mark(painter, centre, radius, self._body.parts[part].state, ring=True)
            if self._body.shape != "serpent":
                self._draw_sides(painter)
            if has_keyboard_focus(self):
                draw_box(painter, self.rect(), None, colour("focus", 0.6), 8)

    def _draw_ring(self, painter: QPainter, part: Part, width: float) -> None:
        path = self._place.map(part_path(self._body.shape, part))
        for ink, thickness in ((colour("focus"), 2 + 2 * width), (colour("background"), 2)):
            painter.strokePath(path, QPen(ink, thickness, j=Qt.PenJoinStyle.RoundJoin))
        draw_body(painter, BodyView(self._body.shape, {part: self._body.parts[part]}), self._place)

    def _draw_leader(self, painter: QPainter, part: Part) -> None:
        callout, anchor, chosen = self.callouts[part], self._anchor(part), part == self._selection
        box, inwards = QRectF(callout.geometry()), 1 if callout.on_left else -1
        outer, inner = (box.left(), box.right())[::inwards]
        level = box.top() + callout.line_level() + 0.5
        if self._look == "cards" and box.top() + 12 < anchor.y() < box.bottom() - 12:
            level = round(anchor.y()) + 0.5
        if abs(level - anchor.y()) < 2:
            anchor.setY(level)
        run = max(0.0, (anchor.x() - inner) * inwards - 0.62 * abs(anchor.y() - level))
        start = QPointF(inner if self._look == "cards" else outer, level)
        painter.setPen(QPen(colour("focus"), 1.5) if chosen else QPen(colour("faint", 0.6), 1))
        painter.drawPolyline([start, QPointF(inner + run * inwards, level), anchor])
        painter.setPen(QPen(colour("background"), 1.2))
        painter.setBrush(colour("background" if chosen else "text"))
        painter.drawEllipse(anchor, *((10, 10) if chosen else (3.3, 3.3)))
        if chosen:
            draw_icon(painter, QRectF(anchor.x() - 9, anchor.y() - 9, 18, 18), "target", "focus")

    def _draw_sides(self, painter: QPainter) -> None:
        right, left = (self._place.map(part_path(self._body.shape, leg)).boundingRect() for leg in PARTS[4:])
        top, width = right.bottom() - px(14), px(30)
        beside_right = QRectF(right.left() - width - 8, top, width, px(14))
        beside_left = QRectF(left.right() + 8, top, width, px(14))
        both = beside_right.united(beside_left)
        if not any(both.intersects(QRectF(each.geometry())) for each in self.callouts.values()):
            draw_text(painter, beside_right, pgettext("right side", "R"), "caption", align=RIGHT)
            draw_text(painter, beside_left, pgettext("left side", "L"), "caption", align=LEFT)
