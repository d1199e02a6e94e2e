"""Paints the body. Shape backs up colour: hatches, stitches and a mark for each kind of wound."""

from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QTransform,
)

from coema_desktop.rules.body import PARTS, Part, PartState, Shape
from coema_desktop.sheets.outline import outline
from coema_desktop.ui.theme import Token, colour, heat_colour, is_dark
from coema_desktop.ui.theme.present import mix
from coema_desktop.ui.widgets.silhouette.view import BodyView, PartView

_FILLS: dict[PartState, Token] = {"whole": "body", "grazed": "grazed", "hurt": "wound", "useless": "wound"}
# Strokes on a disc of radius 1: a double slash, a cross and a bar.
_MARKS: dict[PartState, tuple[tuple[float, float, float, float], ...]] = {
    "hurt": ((-0.42, 0.1, -0.02, -0.42), (0.02, 0.42, 0.42, -0.1)),
    "useless": ((-0.36, -0.36, 0.36, 0.36), (-0.36, 0.36, 0.36, -0.36)),
    "severed": ((-0.5, 0, 0.5, 0),),
}
_SEAM = 3.2  # how far inside its edge leather is stitched


@cache
def part_path(shape: Shape, part: Part) -> QPainterPath:
    path = QPainterPath()
    for command, points in outline(shape).parts[part].segments:
        ends = [QPointF(*point) for point in points]
        if command == "M":
            path.moveTo(ends[0])
        elif command == "L":
            path.lineTo(ends[0])
        elif command == "C":
            path.cubicTo(ends[0], ends[1], ends[2])
        else:
            path.closeSubpath()
    return path


@cache
def _seam_path(shape: Shape, part: Part) -> QPainterPath:
    path = part_path(shape, part)
    stroker = QPainterPathStroker()
    stroker.setWidth(2 * _SEAM)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return path.subtracted(stroker.createStroke(path))


def fitted(shape: Shape, area: QRectF, width: float | None = None) -> QTransform:
    """Centres the drawing in `area`. If only its middle need fit across, `width` says how much of it."""
    drawing = outline(shape)
    scale = max(0.01, min(area.width() / (width or drawing.width), area.height() / drawing.height))
    corner = area.center() - QPointF(drawing.width, drawing.height) * scale / 2
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def draw_body(painter: QPainter, body: BodyView, place: QTransform) -> None:
    for part, view in body.parts.items():
        seam = _seam_path(body.shape, part) if view.armour == "leather" else QPainterPath()
        draw_part(painter, place.map(part_path(body.shape, part)), place.map(seam), view)


def draw_part(painter: QPainter, path: QPainterPath, seam: QPainterPath, view: PartView) -> None:
    if view.state == "severed":
        painter.strokePath(path, QPen(colour("wound"), 1.3, Qt.PenStyle.DotLine))
        return
    fill = _fill(view.state) if view.heat is None else heat_colour(view.heat)
    painter.fillPath(path, fill)
    if view.armour == "metal":
        painter.fillPath(path, _hatching(colour("on_primary" if fill.lightness() < 130 else "stitch", 0.5)))
        painter.strokePath(path, QPen(colour("metal"), 1.6))
    elif view.heat is not None:
        painter.strokePath(path, QPen(colour("border"), 1))  # or a cold part would fade into the page
    if view.heat is not None and view.state != "whole":
        _draw_rim(painter, path, view.state)
    if view.armour == "leather":
        thread = QPen(colour("on_primary", 0.7) if fill.lightness() < 115 else colour("stitch"), 1.1)
        thread.setDashPattern([3, 3.5])
        painter.strokePath(seam, thread)


def _draw_rim(painter: QPainter, path: QPainterPath, state: PartState) -> None:
    """A wound's colour stays in sight, around the heat that fills its part."""
    painter.save()
    painter.setClipPath(path)
    ink = mix(_fill(state), colour("wound"), 0.5) if state == "grazed" else _fill(state)
    painter.strokePath(path, QPen(ink, 7 if state == "grazed" else 14))
    painter.restore()


def _fill(state: PartState) -> QColor:
    fill = colour(_FILLS[state])
    return mix(fill, QColor("black"), 0.45) if state == "useless" else fill


def _hatching(ink: QColor) -> QBrush:
    stripes = QLinearGradient(0, 0, 3, 3)
    stripes.setSpread(QGradient.Spread.RepeatSpread)
    for stop, shade in ((0.25, QColor(0, 0, 0, 0)), (0.5, ink), (0.75, QColor(0, 0, 0, 0))):
        stripes.setColorAt(stop, shade)
    return QBrush(stripes)


def draw_mark(
    painter: QPainter, centre: QPointF, radius: float, state: PartState, ring: bool = False
) -> None:
    """The badge of a hurt, useless or severed part; nothing for the others."""
    if state in _MARKS:
        painter.setPen(QPen(colour("background"), 1.5) if ring else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(colour("badge"))
        painter.drawEllipse(centre, radius, radius)
        _draw_strokes(painter, centre, radius, state, colour("on_primary"))


def _draw_strokes(painter: QPainter, centre: QPointF, radius: float, state: PartState, ink: QColor) -> None:
    painter.setPen(QPen(ink, max(1.1, radius / 5.5), Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for stroke in _MARKS.get(state, ()):
        painter.drawLine(QLineF(*(radius * number for number in stroke)).translated(centre))


def draw_thumbnail(painter: QPainter, area: QRect | QRectF, body: BodyView, *, dimmed: bool = False) -> None:
    """The body's states alone, small enough for a row of a list."""
    states = tuple(body.parts[part].state for part in PARTS)
    size, ratio = (round(area.width()), round(area.height())), painter.device().devicePixelRatioF()
    picture = _thumbnail(body.shape, states, size, ratio, dimmed, is_dark())
    painter.drawPixmap(round(area.x()), round(area.y()), picture)


@lru_cache(maxsize=256)
def _thumbnail(
    shape: Shape, states: tuple[PartState, ...], size: tuple[int, int], ratio: float, dimmed: bool, dark: bool
) -> QPixmap:
    picture = QPixmap(max(1, round(size[0] * ratio)), max(1, round(size[1] * ratio)))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    place = fitted(shape, QRectF(0, 0, *size))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.55 if dimmed else 1)
        for part, state in zip(PARTS, states, strict=True):
            path = place.map(part_path(shape, part))
            if state == "severed":
                painter.strokePath(path, QPen(colour("wound"), 0.8, Qt.PenStyle.DotLine))
                continue
            # At this size the pale fills of the light theme would vanish.
            deeper = mix(_fill(state), colour("wound" if state == "grazed" else "pip"), 0.45)
            painter.fillPath(path, deeper if not dark and state not in _MARKS else _fill(state))
            centre = place.map(QPointF(*outline(shape).parts[part].mark))
            _draw_strokes(painter, centre, 26 * place.m11(), state, colour("text" if dark else "on_primary"))
    return picture
