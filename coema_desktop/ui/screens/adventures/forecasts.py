"""The forecasts of an adventure's encounters, worked out one after the other as they come into view."""

from PySide6.QtCore import QObject, Signal

from coema_desktop.play.adventures.outlook import Outlook
from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.glance import until_sure
from coema_desktop.play.forecast.pool import Job
from coema_desktop.play.forecast.preferences import ON_REQUEST, table_tactics
from coema_desktop.play.game import play_of
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.forecast.tactics import Tactics, is_contested, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.ui.fight.forecast.background import BackgroundJob
from coema_desktop.ui.fight.forecast.live import glance_runs

_Question = tuple[AnyFight, Tactics]


class Forecasts(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._asked: dict[int, _Question] = {}  # by encounter
        self._tallies: dict[int, Tally] = {}
        self._waiting: list[int] = []  # the first is being played out
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._take)
        self._job.finished.connect(self._finish)

    def of(self, outlook: Outlook, requested: bool = False) -> Tally | None:
        """What is known so far. The rest is set going, unless the master wants forecasts only on request."""
        if not (outlook.fight and self.is_foreseeable(outlook)):
            return None
        id, question = outlook.id, (outlook.fight, table_tactics(self._desk, outlook.id))
        if self._asked.get(id) != question:
            self._tallies.pop(id, None)
            if requested or self._desk.setting(ON_REQUEST) is not True:
                self._asked[id] = question
                if id not in self._waiting:
                    self._waiting.append(id)
                if self._waiting[0] == id:
                    self._start()
        return self._tallies.get(id)

    def is_foreseeable(self, outlook: Outlook) -> bool:
        fight = outlook.fight
        if fight is None or fight.ended or not fight.system.styles:
            return False
        game = play_of(fight.system.id)
        contested = is_contested(fight) and PARTY in sides_of(fight)
        return contested and not game.forecast_obstacle(game.for_forecast(fight, self._desk))

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def is_coming(self, id: int) -> bool:
        return id in self._waiting

    def stop(self) -> None:
        self._job.cancel()
        while self._waiting:
            del self._asked[self._waiting.pop()]

    def _start(self) -> None:
        fight, tactics = self._asked[self._waiting[0]]
        least, most = glance_runs(in_play=fight.round > 0)
        job = Job.of(play_of(fight.system.id).for_forecast(fight, self._desk), tactics, most)
        self._job.start(lambda pool, cancelled: until_sure(pool, job, PARTY, least, cancelled), workers=1)

    def _take(self, tally: Tally) -> None:
        self._tallies[self._waiting[0]] = tally
        self.changed.emit()

    def _finish(self) -> None:
        del self._waiting[0]
        if self._waiting:
            self._start()
        self.changed.emit()
