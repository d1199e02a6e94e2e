"""One character in a CoeMa check, with luck and the mark."""

from PySide6.QtCore import Signal

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.checks import Attempt
from coema_desktop.rules.coema.checks import Check as CheckAction
from coema_desktop.rules.coema.checks import Contest
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.fight.between.check_row import CheckRow
from coema_desktop.ui.widgets import button, set_tooltip
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.speaker import Speaker


class LuckyRow(CheckRow):
    rerolled = Signal()
    boosted = Signal()
    marked = Signal()

    def __init__(self, name: str) -> None:
        self._mark = button(_("Give a mark"), kind="link")
        self._reroll = button(_("Reroll"), kind="link", icon="clover")
        self._boost = button("+2", kind="link", icon="clover")
        super().__init__(name, self._mark, self._reroll, self._boost)
        for control, signal, told in (
            (self._mark, self.marked, _("Give {name} a mark")),
            (self._reroll, self.rerolled, _("{name} spends luck to roll again")),
            (self._boost, self.boosted, _("{name} spends luck for +2")),
        ):
            control.clicked.connect(signal)
            control.setAccessibleName(told.format(name=name))
            set_tooltip(control, told.format(name=name))

    def show_prospect(self, company: CoemaFight, check: CheckAction) -> None:
        speaker, figure = Speaker(company), company[check.by]
        try:
            trial = check.prepare(company)
        except Forbidden as refusal:
            self.foretell(speaker.refusal(refusal), allowed=False)
            return
        odds = odds_of(company, check)
        told = _("Success {success}, fumble {fumble}")
        set_tooltip(self.chance, told.format(success=percent(odds.success), fumble=percent(odds.fumble, 1)))
        roll = f"d10 + {speaker.terms(trial.bonus.terms)}"
        goal = (
            f"d10 + {speaker.terms(trial.against.terms)}" if isinstance(trial, Contest) else trial.difficulty
        )
        self.foretell(_("{roll}, against {goal}").format(roll=roll, goal=goal), percent(odds.success))
        value = (
            figure.skill(check.skill) if check.skill else figure.characteristic(check.characteristic or "FOR")
        )
        set_tooltip(self.sum, speaker.breakdown(value))

    def show_attempt(self, attempt: Attempt) -> None:
        super().show_attempt(attempt)
        outcome = attempt.played.result.outcome if attempt.played else ""
        if attempt.marked:
            self.sum.setText("\n".join((self.sum.text(), _("A mark is on the sheet"))))
        self._mark.setVisible(attempt.earns_mark)
        self._reroll.setVisible(attempt.can_reroll and outcome != "success")
        self._boost.setVisible(outcome == "failure" and not attempt.check.secret)
