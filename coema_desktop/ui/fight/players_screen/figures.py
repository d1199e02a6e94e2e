"""Draws a `PlayersView`: a fight with its log, or the party alone."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coema_desktop.i18n import _
from coema_desktop.play.players_view import PlayersView, Seen
from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.sheets.outline import outline
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.marks import draw_side_mark
from coema_desktop.ui.theme import Role, Token, colour, px
from coema_desktop.ui.widgets.painting import (
    CENTER,
    RIGHT,
    chip_width,
    draw_box,
    draw_chip,
    draw_text,
    text_width,
)
from coema_desktop.ui.widgets.silhouette import BodyView, PartView
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, draw_mark, fitted
from coema_desktop.words.numbers import number

LOG_WIDTH = 250
MOST_FIGURES = 24
MOST_SIGNS = 3


def paint_fight(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    side = area.width() - LOG_WIDTH - 24
    _paint_log(painter, area.adjusted(side, 0, 0, 0), view)
    _paint_heading(painter, QRectF(20, 12, side - 40, 56), view)
    paint_order(painter, QRectF(16, 76, side - 32, area.height() - 92), view)


def field_area(area: QRectF) -> QRectF:
    return QRectF(12, 70, area.width() - LOG_WIDTH - 48, area.height() - 82)


def paint_around_field(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    """The order becomes a list, with the latest of the log under it."""
    side = area.adjusted(area.width() - LOG_WIDTH - 24, 0, 0, 0)
    _paint_heading(painter, QRectF(16, 8, side.x() - 32, 56), view)
    painter.fillRect(side, colour("panel"))
    order, pitch = sorted(view.order, key=lambda seen: not seen.standing), px(24)
    room = max(1, int(0.7 * area.height() // pitch))
    acting = next((place for place, seen in enumerate(order) if seen.acting), 0)
    first = max(0, min(acting - 1, len(order) - room))
    listed = order[first : first + room]
    for place, seen in enumerate(listed):
        _paint_line(painter, QRectF(side.x() + 12, 10 + place * pitch, LOG_WIDTH, pitch), seen)
    _paint_log(painter, side.adjusted(0, 10 + len(listed) * pitch, 0, 0), view)


def _paint_line(painter: QPainter, box: QRectF, seen: Seen) -> None:
    if seen.acting:
        draw_box(painter, box, "raised", "text")
    looks = seen.looks
    initiative = "" if seen.initiative is None or not seen.standing else number(seen.initiative)
    centre, side = QPointF(box.x() + 15, box.center().y()), PARTY if seen.ally else FOES
    draw_side_mark(painter, centre, 9 if initiative else 6, side, initiative, seen.acting, "chip")
    words = box.adjusted(30, 0, -6, 0)
    taken = draw_text(painter, words, seen.name, "small_strong", "text" if seen.standing else "faint")
    state = looks.state or " · ".join(looks.signs)
    told = state or looks.numbers.split(" · ")[0]
    draw_text(painter, words.adjusted(taken + 6, 0, 0, 0), told, "chip", "hurt" if state else "muted", RIGHT)


def paint_party(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    draw_text(painter, QRectF(20, 16, area.width() - 40, 48), _("The party"), "title")
    paint_order(painter, area.adjusted(16, 76, -16, -16), view)


def _paint_log(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    painter.fillRect(area, colour("panel"))
    y = area.y() + 14
    for place, card in enumerate(view.log):
        drawing = CardDrawing(card, LOG_WIDTH)
        if y + drawing.height > area.bottom() and place:
            break
        drawing.paint(painter, QPointF(area.x() + 12, y), latest=not place)
        y += drawing.height + 6


def _paint_heading(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    acting = next((seen.name for seen in view.order if seen.acting), "")
    round_text = _("Round {number}").format(number=view.round) if view.round else _("Before the fight")
    draw_text(painter, QRectF(area.x(), area.y(), area.width(), 20), round_text if acting else "", "caption")
    title = _("{name} to act").format(name=acting) if acting else round_text
    draw_text(painter, area.adjusted(0, 18, 0, 0), title, "title")


def paint_order(painter: QPainter, area: QRectF, view: PlayersView) -> None:
    order = sorted(view.order, key=lambda seen: not seen.standing)
    acting = next((place for place, seen in enumerate(order) if seen.acting), 0)
    order = order[acting - acting % MOST_FIGURES :][:MOST_FIGURES]
    rows = 1 if len(order) <= 5 else 2 if len(order) <= 12 else 3
    columns = max(3, math.ceil(len(order) / rows))
    width, height = area.width() / columns, area.height() / rows
    for place, seen in enumerate(order):
        line, spot = divmod(place, columns)
        box = QRectF(area.x() + spot * width, area.y() + line * height, width, height)
        _paint_figure(painter, box.adjusted(3, 3, -3, -3), seen)


def _paint_figure(painter: QPainter, box: QRectF, seen: Seen) -> None:
    fill: Token = "raised" if seen.acting else "card"
    draw_box(painter, box, fill, "text" if seen.acting else "line", 8, 1 + seen.acting)
    looks, room, pitch = seen.looks, box.width() - 6, px(15)
    ink: Token = "hurt" if looks.state else "muted"
    lines: list[tuple[str, Role, Token]] = [
        *((text, "small_strong", "text") for text in _in_two(seen.name, " ", "small_strong", room)),
        *((text, "chip", ink) for text in _in_two(looks.state or looks.numbers, " · ", "chip", room)),
    ]
    top = box.bottom() - 5 - pitch * len(lines)
    painter.setOpacity(1 if seen.standing else 0.55)
    _paint_body(painter, QRectF(box.x() + 6, box.y() + 12, box.width() - 12, top - box.y() - 15), seen)
    initiative = "" if seen.initiative is None or not seen.standing else number(seen.initiative)
    centre, side = box.topLeft() + QPointF(16, 16), PARTY if seen.ally else FOES
    draw_side_mark(painter, centre, 10 if initiative else 6, side, initiative, seen.acting, "chip")
    painter.setOpacity(1)
    for height, sign in enumerate(looks.signs[:MOST_SIGNS], 1):
        width = chip_width(sign)
        with _shrunk(painter, QPointF(box.center().x(), top - (px(18) + 3) * height), width, room):
            corner = QPointF(-width / 2, 0)
            draw_box(painter, draw_chip(painter, corner, sign, "hurt"), "card", radius=4)  # to cover the legs
            draw_chip(painter, corner, sign, "hurt")
    for place, (text, role, token) in enumerate(lines):
        width = min(text_width(text, role), 2 * room)  # any smaller, and it could not be read
        with _shrunk(painter, QPointF(box.center().x(), top + place * pitch), width, room):
            draw_text(painter, QRectF(-width / 2, 0, width, pitch), text, role, token, CENTER)


def _paint_body(painter: QPainter, area: QRectF, seen: Seen) -> None:
    looks = seen.looks
    if not looks.parts:
        return
    parts = {part: PartView(state=state, armour=armour) for part, (state, armour) in looks.parts.items()}
    place = fitted(looks.shape, area)
    draw_body(painter, BodyView(looks.shape, parts), place)
    for part, view in parts.items():
        mark = place.map(QPointF(*outline(looks.shape).parts[part].mark))
        draw_mark(painter, mark, max(4.5, 13 * place.m11()), view.state)


def _in_two(text: str, gap: str, role: Role, room: float) -> list[str]:
    """One line if it fits, or else two, broken at the `gap` that makes them most alike."""
    words = text.split(gap, 12)
    if len(words) == 1 or text_width(text, role) <= room:
        return [text]
    ways = ([gap.join(words[:n]), gap.join(words[n:])] for n in range(1, len(words)))
    return min(ways, key=lambda lines: max(map(len, lines)))


@contextmanager
def _shrunk(painter: QPainter, top_centre: QPointF, width: float, room: float) -> Iterator[None]:
    """What is drawn around the origin, `width` wide, is made small enough for `room`."""
    scale = room / max(width, room)
    painter.save()
    painter.translate(top_centre)
    painter.scale(scale, scale)
    yield
    painter.restore()
