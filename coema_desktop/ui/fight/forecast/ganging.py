"""The forecast's second line: the same fight if each side ganged up on one enemy."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.forecast.pool import Job
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.ui.fight.forecast.background import BackgroundJob
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.widgets import STRETCH, button, column, label, row
from coema_desktop.words.forecast.outlook import ganging_up, ganging_up_briefly

RUNS, BRIEF_RUNS = 2000, 400


class GangingLine(QWidget):
    def __init__(self, forecast: LiveForecast, brief: bool = False) -> None:
        """`brief` is for the card: one line, from fewer fights on one core."""
        super().__init__()
        self._forecast, self._brief = forecast, brief
        self._asked_of: tuple[object, object] = (None, None)  # the fight and tactics that the line is for
        self._says = label("", "small", wrap=not brief)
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
        job = Job.of(self._forecast.foreseen, tactics, BRIEF_RUNS if self._brief else RUNS)
        self.job.start(lambda pool, cancelled: pool.tallies(job, cancelled), 1 if self._brief else None)
        self._says.setText(_("Playing the fight out…"))
        self._says.show()
        self._ask.hide()

    def _finish(self, error: str) -> None:
        if error:
            self._says.setText(error)

    def _show(self, tally: Tally) -> None:
        assert self._forecast.encounter
        tell = ganging_up_briefly if self._brief else ganging_up
        self._says.setText(tell(self._forecast.encounter.fight, tally))
