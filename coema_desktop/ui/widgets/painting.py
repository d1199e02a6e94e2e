"""Strokes shared by the widgets and list delegates that paint themselves."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen, QStaticText
from PySide6.QtWidgets import QWidget

from coema_desktop.ui.theme import Role, Token, Tone, colour, font, px, text_scale, tint
from coema_desktop.ui.theme.fonts import ROLES
from coema_desktop.ui.theme.present import is_dark
from coema_desktop.ui.widgets.text import clipped

LEFT, CENTER, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
NARROWEST_PIP = 4  # with its gap; any more of them become one bar


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def has_keyboard_focus(widget: QWidget) -> bool:
    """A focus ring is for those who move by keys."""
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


@lru_cache(256)
def _tools(token: Token | None, width: float, dark: bool) -> tuple[QPen, QBrush]:
    if token is None:
        return QPen(Qt.PenStyle.NoPen), QBrush()
    return QPen(colour(token), width), QBrush(colour(token))


def _pen(paint: Token | QColor | None, width: float = 1) -> QPen:
    """Those of the theme are kept, since a redraw takes hundreds."""
    return QPen(paint, width) if isinstance(paint, QColor) else _tools(paint, width, is_dark())[0]


def _brush(paint: Token | QColor | None) -> QBrush:
    return QBrush(paint) if isinstance(paint, QColor) else _tools(paint, 1, is_dark())[1]


def draw_box(
    painter: QPainter,
    area: QRect | QRectF,
    fill: Token | QColor | None,
    border: Token | QColor | None = None,
    radius: float = 6,
    width: float = 1,
) -> None:
    inset = width / 2 if border else 0
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(_pen(border, width))
    painter.setBrush(_brush(fill))
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)


class _Line(NamedTuple):
    text: QStaticText
    font: QFont
    width: float
    height: float


@lru_cache(4096)
def _set_line(text: str, role: Role, scale: float, room: int | None = None) -> _Line:
    """Shaping text is most of a redraw, and most text is the same as last time."""
    face = font(role)
    metrics = QFontMetricsF(face)
    text = clipped(text).replace("\n", " ")
    shown = QStaticText(text if room is None else metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))
    shown.setTextFormat(Qt.TextFormat.PlainText)
    return _Line(shown, face, metrics.horizontalAdvance(shown.text()), metrics.height())


def text_width(text: str, role: Role = "body") -> float:
    return _set_line(text, role, text_scale()).width


def draw_text(
    painter: QPainter,
    area: QRect | QRectF,
    text: str,
    role: Role = "body",
    token: Token | None = None,
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, elided to fit. Returns the width that it took."""
    if not text:
        return 0
    line, room = _set_line(text, role, text_scale()), area.width()
    if line.width > room + 1:
        line = _set_line(text, role, text_scale(), int(room + 1))
    indent = 0 if align == LEFT else (room - line.width) / (1 if align == RIGHT else 2)
    painter.setFont(line.font)
    painter.setPen(_pen(token or ROLES[role].tone))
    painter.drawStaticText(
        QPointF(area.x() + indent, area.y() + (area.height() - line.height) / 2), line.text
    )
    return line.width


def chip_width(text: str) -> float:
    return text_width(text, "chip") + 14


def draw_chip(painter: QPainter, corner: QPointF, text: str, tone: Tone = "muted") -> QRectF:
    area = QRectF(corner.x(), corner.y(), chip_width(text), px(18))
    draw_box(painter, area, tint(tone), radius=4)
    draw_text(painter, area, text, "chip", tone, CENTER)
    return area


def draw_meter(painter: QPainter, area: QRectF, value: float, maximum: float, token: Token = "pip") -> None:
    radius = area.height() / 2
    draw_box(painter, area, "line", radius=radius)
    if value > 0:
        share = 1 if value >= maximum else value / maximum
        length = max(area.height(), area.width() * share)
        draw_box(painter, QRectF(area.x(), area.y(), length, area.height()), token, radius=radius)


def draw_pips(
    painter: QPainter,
    area: QRectF,
    value: int,
    maximum: int,
    token: Token = "pip",
    *,
    empty: Token = "disabled",
    pitch: float = 8,
    dots: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Full pips and then hollow ones, `pitch` apart or closer; a bar if there are too many to count."""
    if maximum <= 0:
        return
    if maximum * NARROWEST_PIP > area.width():
        draw_meter(painter, area, value, maximum, token)
        return
    room = (area.width() + 1) / maximum
    pitch = min(pitch, room if room >= 10 else room // 1)  # narrow pips must be alike to the pixel
    gap = 3 if pitch >= 10 else 2 if pitch >= 7 else 1
    left = round(area.right() - maximum * pitch + gap if align == RIGHT else area.left())
    for index in range(maximum):
        pip = QRectF(round(left + index * pitch), round(area.top()), round(pitch - gap), area.height())
        radius = pip.height() / 2 if dots else 1.5
        draw_box(painter, pip, token if index < value else None, None if index < value else empty, radius)
