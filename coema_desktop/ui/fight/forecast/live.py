"""The forecast of one encounter, kept up to date for whatever shows it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.forecast.pool import Job
from coema_desktop.play.forecast.preferences import ON_REQUEST, save_tactics, saved_tactics
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.tactics import Tactics, is_contested, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import Verdict, verdict
from coema_desktop.ui.fight.forecast.background import BackgroundJob

GLANCE, STUDY = 2000, 10_000  # runs for the card, and for the dialog
PAUSE_MS = 150  # after a change, so that an attack is saved and drawn first


class LiveForecast(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.encounter: Encounter | None = None
        self.tactics = Tactics()
        self.on_request = desk.setting(ON_REQUEST) is True
        self.runs = GLANCE
        self.tally: Tally | None = None
        self.tallied: AnyFight | None = None  # the fight that the tally is of
        self.stale = False  # the fight or the tactics have changed since
        self.error = ""
        self._seen: AnyFight | None = None
        self._shown = False
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._take)
        self._job.finished.connect(self._finish)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._settle)
        leave = self._leave = list[Callable[[], None]]()
        self.destroyed.connect(lambda: _run_all(leave))

    @property
    def running(self) -> bool:
        return self._job.running

    @property
    def outdated(self) -> bool:
        """Stale, with no fresh estimate on its way."""
        return self.stale and not self.running and not (self._pause.isActive() and self._automatic)

    @property
    def _automatic(self) -> bool:
        return self.runs == STUDY or (self._shown and not self.on_request)

    @property
    def complete(self) -> bool:
        return self.tally is not None and not self.stale and self.tally.runs >= self.runs

    @property
    def obstacle(self) -> str:
        """Why there can be no forecast now."""
        if self.encounter is None:
            return _("Open a fight to see its forecast.")
        fight = self.encounter.fight
        if not fight.system.styles:
            return _("This rule set has no forecast")
        if fight.ended or (fight.round and not is_contested(fight)):
            return _("There is nothing left to foresee.")
        return "" if is_contested(fight) else _("Add combatants to both sides to see who would win.")

    @property
    def sides(self) -> list[str]:
        return sides_of(self.tallied) if self.tallied else []

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.tally, self.sides[0]) if self.tally else None

    def set_encounter(self, encounter: Encounter | None) -> None:
        if encounter is self.encounter:
            return
        _run_all(self._leave)
        self._job.cancel()
        self.encounter, self.tally, self.tallied, self.error = encounter, None, None, ""
        self._seen = encounter.fight if encounter else None
        if encounter:
            listeners, listener = encounter.listeners, self._notice
            listeners.append(listener)
            self._leave.append(lambda: listeners.remove(listener) if listener in listeners else None)
            self.tactics = saved_tactics(self._desk, encounter.id)
        self._settle()

    def set_shown(self, shown: bool) -> None:
        """Nothing runs while nobody looks."""
        self._shown = shown
        if shown:
            self.on_request = self._desk.setting(ON_REQUEST) is True
            self._settle()
        else:
            self.stop()

    def set_on_request(self, on_request: bool) -> None:
        self._desk.set_setting(ON_REQUEST, on_request)
        self.on_request = on_request
        self._settle()

    def change_tactics(self, **changes: Any) -> None:
        if self.encounter:
            self.tactics = replace(self.tactics, **changes)
            self._outdate()
            self.changed.emit()
            save_tactics(self._desk, self.encounter.id, self.tactics)

    def study(self, closely: bool) -> None:
        """Looking closely is a request, and so is every change made meanwhile."""
        self.runs = STUDY if closely else GLANCE
        if closely:
            self.run()
        elif self.complete or not self._automatic:
            self.stop()

    def run(self) -> None:
        self._pause.stop()
        if self.encounter and not self.obstacle and not self.complete:
            job, self.error = Job.of(self.encounter.fight, self.tactics, self.runs), ""
            self._job.start(lambda pool, cancelled: pool.tallies(job, cancelled))
        self.changed.emit()

    def stop(self) -> None:
        self._pause.stop()
        self._job.cancel()
        self.changed.emit()

    def _notice(self) -> None:
        """This runs inside every action, so it only takes note."""
        if self.encounter and self.encounter.fight is not self._seen:
            self._seen = self.encounter.fight
            self._outdate()

    def _outdate(self) -> None:
        self.stale = True
        self._job.cancel()
        if self._shown or self._automatic:
            self._pause.start()

    def _settle(self) -> None:
        if self.obstacle:
            self.tally = self.tallied = None
        if self._automatic and not self.running:
            self.run()
        else:
            self.changed.emit()

    def _take(self, tally: Tally) -> None:
        if self.stale or self.tally is None or tally.runs >= self.tally.runs:
            self.tally, self.tallied, self.stale = tally, self._seen, False
        self.changed.emit()

    def _finish(self, error: str) -> None:
        self.error = error
        self.changed.emit()


def _run_all(calls: list[Callable[[], None]]) -> None:
    while calls:
        calls.pop()()
