"""The forecast at a glance."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from coema_desktop.i18n import _, pgettext
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.ui.fight.forecast.ganging import GangingLine
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.fight.forecast.tones import VERDICT_TONES, side_tone
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import Token, colour, font, px
from coema_desktop.ui.widgets import STRETCH, column, set_tooltip
from coema_desktop.ui.widgets.painting import (
    RIGHT,
    draw_box,
    draw_chip,
    draw_text,
    has_keyboard_focus,
    smooth_painter,
    text_width,
)
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.forecast.outlook import simulations, usual_length, verdict_name, wins_caption

MARGIN = 12
HEIGHT, SECOND_LINE = 116, 20


def column_widths(captions: list[str], room: float) -> list[float]:
    """For the two chances and the length. None at all, if a caption would be cut."""
    win, loss = (text_width(caption, "small") + 4 for caption in captions[:2])
    length = max(text_width("00–00", "number"), text_width(captions[2], "small"))
    share = (room - length) / (win + loss)
    return [win * share, loss * share, length] if share >= 1 else []


class ForecastCard(QAbstractButton):
    """A click opens the whole forecast."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.forecast = LiveForecast(host.desk, self)
        self.ganging = GangingLine(self.forecast)
        self.ganging.setFixedHeight(px(SECOND_LINE + 4))
        column(STRETCH, self.ganging, spacing=0, margins=(MARGIN, 0, MARGIN, px(5)), on=self)
        self.forecast.changed.connect(self._refresh)
        self.setAccessibleName(_("Forecast"))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self.open_dialog)
        self._refresh()

    def set_encounter(self, encounter: Encounter | None) -> None:
        self.forecast.set_encounter(encounter)

    def open_dialog(self) -> None:
        from coema_desktop.ui.fight.forecast.dialog import ForecastDialog

        if self.forecast.encounter:
            ForecastDialog(self, self.forecast).open()

    def sizeHint(self) -> QSize:
        return QSize(px(288), px(HEIGHT) + self._second_line)

    @property
    def _second_line(self) -> int:
        return 0 if self.ganging.isHidden() else px(SECOND_LINE)

    def showEvent(self, event: QShowEvent) -> None:
        self.forecast.set_shown(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.forecast.set_shown(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _figures(self, tally: Tally) -> list[tuple[str, str]]:
        party = self.forecast.sides[0]
        return [
            (percent(tally.win(party)), wins_caption(party)),
            (percent(tally.loss(party)), _("an ally dies")),
            (usual_length(tally), pgettext("length", "rounds")),
        ]

    def _message(self) -> str:
        forecast = self.forecast
        waiting = _("Playing the fight out…") if forecast.running else _("Click to work out who would win.")
        return forecast.obstacle or forecast.error or waiting

    def _refresh(self) -> None:
        self.ganging.refresh()
        self.setFixedHeight(self.sizeHint().height())
        tally, verdict = self.forecast.tally, self.forecast.verdict
        if tally and verdict and not self.forecast.error:
            lines = [" ".join(figure) for figure in self._figures(tally)]
            lines.append(
                _("Click to bring it up to date.") if self.forecast.outdated else simulations(tally.runs)
            )
            set_tooltip(self, "\n".join(lines), verdict_name(verdict))
        else:
            set_tooltip(self, self._message())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        tally, verdict = self.forecast.tally, self.forecast.verdict
        inside = QRectF(self.rect()).adjusted(MARGIN, px(9), -MARGIN, -px(15) - self._second_line)
        heading = QRectF(inside.left(), inside.top(), inside.width(), px(18))
        with smooth_painter(self) as painter:
            border: Token = "focus" if has_keyboard_focus(self) else "border" if self.underMouse() else "line"
            draw_box(painter, self.rect(), "background", border, 8)
            taken = draw_text(painter, heading, _("Forecast"), "caption")
            if not (tally and verdict) or self.forecast.error:
                painter.setFont(font("muted"))
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(inside.adjusted(0, px(20), 0, 0), flags, self._message())
                return
            corner = QPointF(heading.left() + taken + 6, heading.top())
            heading.setLeft(
                draw_chip(painter, corner, verdict_name(verdict), VERDICT_TONES[verdict]).right() + 4
            )
            aside = _("out of date") if self.forecast.outdated else simulations(tally.runs)
            if self.forecast.outdated or text_width(aside, "faint") <= heading.width():
                draw_text(painter, heading, aside, "faint", align=RIGHT)
            painter.setOpacity(0.7 if self.forecast.outdated else 1)
            self._draw_figures(painter, inside, tally)
            self._draw_shares(painter, QRectF(inside.left(), inside.bottom() - 6, inside.width(), 6), tally)

    def _draw_figures(self, painter: QPainter, inside: QRectF, tally: Tally) -> None:
        left, figures = inside.left(), self._figures(tally)
        widths = column_widths([caption for _value, caption in figures], inside.width())
        if not widths:
            self._draw_stacked(painter, inside, figures[:2])
        for n, ((value, caption), width) in enumerate(zip(figures, widths, strict=False)):
            tone: Token = "text" if n else "party"
            draw_text(painter, QRectF(left, inside.top() + px(26), width + 8, px(28)), value, "number", tone)
            draw_text(painter, QRectF(left, inside.top() + px(54), width, px(18)), caption, "small", "muted")
            left += width

    def _draw_stacked(self, painter: QPainter, inside: QRectF, figures: list[tuple[str, str]]) -> None:
        """A line for each, on a card too narrow for columns."""
        indent = text_width("100%", "strong") + 8
        for n, (value, caption) in enumerate(figures):
            line = QRectF(inside.left(), inside.top() + px(28 + 22 * n), inside.width(), px(20))
            draw_text(painter, line, value, "strong", "text" if n else "party")
            draw_text(painter, line.adjusted(indent, 0, 0, 0), caption, "small", "muted")

    def _draw_shares(self, painter: QPainter, bar: QRectF, tally: Tally) -> None:
        shares: list[tuple[float, Token]] = [
            (tally.win(s), side_tone(n)) for n, s in enumerate(self.forecast.sides)
        ]
        shares.append((tally.win(None), "border"))
        shares = [share for share in shares if share[0]]
        gap, least = 3, bar.height()
        room, left = bar.width() + gap - len(shares) * (gap + least), bar.left()
        for share, token in shares:
            draw_box(painter, QRectF(left, bar.top(), least + room * share, least), token, radius=least / 2)
            left += least + room * share + gap
