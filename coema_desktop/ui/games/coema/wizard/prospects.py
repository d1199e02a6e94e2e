"""The summary's advice, and the chance of winning three duels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent

from coema_desktop.i18n import N_, _
from coema_desktop.play.coema.creation.advice import Advice
from coema_desktop.play.coema.creation.draft import Step
from coema_desktop.play.coema.creation.duels import OPPONENTS, RUNS, chances_to_win, duels
from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.fight.forecast.background import BackgroundJob
from coema_desktop.ui.games.coema.wizard.page import step_name
from coema_desktop.ui.widgets import STRETCH, IconLabel, Meter, Panel, button, clear, column, label, row
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.naming import Names

_opponent_name = Names(guard=N_("A guard"), wolf=N_("A wolf"), mercenary=N_("A veteran mercenary"))


def _estimate(share: float) -> str:
    """A sample never proves that a duel is certain."""
    return percent(max(1 / RUNS, min(1 - 1 / RUNS, share)))


class AdviceCard(Panel):
    def __init__(self, go: Callable[[Step], object]) -> None:
        super().__init__("card")
        self._go = go
        self._shown: list[Advice] | None = None
        self._lines = column(spacing=4)
        heading = row(label(_("Advice"), "section"), STRETCH, label(_("You are free to ignore it"), "faint"))
        column(heading, self._lines, spacing=4, margins=(16, 10), on=self)

    def redraw(self, advice: list[Advice]) -> None:
        if advice == self._shown:
            return
        self._shown = advice
        clear(self._lines)
        for step, text in advice:
            follow = button(step_name(step), partial(self._go, step), "link")
            self._lines.addLayout(row(IconLabel("info", "chance"), (label(text, wrap=True), 1), follow))
        if not advice:
            self._lines.addLayout(
                row(IconLabel("check", "good"), (label(_("Nothing to add: this one is ready.")), 1))
            )


class DuelsCard(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__("card")
        self._desk = desk
        self._sheet: Character | None = None
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._show)
        self._job.finished.connect(self._finished)
        self._figures = {id: label("", "lead") for id in OPPONENTS}
        self._meters = {id: Meter(_opponent_name(id), height=6) for id in OPPONENTS}
        self._ask = button(_("Work it out"), self._run, "link")
        self._note = label("", "faint", wrap=True)
        cells = (
            (
                column(
                    row(label(_opponent_name(id)), STRETCH, self._figures[id]), self._meters[id], spacing=2
                ),
                1,
            )
            for id in OPPONENTS
        )
        heading = row(label(_("Your chance of beating, alone"), "section"), STRETCH, self._ask)
        column(heading, row(*cells, spacing=24), self._note, spacing=6, margins=(16, 10), on=self)

    def redraw(self, sheet: Character) -> None:
        fighter = replace(sheet, notes="", portrait="")
        if fighter == self._sheet:
            return
        self._sheet = fighter
        self._job.cancel()
        self._show({})
        self._finished("")
        if self._desk.setting(ON_REQUEST) is True:
            self._ask.show()
        else:
            self._run()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job.running and not event.spontaneous():
            self._job.cancel()
            self._sheet = None

    def _run(self) -> None:
        if self._sheet:
            self._ask.hide()
            self._job.start(partial(chances_to_win, duels(self._sheet)), 1)
            self._show({})

    def _show(self, wins: dict[str, float]) -> None:
        for id in OPPONENTS:
            self._figures[id].setText(
                _estimate(wins[id]) if id in wins else "…" if self._job.running else "–"
            )
            self._meters[id].set_value(wins.get(id, 0), 1)

    def _finished(self, error: str) -> None:
        told = _(
            "From {runs} simulated duels each, face to face. With friends, range or cunning you do better."
        )
        self._note.setText(error or told.format(runs=RUNS))
        self._ask.setVisible(bool(error))
