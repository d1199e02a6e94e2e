"""The card's second line: the same fight if each side ganged up on one enemy."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.forecast.pool import Job
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.ui.fight.forecast.background import BackgroundJob
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.widgets import STRETCH, ElidedLabel, button, column, row
from coema_desktop.words.forecast.outlook import ganging_up

RUNS = 400


class GangingLine(QWidget):
    def __init__(self, forecast: LiveForecast) -> None:
        super().__init__()
        self._forecast = forecast
        self._asked_of: tuple[object, object] = (None, None)  # the fight and tactics that the line is for
        self._says = ElidedLabel("", "small")
        self.job = BackgroundJob(self)
        self.job.progressed.connect(self._show)
        self.job.finished.connect(self._finish)
        tip = _("Each side picks one enemy at a time and fights at its best, wherever the figures stand.")
        self._ask = button(_("What if they gang up?"), self._start, "link", tip=tip)
        column(row(self._ask, STRETCH), self._says, spacing=0, on=self)

    def refresh(self) -> None:
        forecast, (fight, tactics) = self._forecast, self._asked_of
        styles = forecast.encounter.fight.system.styles if forecast.encounter else ()
        self.setVisible("best" in styles and forecast.tactics.style == "table" and not forecast.obstacle)
        if forecast.encounter and not (forecast.encounter.fight is fight and forecast.tactics == tactics):
            self._asked_of = forecast.encounter.fight, forecast.tactics
            self.job.cancel()
            self._ask.show()
            self._says.hide()

    def _start(self) -> None:
        assert self._forecast.encounter
        tactics = replace(self._forecast.tactics, style="best", spread=False)
        job = Job.of(self._forecast.foreseen, tactics, RUNS)
        self.job.start(lambda pool, cancelled: pool.tallies(job, cancelled), workers=1)
        self._says.setText(_("Playing the fight out…"))
        self._says.show()
        self._ask.hide()

    def _finish(self, error: str) -> None:
        if error:
            self._says.setText(error)

    def _show(self, tally: Tally) -> None:
        assert self._forecast.encounter
        self._says.setText(ganging_up(self._forecast.encounter.fight, tally))
