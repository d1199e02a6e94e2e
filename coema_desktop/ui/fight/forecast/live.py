"""The forecast of one encounter, kept up to date for whatever shows it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.forecast.glance import is_enough, until_sure
from coema_desktop.play.forecast.pool import Job
from coema_desktop.play.forecast.preferences import ON_REQUEST, save_tactics, table_tactics
from coema_desktop.play.game import play_of
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.tactics import Tactics, is_contested, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import Verdict, verdict
from coema_desktop.rules.proposals import REMEMBERED, Habits
from coema_desktop.ui.fight.forecast.background import BackgroundJob, dismiss_full_pool

GLANCE, STUDY = 1000, 10_000  # the most runs for the card, and for the dialog
LEAST_GLANCE = 400  # from here on, the card stops once its verdict is sure
LEAST_IN_PLAY, MOST_IN_PLAY = 100, 300  # the same for a running fight, which outdates the card at every turn
TABLE_STUDY = 4000  # these fights are played by the real actions, and take longer
PAUSE_MS = 150  # after a change, so that an attack is saved and drawn first


def glance_runs(in_play: bool) -> tuple[int, int]:
    """The least and the most fights behind a forecast at a glance."""
    return (LEAST_IN_PLAY, min(GLANCE, MOST_IN_PLAY)) if in_play else (LEAST_GLANCE, GLANCE)


class LiveForecast(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self.encounter: Encounter | None = None
        self.tactics = Tactics("table")
        self.on_request = desk.setting(ON_REQUEST) is True
        self._studying = False
        self.tally: Tally | None = None
        self.tallied: AnyFight | None = None  # the fight that the tally is of
        self._tallied_by = self.tactics
        self._asked: tuple[AnyFight, Tactics] | None = None  # what the latest job was given
        self._equipped: tuple[AnyFight, AnyFight] | None = None  # a fight, and the same as `foreseen`
        self.error = ""
        self._seen: AnyFight | None = None
        self._shown = False
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._take)
        self._job.finished.connect(self._finish)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._settle)
        leave = self._leave = list[Callable[[], None]]()
        stop_listening = desk.listen(self._library_changed)
        self.destroyed.connect(lambda: _run_all([*leave, stop_listening]))

    @property
    def running(self) -> bool:
        return self._job.running

    @property
    def _runs(self) -> tuple[int, int]:
        """The least and the most that it plays."""
        if not self._studying:
            return glance_runs(self._in_play)
        runs = min(STUDY, TABLE_STUDY) if self.tactics.style == "table" else STUDY
        return runs, runs

    @property
    def assumed(self) -> Tactics:
        """The tactics, with what the master has chosen so far in this fight."""
        log = self.encounter.log(REMEMBERED) if self.encounter else ()
        return replace(self.tactics, habits=Habits(log))

    @property
    def stale(self) -> bool:
        """Whether the fight or the tactics have changed since the tally."""
        return self.tally is not None and (self.tallied is not self._seen or self._tallied_by != self.tactics)

    @property
    def outdated(self) -> bool:
        """Stale, with no estimate of the present fight on its way."""
        coming = self.running and self._asked is not None and self._asked[0] is self._seen
        return self.stale and not coming and not (self._pause.isActive() and self._due)

    @property
    def complete(self) -> bool:
        tally = self.tally
        return tally is not None and not self.stale and is_enough(tally, self.sides[0], *self._runs)

    @property
    def _in_play(self) -> bool:
        return bool(self._seen and self._seen.round)

    @property
    def _due(self) -> bool:
        """The card works again after a change in preparation, once a round, and when somebody falls."""
        if self._studying:
            return True
        if not self._shown or self.on_request or self._seen is None:
            return False
        if self._asked is None or self._asked[1] != self.tactics or not self._in_play:
            return True
        return _milestone(self._asked[0]) != _milestone(self._seen)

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
        if not is_contested(fight):
            return _("Add combatants to both sides to see who would win.")
        return play_of(fight.system.id).forecast_obstacle(self.foreseen)

    @property
    def foreseen(self) -> AnyFight:
        """The fight, with whatever its forecast needs from the library."""
        assert self.encounter
        fight = self.encounter.fight
        if self._equipped is None or self._equipped[0] is not fight:
            self._equipped = fight, play_of(fight.system.id).for_forecast(fight, self._desk)
        return self._equipped[1]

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
        self._seen, self._asked = encounter.fight if encounter else None, None
        if encounter:
            listeners, listener = encounter.listeners, self._notice
            listeners.append(listener)
            self._leave.append(lambda: listeners.remove(listener) if listener in listeners else None)
            self.tactics = table_tactics(self._desk, encounter.id)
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
        self._studying = closely
        if closely:
            self.stop()
            self.run()
        else:
            self.tactics = replace(self.tactics, style="table")
            self.stop()
            dismiss_full_pool()
            self._settle()

    def run(self) -> None:
        self._pause.stop()
        if self.encounter and not self.obstacle and not self.complete:
            fight, (least, most) = self.encounter.fight, self._runs
            job, party = Job.of(self.foreseen, self.assumed, most), sides_of(fight)[0]
            self._asked, self.error = (fight, self.tactics), ""
            self._job.start(
                lambda pool, cancelled: until_sure(pool, job, party, least, cancelled),
                None if self._studying else 1,
            )
        self.changed.emit()

    def stop(self) -> None:
        if self.running:
            self._asked = None
        self._pause.stop()
        self._job.cancel()
        self.changed.emit()

    def _notice(self) -> None:
        """This runs inside every action, so it only takes note."""
        if self.encounter and self.encounter.fight is not self._seen:
            self._seen = self.encounter.fight
            self._outdate()

    def _library_changed(self, _notice: object) -> None:
        """It may have gained what the forecast lacked."""
        self._equipped = None
        if self._shown and self.tally is None and not self.running:
            self._pause.start()

    def _outdate(self) -> None:
        if self._due:
            self._job.cancel()
            self._asked = None
        if self._shown or self._studying:
            self._pause.start()

    def _settle(self) -> None:
        if self.obstacle:
            self._job.cancel()
            self.tally = self.tallied = self._asked = None
        if self._due and not self.running:
            self.run()
        else:
            self.changed.emit()

    def _take(self, tally: Tally) -> None:
        assert self._asked
        fight, tactics = self._asked
        anew = fight is not self.tallied or tactics != self._tallied_by
        if anew or self.tally is None or tally.runs >= self.tally.runs:
            self.tally, self.tallied, self._tallied_by = tally, fight, tactics
        self.changed.emit()

    def _finish(self, error: str) -> None:
        self.error = error
        self.changed.emit()


def _milestone(fight: AnyFight) -> object:
    return fight.round, [(each.id, each.side) for each in fight.combatants.values() if each.able]


def _run_all(calls: list[Callable[[], None]]) -> None:
    while calls:
        calls.pop()()
