"""The recent rolls, under what can still be said or done about the last."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QRegularExpression, Signal
from PySide6.QtGui import QPainter, QRegularExpressionValidator, QResizeEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.log import GAP, SCROLL_BAR
from coema_desktop.ui.fight.rows import RowList
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.screens.characters.play.sections import LettersPass
from coema_desktop.ui.theme import notices, px
from coema_desktop.ui.widgets import FlowLayout, TextField, button, clear, column, holder, label, panel, row
from coema_desktop.words.log import Card

_FEW_LETTERS = r".{1,12}"
_WHOLE_NUMBER = r"-?[0-9]{1,3}"


@dataclass(frozen=True)
class _Row:
    drawing: CardDrawing
    latest: bool

    def height(self) -> int:
        return self.drawing.height + GAP

    def text(self) -> str:
        return "\n".join(self.drawing.card.lines())

    def paint(self, painter: QPainter, area: QRectF) -> None:
        self.drawing.paint(painter, QPointF(area.topLeft()), self.latest)


class RecentRolls(QWidget):
    answered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._cards: Sequence[Card] = ()
        self.list = RowList(_("Recent rolls"))
        self._empty = label(_("Every roll will be explained here."), "muted", wrap=True)
        self._question = label("", "strong", wrap=True)
        self.answer = TextField(_("Their total"), "?")
        self.answer.setFixedWidth(px(70))
        self.answer.returnPressed.connect(self._answer)
        self._accepted = QRegularExpressionValidator(self)
        self.answer.setValidator(self._accepted)
        self._letters = LettersPass(self)
        self._asking = panel(row((self._question, 1), self.answer, margins=(11, 6)), "raised")
        self._links = column(spacing=0)
        heading = label(_("Recent rolls"), "caption")
        above = column(self._asking, self._links, self._empty, spacing=4, margins=(0, 0, SCROLL_BAR, 0))
        column(heading, above, (self.list, 1), spacing=6, on=self)
        notices().changed.connect(self._draw)

    def show_rolls(self, cards: Sequence[Card], follow_ups: Sequence[Command]) -> None:
        if cards != self._cards:
            self._cards = cards
            self._draw()
            self.list.scrollToTop()
        self._empty.setVisible(not cards)
        clear(self._links)
        if follow_ups:
            links = (button(each.text, each.run, "link", icon=each.icon) for each in follow_ups)
            self._links.addWidget(holder(FlowLayout(*links, spacing=6)))

    def ask(self, question: str, answer: str = "", words: bool = False) -> None:
        """With no question, the field goes away."""
        self._asking.setVisible(bool(question))
        self._question.setText(question)
        self.answer.setAccessibleName(question or _("Their total"))
        self._accepted.setRegularExpression(QRegularExpression(_FEW_LETTERS if words else _WHOLE_NUMBER))
        self.answer.removeEventFilter(self._letters)
        if not words:
            self.answer.installEventFilter(self._letters)
        self.answer.setText(answer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def _answer(self) -> None:
        if text := self.answer.text().strip():
            self.answered.emit(text)

    def _draw(self) -> None:
        width = self.width() - SCROLL_BAR
        self.list.set_rows([_Row(CardDrawing(card, width), not n) for n, card in enumerate(self._cards)])
