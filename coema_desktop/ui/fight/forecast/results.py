"""A forecast in full: the verdict, who wins, who dies and how long it takes."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.ui.fight.forecast.histogram import Bar, Histogram, gathered
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.fight.forecast.tones import VERDICT_TONES, side_tone
from coema_desktop.ui.theme import Token, px
from coema_desktop.ui.widgets import STRETCH, column, holder, label, row, scrolling
from coema_desktop.ui.widgets.painting import RIGHT, draw_meter, draw_text, smooth_painter
from coema_desktop.words.common import side_name
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.forecast.outlook import mean_length, verdict_meaning, verdict_name, with_margin

ROW = 23
LENGTH_BARS = 10


class Share(NamedTuple):
    name: str
    chance: float
    text: str
    token: Token


class Shares(QWidget):
    """Rows of a name, a meter and a figure."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: list[Share] = []
        self.setAccessibleName(name)

    def set_rows(self, rows: list[Share]) -> None:
        self.rows = rows
        self.setFixedHeight(px(ROW) * len(rows))
        self.setAccessibleDescription("\n".join(f"{share.name}: {share.text}" for share in rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height, names, figures = px(ROW), px(140), px(100)
        meters = max(0, min(px(190), self.width() - names - figures - 8))
        with smooth_painter(self) as painter:
            for n in range(
                event.rect().top() // height, min(len(self.rows), event.rect().bottom() // height + 1)
            ):
                share, top = self.rows[n], n * height
                draw_text(painter, QRectF(0, top, names - 8, height), share.name)
                draw_meter(
                    painter, QRectF(names, top + height / 2 - 3, meters, 7), share.chance, 1, share.token
                )
                draw_text(
                    painter, QRectF(names + meters, top, figures, height), share.text, "strong", align=RIGHT
                )


def length_bars(tally: Tally) -> list[Bar]:
    first, last = min(tally.lengths), tally.rounds_within(0.98)
    width = -(-(last - first + 1) // LENGTH_BARS)
    chances = {rounds: count / tally.runs for rounds, count in tally.lengths.items()}
    return gathered(chances, first, width, max(5, -(-(last - first + 1) // width)))


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._verdict, self._meaning = label("", "title"), label("", "body", "muted", wrap=True)
        self.wins, self.deaths = Shares(_("Chance to win")), Shares(_("Chance to die"))
        self.lengths, self._mean = Histogram(_("Length of the fight")), label("", "faint")
        self.lengths.setFixedHeight(px(96))
        self._anybody = label("", "faint")
        lists = column(
            *(label(_("Chance to win"), "caption"), self.wins, 10),
            *(row(label(_("Chance to die"), "caption"), STRETCH, self._anybody, 8), self.deaths, STRETCH),
            spacing=4,
        )
        caption = row(label(_("Length in rounds"), "caption"), STRETCH, self._mean)
        self._details = holder(column((scrolling(lists), 1), 6, caption, self.lengths, spacing=4))
        heading = row(self._verdict, (self._meaning, 1), spacing=14)
        column(heading, (self._details, 1), spacing=10, on=self)

    def show_outlook(self, forecast: LiveForecast) -> None:
        tally, fight, verdict = forecast.tally, forecast.tallied, forecast.verdict
        self._details.setVisible(tally is not None)
        self._verdict.setVisible(tally is not None)
        if not (tally and fight and verdict):
            self._meaning.setText(
                forecast.obstacle or (_("Playing the fight out…") if forecast.running else "")
            )
            return
        self._verdict.setText(verdict_name(verdict))
        self._verdict.set_tone(VERDICT_TONES[verdict])
        self._meaning.setText(verdict_meaning(verdict))
        sides = forecast.sides
        wins = [(side_name(side), tally.win(side), side_tone(n)) for n, side in enumerate(sides)]
        if tally.wins[None]:
            wins.append((pgettext("fight", "Draw"), tally.win(None), "muted"))
        self.wins.set_rows([Share(name, p, with_margin(tally, p), tone) for name, p, tone in wins])
        self.deaths.set_rows(
            [
                Share(c.name, tally.death(id), percent(tally.death(id)), side_tone(n))
                for n, side in enumerate(sides)
                for id, c in fight.combatants.items()
                if c.side == side and (c.able or tally.death(id) < 1)
            ]
        )
        self._anybody.setText(_("at least one ally: {chance}").format(chance=percent(tally.loss(sides[0]))))
        self._mean.setText(mean_length(tally))
        self.lengths.set_bars(length_bars(tally))
