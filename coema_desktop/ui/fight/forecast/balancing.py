"""Balance: how many of one foe the fight needs."""

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.forecast.balance import Kind, Trial, balance, kinds_of_foe, set_copies
from coema_desktop.rules.forecast.tactics import sides_of
from coema_desktop.rules.forecast.verdict import VERDICTS
from coema_desktop.ui.fight.forecast.background import BackgroundJob
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.host import offer_undo, reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Combo, Option, button, column, label, row
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.forecast.outlook import verdict_name
from coema_desktop.words.naming import dotted


class BalancePanel(QWidget):
    def __init__(self, forecast: LiveForecast) -> None:
        super().__init__()
        self._forecast = forecast
        self._asked_of: tuple[object, object] = (None, None)  # the fight and tactics that an answer is for
        self._kinds: list[Kind] = []
        self._answer: Trial | None = None
        self.job = BackgroundJob(self)
        self.job.progressed.connect(self._show_trial)
        self.job.finished.connect(self._finish)
        self._foe = Combo(_("Foe to add or remove"))
        self._wanted = Combo(_("Wanted difficulty"), [Option(each, verdict_name(each)) for each in VERDICTS])
        self._wanted.set_value("hard")
        self._find = button(_("Balance"), self._start_or_stop)
        self._says = label("", "small", wrap=True)
        self._says.setMinimumHeight(px(50))
        self._apply = button("", self._carry_out, "primary")
        for combo in (self._foe, self._wanted):
            combo.chosen.connect(self.forget)
        question = row((self._foe, 3), (self._wanted, 2), self._find)
        column(
            label(_("Balance the fight"), "caption"),
            question,
            row((self._says, 1), self._apply),
            spacing=4,
            on=self,
        )

    def refresh(self) -> None:
        encounter, (fight, tactics) = self._forecast.encounter, self._asked_of
        if encounter is None or (encounter.fight is fight and self._forecast.tactics == tactics):
            return
        self._asked_of = encounter.fight, self._forecast.tactics
        self._kinds, chosen = kinds_of_foe(encounter.fight), self._foe.value() or 0
        options = [Option(n, self._name(kind), f"×{len(kind.ids)}") for n, kind in enumerate(self._kinds)]
        self._foe.set_options(options, chosen if chosen < len(options) else 0)
        self.setEnabled(not self._forecast.obstacle)
        self.forget()

    def _name(self, kind: Kind) -> str:
        """Namesakes are told apart by their weapons."""
        shared = sum(other.sheet.name == kind.sheet.name for other in self._kinds) > 1
        return dotted(kind.sheet.name, sheet_facts(kind.sheet).detail if shared else "")

    def forget(self) -> None:
        self.job.cancel()
        self._answer = None
        self._find.set_text(_("Balance"))
        self._says.setText(_("Finds how many of this foe make the fight as hard as you want."))
        self._says.set_tone("muted")
        self._apply.hide()

    def _start_or_stop(self) -> None:
        stopping, encounter = self.job.running, self._forecast.encounter
        self.forget()
        if encounter and not stopping:
            question = (
                self._forecast.foreseen.clone(),
                self._forecast.assumed,
                self._kind(),
                self._wanted.value(),
            )
            self.job.start(lambda pool, cancelled: balance(pool, *question, cancelled))
            self._find.set_text(_("Stop"))
            self._says.setText(_("Playing the fight out…"))

    def _kind(self) -> Kind:
        kind: Kind = self._kinds[self._foe.value()]
        return kind

    def _show_trial(self, trial: Trial) -> None:
        assert self._forecast.encounter
        kind, party = self._kind(), sides_of(self._forecast.encounter.fight)[0]
        text = _("{name} ×{copies}: {verdict}. Victory {win}, an ally dies {loss}.").format(
            name=kind.sheet.name,
            copies=trial.copies,
            verdict=verdict_name(trial.verdict),
            win=percent(trial.tally.win(party)),
            loss=percent(trial.tally.loss(party)),
        )
        if trial.final:
            self._answer, more = trial, trial.copies - len(kind.ids)
            if trial.verdict != self._wanted.value():
                text += " " + _("No number of these gives just what you asked.")
            elif not more:
                text += " " + _("The fight is right as it is.")
            change = _("Add {count} more") if more > 0 else _("Take {count} away")
            self._apply.set_text(change.format(count=abs(more)))
            self._apply.setVisible(more != 0)
            self._says.set_tone(None)
        self._says.setText(text)

    def _finish(self, error: str) -> None:
        self._find.set_text(_("Balance"))
        if error:
            self._says.setText(error)

    def _carry_out(self) -> None:
        encounter, answer, kind = self._forecast.encounter, self._answer, self._kind()
        if not (encounter and answer):
            return
        self._find.setFocus()
        self.forget()
        with reporting(self):
            steps = set_copies(encounter, kind, answer.copies)
            after = encounter.fight

            def undo() -> None:
                if encounter.fight is not after:
                    raise UserError(_("The fight has changed since: use its own Undo."))
                for _step in range(steps):
                    encounter.undo()

            offer_undo(
                self,
                _("Now in the fight: {name} ×{copies}").format(name=kind.sheet.name, copies=answer.copies),
                undo,
            )
