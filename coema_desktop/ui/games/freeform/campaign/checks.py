"""A check for one character of a freeform game, or for everybody at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.freeform.checks import Attempt, Challenge, Checks, attempts
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.fight.between.checks import GroupCheckDialog
from coema_desktop.ui.fight.between.difficulty import DifficultyChoice
from coema_desktop.ui.fight.between.opposition import Opposition
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Combo, Option, Stepper, captioned, column, holder, row
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.speaker import Speaker

_MOST = 999


class CheckDialog(GroupCheckDialog):
    def __init__(
        self, host: Host, parent: QWidget, checks: Checks, ids: Sequence[int], request: CheckRequest
    ) -> None:
        self._checks = checks
        self._attempts: dict[int, Attempt] = {}
        super().__init__(host, parent, ids, request)

    def make_form(self, request: CheckRequest) -> QLayout:
        checks = self._checks
        self._sheets = [figure.sheet for figure in self.company.combatants.values()]
        self._subject, self._second = Combo(_("Skill or characteristic")), Combo(_("Secondary"))
        subjects = checks.subjects(self._sheets)
        self._subject.set_options(
            _options(subjects), request.subject if request.subject in subjects else None
        )
        self._second_field = holder(captioned(_("Secondary"), self._second))
        named = [Option(value, name, str(value)) for value, name in checks.difficulties().items()]
        self._opposition = Opposition(self.host.desk, self.company.system.id, request, self._answers)
        self._opposition.setHidden(not (request.against and checks.opposes))
        self._difficulty = Stepper(_("Difficulty"), 0, _MOST)
        self._difficulty.set_value(request.difficulty or checks.usual_difficulty)
        self._modifier = Stepper(_("Modifier"), -_MOST, _MOST, signed=True)
        self._modifier.set_value(0)
        self._named = DifficultyChoice(named, self._difficulty, self._opposition, self.refit, checks.opposes)
        for choice in (self._subject, self._second, self._named):
            choice.chosen.connect(self.reset)
        for control in (self._difficulty, self._modifier, self._opposition):
            control.changed.connect(self.reset)
        return column(
            captioned(_("Skill or characteristic"), self._subject),
            self._second_field,
            *([captioned(_("Usual difficulties"), self._named)] if named or checks.opposes else []),
            self._opposition,
            row(captioned(_("Difficulty"), self._difficulty), captioned(_("Modifier"), self._modifier)),
            spacing=12,
        )

    def _answers(self, sheet: Any, wanted: str) -> tuple[list[Option], str]:
        subjects = self._checks.subjects([sheet])
        return _options(subjects), wanted if wanted in subjects else next(iter(subjects))

    def _challenge(self) -> Challenge:
        numbers = self._difficulty.value(), self._modifier.value()
        challenge = Challenge(self._subject.value(), *numbers, self._second.value() or "", secret=self.secret)
        if self._opposition.isHidden():
            return challenge
        return challenge._replace(opponent=self._opposition.sheet, against=self._opposition.against)

    def show_prospects(self) -> None:
        seconds = self._checks.seconds(self._sheets, self._subject.value())
        self._second.set_options(_options(seconds))
        self._second_field.setVisible(bool(seconds))
        challenge = self._challenge()
        company = challenge.set_before(self.company)
        speaker = Speaker(company)
        self._named.show_challenge(challenge.difficulty, bool(challenge.opponent))
        for id, line in self.rows.items():
            action = self._checks.action(company, str(id), challenge)
            try:
                told = self._checks.prospect(speaker, action.prepare(company), challenge)
            except Forbidden as refusal:
                line.foretell(speaker.refusal(refusal), allowed=False)
            else:
                line.foretell(told, percent(self._checks.chance(company, action)))

    def begin(self) -> None:
        host = self.host
        self._attempts = attempts(host.desk, self.ids, self._checks, self._challenge(), host.dice, self.real)

    def attempt(self, id: int) -> Attempt:
        return self._attempts[id]


def _options(names: Mapping[str, str]) -> list[Option]:
    return [Option(id, name) for id, name in names.items()]
