"""The strokes of the field: its ground, its tokens, and what is laid over them."""

from functools import lru_cache
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, QPixmap

from coema_desktop.i18n import _
from coema_desktop.play.field_view import Circle, Token, initials
from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.ui.fight.field.viewport import Viewport
from coema_desktop.ui.fight.marks import side_token
from coema_desktop.ui.kit.editing.cropping import draw_face, picture_of
from coema_desktop.ui.theme import Token as Ink
from coema_desktop.ui.theme import colour, px, text_scale
from coema_desktop.ui.theme.present import is_dark
from coema_desktop.ui.widgets.painting import CENTER, chip_width, draw_box, draw_text
from coema_desktop.ui.widgets.silhouette.drawing import draw_mark
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number

LEGIBLE = 10  # the least radius with room for initials


def in_metres(length: float) -> str:
    return _("{metres} m").format(metres=number(round(length, 2)))


def draw_lines(painter: QPainter, view: Viewport) -> None:
    """Faint lines that give a sense of size to a bare field. Nothing snaps to them."""
    step = view.round_length(48)
    (left, top), (right, bottom) = view.ground(QPointF()), view.ground(view.whole.bottomRight())
    ink = colour("line")
    for n in range(ceil(left / step), floor(right / step) + 1):
        painter.fillRect(QRectF(round(view.pixel((n * step, 0)).x()), 0, 1, view.height), ink)
    for n in range(ceil(top / step), floor(bottom / step) + 1):
        painter.fillRect(QRectF(0, round(view.pixel((0, n * step)).y()), view.width, 1), ink)


def draw_picture(painter: QPainter, view: Viewport, box: QRectF, picture: QImage) -> None:
    shown = box.intersected(view.whole)
    across, down = picture.width() / box.width(), picture.height() / box.height()
    corner = shown.topLeft() - box.topLeft()
    source = QRectF(corner.x() * across, corner.y() * down, shown.width() * across, shown.height() * down)
    if not shown.isEmpty():
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(shown, picture, source)


def draw_scale(painter: QPainter, view: Viewport) -> None:
    metres = view.round_length(48)
    length, text = metres * view.scale, in_metres(metres)
    box = QRectF(8, view.height - px(20) - 8, length + chip_width(text) + 8, px(20))
    draw_box(painter, box, colour("panel", 0.85), radius=4)
    painter.fillRect(QRectF(box.left() + 6, box.center().y() - 1, length, 2), colour("muted"))
    draw_text(painter, box.adjusted(length + 12, 0, 0, 0), text, "chip", "muted")


def draw_token(painter: QPainter, centre: QPointF, token: Token, radius: int, ratio: float) -> None:
    looks = token._replace(id="", at=(0, 0), cover=0)
    sprite = _sprite(looks, radius, ratio, is_dark(), text_scale())
    half = sprite.width() / ratio / 2
    corner = QPointF(round((centre.x() - half) * ratio), round((centre.y() - half) * ratio))
    painter.drawPixmap(corner / ratio, sprite)


@lru_cache(1024)
def _sprite(token: Token, radius: int, ratio: float, _dark: bool, _scale: float) -> QPixmap:
    """Tokens are drawn once and then copied, since a drag redraws them all."""
    half = ceil(radius * 1.25) + 5
    sprite = _clear(2 * half, 2 * half, ratio)
    ink, shape = side_token(token.side), _shape(token.side, radius)
    box = QRectF(-half, -half, 2 * half, 2 * half)
    with QPainter(sprite) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(half, half)
        painter.setOpacity(1 if token.standing else 0.55)
        halo = QPen(colour(ink if token.acting else "card"), 8 if token.acting else 4)
        halo.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(shape, halo)
        painter.fillPath(shape, colour("card"))
        painter.fillPath(shape, colour(ink, 1 if token.acting else 0.14))
        if not (face := picture_of(token.portrait)).isNull():
            draw_face(painter, shape, face, token.crop)
        elif radius >= LEGIBLE:
            draw_text(painter, box, initials(token.name), "chip", "card" if token.acting else "text", CENTER)
        outline = QPen(colour("card" if token.acting else ink), 1.5)
        outline.setStyle(Qt.PenStyle.DotLine if token.unseen else Qt.PenStyle.SolidLine)
        painter.strokePath(shape, outline)
        if not token.standing:
            painter.setPen(QPen(colour("text"), 1.5))
            painter.drawLine(QLineF(-radius, radius, radius, -radius))
        elif token.wound != "whole":
            corner = QPointF(radius * 0.8, -radius * 0.8)
            if token.wound == "grazed":
                painter.setPen(QPen(colour("card"), 1.5))
                painter.setBrush(colour("wound"))
                painter.drawEllipse(corner, 4, 4)
            else:
                draw_mark(painter, corner, 6, token.wound, ring=True)
    return sprite


def _clear(width: float, height: float, ratio: float) -> QPixmap:
    sprite = QPixmap(ceil(width * ratio), ceil(height * ratio))
    sprite.setDevicePixelRatio(ratio)
    sprite.fill(Qt.GlobalColor.transparent)
    return sprite


def _shape(side: str, radius: float) -> QPainterPath:
    shape, box = QPainterPath(), QRectF(-radius, -radius, 2 * radius, 2 * radius)
    if side == PARTY:
        shape.addEllipse(box)
    elif side == FOES:
        reach = radius * 1.25
        shape.addPolygon([QPointF(0, -reach), QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0)])
        shape.closeSubpath()
    else:
        shape.addRoundedRect(box, 4, 4)
    return shape


def draw_ring(painter: QPainter, centre: QPointF, radius: float, ink: Ink, dotted: bool = False) -> None:
    _copy(painter, centre, _ring(radius, ink, dotted, painter.device().devicePixelRatioF(), is_dark()))


@lru_cache(32)
def _ring(radius: float, ink: Ink, dotted: bool, ratio: float, _dark: bool) -> QPixmap:
    half = ceil(radius) + 3
    sprite = _clear(2 * half, 2 * half, ratio)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
        for pen in (QPen(colour("card", 0.7), 4), QPen(colour(ink), 2, style)):
            painter.setPen(pen)
            painter.drawEllipse(QPointF(half, half), radius, radius)
    return sprite


def _copy(painter: QPainter, centre: QPointF, sprite: QPixmap) -> None:
    size = sprite.deviceIndependentSize()
    painter.drawPixmap(round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2), sprite)


def tag_box(view: Viewport, centre: QPointF, text: str) -> QRectF:
    """Moved into view if it would stick out."""
    box = QRectF(QPointF(), QSizeF(min(chip_width(text), view.width - 8), px(19)))
    box.moveCenter(centre)
    box.moveLeft(max(4, min(box.left(), view.width - box.width() - 4)))
    box.moveTop(max(4, min(box.top(), view.height - box.height() - 4)))
    return box


def draw_tag(
    painter: QPainter, view: Viewport, centre: QPointF, text: str, ink: Ink = "muted", fill: Ink = "card"
) -> None:
    """Words on a plate, which reads over any picture."""
    box = tag_box(view, centre, text)
    ratio = painter.device().devicePixelRatioF()
    _copy(painter, box.center(), _plate(text, ink, fill, box.width(), box.height(), ratio, is_dark()))


@lru_cache(256)
def _plate(text: str, ink: Ink, fill: Ink, width: float, height: float, ratio: float, _dark: bool) -> QPixmap:
    sprite, box = _clear(width, height, ratio), QRectF(0, 0, width, height)
    with QPainter(sprite) as painter:
        draw_box(painter, box, fill, "line" if fill == "card" else None, 4)
        draw_text(painter, box.adjusted(4, 0, -4, 0), text, "chip", ink, CENTER)
    return sprite


def draw_circle(painter: QPainter, view: Viewport, circle: Circle) -> None:
    """That of a ritual under way is fainter than one being aimed."""
    centre, reach = view.pixel(circle.centre), (circle.radius + 0.5) * view.scale  # distances are rounded
    painter.setPen(QPen(colour("foes"), 1 if circle.caster else 2))
    painter.setBrush(colour("heat_high", 0.14 if circle.caster else 0.3))
    painter.drawEllipse(centre, reach, reach)
    if view.whole.contains(centre):
        text = dotted(circle.name, in_metres(circle.radius))
        draw_tag(painter, view, centre + QPointF(0, reach + px(14)), text, "foes")


def draw_line(painter: QPainter, view: Viewport, start: QPointF, end: QPointF, ink: Ink = "accent") -> None:
    painter.setPen(QPen(colour("card", 0.7), 4))
    painter.drawLine(start, end)
    # Dashes along a line that runs far out of view would take as long as if it were all drawn.
    short = QLineF(start, end).length() < 4 * (view.width + view.height)
    painter.setPen(QPen(colour(ink), 2, Qt.PenStyle.DashLine if short else Qt.PenStyle.SolidLine))
    painter.drawLine(start, end)
