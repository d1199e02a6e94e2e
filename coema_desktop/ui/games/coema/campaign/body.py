"""A small silhouette with each part's points beside it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.body import Part
from coema_desktop.sheets.outline import CALLOUTS, outline
from coema_desktop.ui.theme import Role, Token, colour, px
from coema_desktop.ui.widgets import set_tooltip
from coema_desktop.ui.widgets.painting import LEFT, RIGHT, draw_text, smooth_painter
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, draw_mark, fitted

_NUMBER = 32  # the least room beside the body
_LEVELS = (0.14, 0.42, 0.76)  # of the three rows of numbers, as shares of the height


class SmallBody(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._body = BodyView()
        self.setAccessibleName(_("Body"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_body(self, body: BodyView) -> None:
        self._body = body
        set_tooltip(
            self, "\n".join(f"{body.name(p)}: {view.description()}" for p, view in body.parts.items())
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        body, drawing = self._body, outline(self._body.shape)
        place = fitted(body.shape, QRectF(self.rect()).adjusted(px(_NUMBER), 2, -px(_NUMBER), -2))
        extent = place.mapRect(QRectF(0, 0, drawing.width, drawing.height))
        with smooth_painter(self) as painter:
            draw_body(painter, body, place)
            for part, view in body.parts.items():
                shape = drawing.parts[part]
                self._draw_points(painter, part, extent, place.map(QPointF(*shape.anchor)))
                draw_mark(painter, place.map(QPointF(*shape.mark)), 6.5, view.state, ring=True)

    def _draw_points(self, painter: QPainter, part: Part, extent: QRectF, anchor: QPointF) -> None:
        """Over a line that leads to the part."""
        view, (side, level) = self._body.parts[part], CALLOUTS[part]
        width = min(px(_NUMBER + 12), extent.left())
        left = extent.left() - width if side == "left" else extent.right()
        area = QRectF(left, round(extent.top() + _LEVELS[level] * extent.height()) - px(18), width, px(18))
        outer, inner = (area.left(), area.right()) if side == "left" else (area.right(), area.left())
        painter.setPen(colour("faint", 0.4))
        painter.drawPolyline(
            [QPointF(outer, area.bottom() + 0.5), QPointF(inner, area.bottom() + 0.5), anchor]
        )
        whole = view.state == "whole"
        ink: Token = "hurt" if view.impaired else "muted" if whole else "text"
        role: Role = "small" if whole else "small_strong"
        draw_text(
            painter, area, f"{view.points}/{view.maximum}", role, ink, LEFT if side == "left" else RIGHT
        )
