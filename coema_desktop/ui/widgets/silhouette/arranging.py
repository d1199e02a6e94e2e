"""Where the body and its call-outs go, in a space of any size."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from coema_desktop.rules.body import Shape
from coema_desktop.sheets.outline import outline
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.silhouette.callouts import Callout, Style
from coema_desktop.ui.widgets.silhouette.drawing import fitted

_GAP = 6
# A humanoid's width beside lines and beside the taller cards; its hands reach out between two rows.
_ELBOWS, _WRISTS = 140, 162
_WIDEST = 1.15  # of the whole, to its height: any wider and the call-outs would stray from the body


def arrange(size: QSize, shape: Shape, look: Style, callouts: Iterable[Callout]) -> QTransform:
    """Moves the call-outs, and returns the body's place."""
    drawing = outline(shape)
    span = min(size.width(), max(px(440), round(_WIDEST * size.height())))
    left = (size.width() - span) // 2
    cards = look == "cards"
    width = min(px(172), max(px(132), round(0.285 * span))) if cards else min(px(124), round(0.29 * span))
    clear = width + _GAP if cards else 0.92 * width
    middle = QRectF(left + clear, 4, span - 2 * clear, size.height() - 8)
    arms = _WRISTS if cards else _ELBOWS
    place = fitted(shape, middle, arms if shape == "humanoid" else 0.96 * drawing.width)

    ordered = sorted(callouts, key=lambda callout: drawing.parts[callout.part].row)
    sides = [[c for c in ordered if c.on_left], [c for c in ordered if not c.on_left]]
    tops: list[int] = []
    heights = [max(a.wanted_height(), b.wanted_height()) for a, b in zip(*sides, strict=True)]
    for index, callout in enumerate(sides[0]):
        level = place.map(QPointF(*drawing.parts[callout.part].anchor)).y()
        floor = tops[-1] + heights[index - 1] + _GAP if tops else 0
        tops.append(max(floor, round(level) - callout.line_level()))
    ceiling = size.height()
    for index in reversed(range(len(tops))):
        tops[index] = min(tops[index], ceiling - heights[index])
        ceiling = tops[index] - _GAP
    for side, x in zip(sides, (left, left + span - width), strict=True):
        for callout, top in zip(side, tops, strict=True):
            callout.setGeometry(x, top, width, callout.wanted_height())
    return place
