"""Lines of a sheet. Each reads as text, and is a button that opens its editor."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.ui.kit.editing.spot import PADDING, Opener, Spot
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.theme import Role, Token, colour, draw_icon, px
from coema_desktop.ui.widgets import column, set_tooltip
from coema_desktop.ui.widgets.painting import (
    RIGHT,
    draw_pips,
    draw_text,
    text_width,
)
from coema_desktop.words.numbers import signed

_MARK_PITCH = 11
_DETAIL = 16  # the height of each line of detail


@dataclass(frozen=True)
class Line:
    text: str
    opener: Opener
    value: str = ""
    # A heading and an invitation carry a plus. A score's value is bold.
    kind: Literal["plain", "score", "heading", "invitation"] = "plain"
    detail: str = ""  # under the text, on one line or more
    tip: str = ""
    name: str = ""  # for a screen reader, if not the text
    short: str = ""  # where the text does not fit
    faint: bool = False
    alarm: str = ""  # the icon beside a value that is amiss
    earned: int = 0  # how much of the value came from advancement
    marks: int | None = None
    mark: Callable[[int], object] | None = None


# In a list that may be very long, a line is worked out only when its page is shown.
LazyLine = Line | Callable[[], Line]


def earned_sign(ranks: int) -> str:
    return f"({signed(ranks)})"


class LineButton(Spot):
    def __init__(self, line: Line) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_line(line)

    def show_line(self, line: Line) -> None:
        self.line, self.opener = line, line.opener
        self.setAccessibleName(line.name or line.text)
        set_tooltip(self, line.tip, line.name or line.text)
        marks = _("Marks: {marks}").format(marks=line.marks) if line.marks else ""
        self.setAccessibleDescription("\n".join(filter(None, (line.value, marks, line.detail, line.tip))))
        self.setFixedHeight(
            px(35 if line.kind == "heading" else 26 + _DETAIL * len(line.detail.splitlines()))
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.line.text, "muted")) + 2 * PADDING + 2, self.minimumHeight())

    def mark_centre(self, number: int) -> QPointF:
        """Of the first, second or third dot."""
        from_end = (MOST_MARKS - number + 0.5) * px(_MARK_PITCH)
        return QPointF(self.width() - PADDING + 1.5 - from_end, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = round((event.position().x() - self.mark_centre(0).x()) / px(_MARK_PITCH))
        if self.line.mark and number >= 1 and event.button() == Qt.MouseButton.LeftButton:
            number = min(number, MOST_MARKS)
            self.line.mark(number - 1 if number == self.line.marks else number)
        else:
            super().mousePressEvent(event)

    def lit_area(self) -> QRectF:
        whole = QRectF(self.rect())
        return whole.adjusted(0, px(8), 0, -3) if self.line.kind == "heading" else whole

    def draw(self, painter: QPainter, area: QRectF) -> None:
        line = self.line
        if line.kind == "heading":
            self._draw_heading(painter, area)
            return
        first = QRectF(area.left(), 0, area.width(), px(26))
        if line.kind == "invitation":
            draw_icon(painter, QRectF(first.left(), 0, px(12), first.height()), "plus", "faint")
            draw_text(painter, first.adjusted(px(17), 0, 0, 0), line.text, "faint")
            return
        if line.marks is not None:
            width = MOST_MARKS * px(_MARK_PITCH)
            dots = QRectF(first.right() - width + 3, first.center().y() - px(4), width, px(8))
            empty: Token = "line" if line.faint else "border"
            draw_pips(
                painter, dots, line.marks, MOST_MARKS, "accent", empty=empty, pitch=px(_MARK_PITCH), dots=True
            )
            first.setRight(dots.left() - 7)
        bold = line.kind == "score" and not line.faint
        self._draw_value(painter, first, "strong" if bold else "muted")
        if line.earned:
            taken = draw_text(painter, first, earned_sign(line.earned), "small", "good", RIGHT)
            first.setRight(first.right() - taken - 4)
        text = line.short if line.short and text_width(line.text, "muted") > first.width() else line.text
        draw_text(painter, first, text, "muted", "faint" if line.faint else "text")
        for place, detail in enumerate(line.detail.splitlines()):
            draw_text(
                painter, QRectF(area.left(), px(22 + _DETAIL * place), area.width(), px(18)), detail, "faint"
            )

    def _draw_value(self, painter: QPainter, area: QRectF, role: Role) -> None:
        """Takes its room from `area`."""
        line = self.line
        room = area.adjusted(area.width() * 0.4, 0, 0, 0)
        taken = draw_text(painter, room, line.value, role, "hurt" if line.alarm else None, RIGHT)
        if line.alarm:
            taken += px(14)
            draw_icon(
                painter, QRectF(area.right() - taken, area.top(), px(12), area.height()), line.alarm, "hurt"
            )
        area.setRight(area.right() - taken - (4 if taken else 0))

    def _draw_heading(self, painter: QPainter, area: QRectF) -> None:
        words = area.adjusted(0, px(8), 0, -3)
        painter.fillRect(QRectF(area.left(), area.bottom() - 3, area.width(), 1), colour("line"))
        plus = QRectF(words.right() - px(12), words.top(), px(12), words.height())
        draw_icon(painter, plus, "plus", "accent" if self.underMouse() else "faint")
        words.setRight(plus.left() - 6)
        self._draw_value(painter, words, "faint")
        draw_text(painter, words, self.line.text, "caption", "text")


class Lines(QWidget):
    """Its buttons are kept from one redraw to the next, and so is the focus."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons = [LineButton(Line("", lambda _anchor: None))]  # it holds the place in the tab order
        self._column = column(*self._buttons, spacing=0, on=self)
        self._lines: list[LazyLine] = []
        self._pager = Pager(self._column, self._show_page)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_lines(self, lines: Iterable[LazyLine]) -> None:
        self._lines = list(lines)
        self._show_page()

    def _show_page(self) -> None:
        unpaged = not self._pager.bar
        page = (self._lines[place] for place in self._pager.places(len(self._lines)))
        wanted = [line if isinstance(line, Line) else line() for line in page]
        if unpaged and self._pager.bar:  # it takes the first button's place in the tab order
            QWidget.setTabOrder(self._buttons[0], self._pager.bar)
            QWidget.setTabOrder(self._pager.bar, self._buttons[0])
        kept = len(self._buttons)
        for line in wanted[kept:]:
            added = LineButton(line)
            self._column.addWidget(added)
            QWidget.setTabOrder(self._buttons[-1], added)
            self._buttons.append(added)
        for place, each in enumerate(self._buttons):
            if place < min(len(wanted), kept):
                each.show_line(wanted[place])
            each.setVisible(place < len(wanted))
