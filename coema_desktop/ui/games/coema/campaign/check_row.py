"""One character in a check: the chance before the roll, then the sum, luck and the mark."""

from PySide6.QtCore import Signal

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.checks import Attempt
from coema_desktop.rules.coema.checks import Check as CheckAction
from coema_desktop.rules.coema.checks import Contest
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.theme import Tone
from coema_desktop.ui.widgets import STRETCH, Check, Chip, Panel, button, column, label, row, set_tooltip
from coema_desktop.words.common import outcome_name
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.log import describe
from coema_desktop.words.speaker import Speaker

_TONES: dict[str, Tone] = {"success": "good", "fumble": "hurt"}
_LONGEST_NAME = 24


class CheckRow(Panel):
    rerolled = Signal()
    boosted = Signal()
    marked = Signal()

    def __init__(self, name: str) -> None:
        super().__init__("card")
        self.attempt: Attempt | None = None
        self.tick = Check(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…", True)
        self._chance = label("", "strong", "chance")
        self._outcome = Chip()
        self._sum = label("", "muted", wrap=True)
        self._mark = button(_("Give a mark"), self.marked.emit, "link")
        self._reroll = button(_("Reroll"), self.rerolled.emit, "link", icon="clover")
        self._boost = button("+2", self.boosted.emit, "link", icon="clover")
        for control, told in (
            (self._mark, _("Give {name} a mark")),
            (self._reroll, _("{name} spends luck to roll again")),
            (self._boost, _("{name} spends luck for +2")),
        ):
            control.setAccessibleName(told.format(name=name))
            set_tooltip(control, told.format(name=name))
        top = row(self.tick, self._outcome, STRETCH, self._chance, self._mark, self._reroll, self._boost)
        top.addStrut(self._boost.sizeHint().height())
        column(top, self._sum, spacing=2, margins=(12, 8), on=self)

    @property
    def takes_part(self) -> bool:
        return self.tick.isEnabled() and self.tick.isChecked()

    def show_prospect(self, company: CoemaFight, check: CheckAction) -> None:
        self.attempt, speaker, figure = None, Speaker(company), company[check.by]
        for control in (self._outcome, self._mark, self._reroll, self._boost):
            control.hide()
        try:
            trial = check.prepare(company)
        except Forbidden as refusal:
            self.tick.setEnabled(False)
            self._chance.hide()
            self._sum.setText(speaker.refusal(refusal))
            return
        odds = odds_of(company, check)
        self.tick.setEnabled(True)
        self._chance.setText(percent(odds.success))
        self._chance.show()
        told = _("Success {success}, fumble {fumble}")
        set_tooltip(self._chance, told.format(success=percent(odds.success), fumble=percent(odds.fumble, 1)))
        roll = f"d10 + {speaker.terms(trial.bonus.terms)}"
        goal = (
            f"d10 + {speaker.terms(trial.against.terms)}" if isinstance(trial, Contest) else trial.difficulty
        )
        self._sum.setText(_("{roll}, against {goal}").format(roll=roll, goal=goal))
        value = (
            figure.skill(check.skill) if check.skill else figure.characteristic(check.characteristic or "FOR")
        )
        set_tooltip(self._sum, speaker.breakdown(value))

    def show_attempt(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if not attempt.played:
            return
        outcome, told = attempt.played.result.outcome, describe(attempt.played, attempt.company)
        lines = [*map(str, told.sums), *(remark.text for remark in told.remarks if remark.text)]
        if attempt.marked:
            lines.append(_("A mark is on the sheet"))
        self._sum.setText("\n".join(lines))
        self._outcome.setText(outcome_name(outcome))
        self._outcome.set_tone(_TONES.get(outcome, "muted"))
        self._outcome.show()
        self._chance.hide()
        self._mark.setVisible(attempt.earns_mark)
        self._reroll.setVisible(attempt.can_reroll and outcome != "success")
        self._boost.setVisible(outcome == "failure" and not attempt.check.secret)
