"""A small silhouette with each part's points beside it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.sheets.outline import CALLOUTS, outline
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import set_tooltip
from coema_desktop.ui.widgets.painting import LEFT, RIGHT, draw_text, smooth_painter
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, draw_mark, fitted

_LEVELS = (0.12, 0.42, 0.76)  # of the three rows of numbers, as shares of the height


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
        body, margin, drawing = self._body, px(30), outline(self._body.shape)
        place = fitted(body.shape, QRectF(self.rect()).adjusted(margin, 2, -margin, -2))
        extent = place.mapRect(QRectF(0, 0, drawing.width, drawing.height))
        with smooth_painter(self) as painter:
            draw_body(painter, body, place)
            for part, view in body.parts.items():
                draw_mark(painter, place.map(QPointF(*drawing.parts[part].mark)), 6.5, view.state, ring=True)
                side, level = CALLOUTS[part]
                left = extent.left() - margin - px(10) if side == "left" else extent.right()
                top = extent.top() + _LEVELS[level] * extent.height() - px(9)
                draw_text(
                    painter,
                    QRectF(left, top, margin + px(10), px(18)),
                    f"{view.points}/{view.maximum}",
                    "small" if view.state == "whole" else "small_strong",
                    "hurt" if view.impaired else "faint" if view.state == "whole" else "text",
                    RIGHT if side == "left" else LEFT,
                )
