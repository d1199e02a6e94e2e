"""Bars of chances: a blow's damage, or a fight's length."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import Token, colour, heat_colour, px
from coema_desktop.ui.widgets import set_tooltip
from coema_desktop.ui.widgets.painting import (
    CENTER,
    LEFT,
    RIGHT,
    draw_box,
    draw_text,
    smooth_painter,
    text_width,
)
from coema_desktop.words.forecast.chances import percent

DAMAGE_BARS = 7
LINE = 15
GAP = 4


class Bar(NamedTuple):
    label: str
    chance: float
    heat: float | None = 1  # None is plain grey


def gathered(chances: Mapping[int, Fraction | float], first: int, width: int, count: int) -> list[Bar]:
    """Bars `width` values wide. The last one takes all that lies beyond it."""
    bars: list[Bar] = []
    for low in range(first, first + width * count, width):
        open_ended = len(bars) == count - 1 and max(chances) >= low + width
        chance = sum(
            p for value, p in chances.items() if low <= value and (open_ended or value < low + width)
        )
        name = f"{low}+" if open_ended else str(low) if width == 1 else f"{low}–{low + width - 1}"
        bars.append(Bar(name, float(chance)))
    return bars


class Histogram(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.bars: list[Bar] = []
        self.bracket: tuple[int, str] | None = None  # from this bar to the last, and what it says
        self._unit = ""
        self.setAccessibleName(name)
        self.setMinimumHeight(px(70))
        self.setMaximumHeight(px(150))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(212), px(130))

    def set_bars(self, bars: list[Bar], unit: str = "", bracket: tuple[int, str] | None = None) -> None:
        self.bars, self._unit, self.bracket = bars, unit, bracket
        lines = [f"{bar.label}: {percent(bar.chance, 1)}" for bar in bars]
        if bracket:
            lines[bracket[0] :] = (f"{line} · {bracket[1]}" for line in lines[bracket[0] :])
        set_tooltip(self, "\n".join(lines), unit)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        line, roomy = px(LINE), self.height() >= px(100)
        # The bracket's room is kept when there is none, so that the bars do not jump under the pointer.
        floor = self.height() - line - self._foot(roomy)
        pitch = (self.width() + GAP) / len(self.bars)
        tallest = max(bar.chance for bar in self.bars) or 1
        with smooth_painter(self) as painter:
            tops = []
            for n, bar in enumerate(self.bars):
                height = max(2, round((floor - line) * bar.chance / tallest)) if bar.chance else 0
                left, width = round(n * pitch), round(pitch - GAP)
                draw_box(painter, QRectF(left, floor - height, width, height), self._fill(bar), radius=2)
                above = QRectF(left - GAP, floor - height - line, width + 2 * GAP, line)
                if bar.chance:
                    draw_text(painter, above, percent(bar.chance), "chip", "muted", CENTER)
                below = QRectF(left - GAP, floor + 1, width + 2 * GAP, line)
                draw_text(painter, below, bar.label, "small", align=CENTER)
                tops.append(above.top())
            painter.fillRect(QRectF(0, floor, self.width(), 1), colour("line"))
            if (
                min(tops[int(max(0, self.width() - text_width(self._unit, "faint")) / pitch) :], default=0)
                >= line
            ):
                draw_text(painter, QRectF(0, 0, self.width(), line), self._unit, "faint", align=RIGHT)
            if self.bracket:
                self._draw_bracket(painter, round(self.bracket[0] * pitch), floor + line + 2, roomy)

    def _foot(self, roomy: bool) -> int:
        return 2

    def _fill(self, bar: Bar) -> Token | QColor:
        return "border" if bar.heat is None else heat_colour(bar.heat)

    def _draw_bracket(self, painter: QPainter, left: float, top: float, roomy: bool) -> None:
        assert self.bracket
        text, right, depth = self.bracket[1], self.width() - 0.5, 4 if roomy else 2
        corners = ((left + 0.5, 0), (left + 0.5, depth + 0.5), (right, depth + 0.5), (right, 0))
        painter.setPen(colour("muted"))
        painter.drawPolyline([QPointF(x, top + y) for x, y in corners])
        width = text_width(text, "faint") + 2
        start = max(0, min((left + right - width) / 2, right - width))
        draw_text(
            painter, QRectF(start, top + depth + 1, right - start, px(LINE)), text, "faint", "muted", LEFT
        )


class DamageHistogram(Histogram):
    def __init__(self) -> None:
        super().__init__(_("Chance of each damage"))

    def set_damage(
        self,
        damage: Mapping[int, Fraction],
        disables_from: int | None = None,
        effect: str = "",
        unit: str = "",
    ) -> None:
        """A bracket named `effect` covers the damage from `disables_from`. `unit` replaces the caption."""
        bars = [Bar("0", float(damage.get(0, 0)), None)]
        if disables_from is None or disables_from < DAMAGE_BARS:
            bars += gathered(damage, 1, 1, DAMAGE_BARS - 1)
            first = disables_from
        else:
            # Lesser wounds share their bars, so that the last bar is just the damage that disables.
            width = -(-(disables_from - 1) // (DAMAGE_BARS - 2))
            for low in range(1, disables_from, width):
                lesser = {points: p for points, p in damage.items() if points < disables_from}
                bars += gathered(lesser | {0: Fraction(0)}, low, min(width, disables_from - low), 2)[:1]
            first = len(bars)
            bars += gathered(damage, disables_from, 1, 1)
        if first is not None:
            bars[1:first] = (bar._replace(heat=0.6) for bar in bars[1:first])
        self.set_bars(bars, unit or _("Damage in HP"), None if first is None else (first, effect))

    def _foot(self, roomy: bool) -> int:
        return px(LINE) + (7 if roomy else 4)
