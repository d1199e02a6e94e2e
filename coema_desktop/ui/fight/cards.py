"""Draws a card of the log."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coema_desktop.ui.theme import Role, Tone, colour, px
from coema_desktop.ui.widgets.painting import (
    CENTER,
    chip_width,
    draw_box,
    draw_chip,
    draw_text,
    text_width,
)
from coema_desktop.ui.widgets.text import clipped
from coema_desktop.words import vocabulary
from coema_desktop.words.log import Card, Remark, Sum

PAD = 11
TONES: dict[vocabulary.Tone, Tone] = {
    "neutral": "muted",
    "harm": "hurt",
    "good": "good",
    "magic": "magic",
    "luck": "chance",
}


class _Piece(NamedTuple):
    kind: Literal["text", "face", "chip", "rule"]
    area: QRectF
    text: str = ""
    role: Role = "small"
    tone: Tone = "muted"


class CardDrawing:
    """A card laid out once for a width, since the log is drawn far more often than it changes."""

    def __init__(self, card: Card, width: float) -> None:
        self.card = card
        self.width = width
        self._pieces: list[_Piece] = []
        self._right = width - PAD
        self._line = px(20)
        self._y = 7.0 if card.title else 3.0
        if card.title:
            self._heading()
        for each in card.sums:
            self._sum(each)
        if card.sums and card.remarks:
            self._rule()
        for remark in _joined(card.remarks):
            self._remark(remark)
        self.height = round(self._y + (7 if card.title else 3))

    def paint(self, painter: QPainter, corner: QPointF, latest: bool = False) -> None:
        painter.save()
        painter.translate(corner)
        if self.card.title:
            fill: Literal["card"] | None = None if self.card.opens_round else "card"
            draw_box(painter, QRectF(0, 0, self.width, self.height), fill, "border" if latest else "line", 8)
        seen = painter.transform().inverted()[0].mapRect(painter.window())
        for piece in self._pieces:
            if not seen.top() - 2 * self._line <= piece.area.top() <= seen.bottom():
                continue
            if piece.kind == "chip":
                draw_chip(painter, piece.area.topLeft() + QPointF(0, 1), piece.text, piece.tone)
            elif piece.kind == "rule":
                painter.fillRect(piece.area, colour("line"))
            else:
                if piece.kind == "face":
                    draw_box(painter, piece.area.adjusted(0, 1, 0, -1), "hover", "border", 4)
                draw_text(painter, piece.area, piece.text, piece.role, piece.tone, CENTER)
        painter.restore()

    def _put(self, x: float, text: str, role: Role, tone: Tone, room: float) -> float:
        width = min(text_width(text, role), room)
        self._pieces.append(_Piece("text", QRectF(x, self._y, width, self._line), text, role, tone))
        return width

    def _put_right(self, text: str, role: Role, tone: Tone, right: float) -> float:
        width = min(text_width(text, role), self.width / 2)
        return self._put(right - width, text, role, tone, width)

    def _rule(self) -> None:
        self._pieces.append(_Piece("rule", QRectF(PAD, self._y + 4, self.width - 2 * PAD, 1)))
        self._y += 9

    def _heading(self) -> None:
        card, room = self.card, self._right - PAD
        if text_width(card.title, "strong") + text_width(card.subject, "small") + 8 <= room:
            self._put_right(card.subject, "small", "muted", self._right)
            self._put(PAD, card.title, "strong", "text", room)
        else:
            self._flow(clipped(card.title).split(), PAD, self._right, "strong", "text")
            if card.subject:
                self._y += self._line
                self._put(PAD, card.subject, "small", "muted", room)
        self._y += self._line + 2

    def _sum(self, each: Sum) -> None:
        x, room = float(PAD), self._right - PAD
        if self.card.opens_round or not each.terms:
            widest = room * (0.4 if self.card.opens_round else 0.7)  # a bare die's label may name a victim
            taken = self._put(x, each.label, "small", "faint", widest)
            x += max(taken, room * 0.3 if self.card.opens_round else 0) + 6
        else:
            self._put(x, each.label, "small", "faint", room)
            self._y += self._line - 2
        for number, (die, face) in enumerate(each.dice):
            x += self._put(x, f"+ {die}" if number else die, "small", "muted", room) + 3
            box = QRectF(x, self._y, max(self._line, text_width(face, "small_strong") + 8), self._line)
            self._pieces.append(_Piece("face", box, face, "small_strong", "text"))
            x = box.right() + 4
        terms = list(each.terms)
        if terms and not each.dice:
            terms[0] = terms[0].removeprefix("+ ")
        right = self._right - text_width(f"= {each.total}", "strong") - 4
        if any(text_width(term, "small") > right - PAD for term in terms):
            terms = " ".join(terms).split()  # or the long one would be cut just before its number
        self._flow(terms, x, right, "small", "muted")
        if each.total:
            taken = self._put_right(each.total, "strong", "text", self._right)
            self._put_right("=", "small", "muted", self._right - taken - 3)
        self._y += self._line + 1

    def _remark(self, remark: Remark) -> None:
        right = self._right
        if remark.badge:
            right -= chip_width(remark.badge)
            area = QRectF(right, self._y, 0, 0)
            self._pieces.append(_Piece("chip", area, remark.badge, tone=TONES[remark.tone]))
        tone: Tone = "chance" if remark.tone == "luck" else "text" if self.card.title else "muted"
        role: Role = "small_strong" if remark.style == "heading" else "small"
        if remark.style == "heading":
            self._rule()
        for paragraph in clipped(remark.text).split("\n"):
            self._flow(paragraph.split(), PAD, right - 4, role, "faint" if remark.style == "aside" else tone)
            self._y += self._line + 1

    def _flow(self, words: list[str], x: float, right: float, role: Role, tone: Tone) -> None:
        line = ""
        for word in words:
            longer = f"{line} {word}".lstrip()
            if x + text_width(longer, role) > right and (line or x > PAD):
                self._put(x, line, role, tone, right - x)
                self._y += self._line - 2
                x, longer = PAD, word
            line = longer
        self._put(x, line, role, tone, right - x)


def _joined(remarks: tuple[Remark, ...]) -> list[Remark]:
    """A bare verdict shares the line of the arithmetic that follows it."""
    if len(remarks) > 1 and not remarks[0].text and not remarks[1].badge:
        return [remarks[0]._replace(text=remarks[1].text), *remarks[2:]]
    return list(remarks)
