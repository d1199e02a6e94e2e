"""A CoeMa check, with luck and marks."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.coema.campaign.checks import Attempt, Challenge
from coema_desktop.play.coema.campaign.diary import CheckReport
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.checks import DIFFICULTIES, UNSKILLED_PENALTY
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.skills import SKILLS, Skill
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.ui.fight.between.checks import GroupCheckDialog
from coema_desktop.ui.fight.between.difficulty import DifficultyChoice
from coema_desktop.ui.fight.between.opposition import Opposition
from coema_desktop.ui.games.coema.campaign.check_row import LuckyRow
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    Combo,
    Option,
    Stepper,
    captioned,
    column,
    row,
)
from coema_desktop.words.coema.names import characteristic_name, difficulty_name, skill_name


class CheckDialog(GroupCheckDialog):
    def __init__(
        self, host: Host, parent: QWidget, ids: Sequence[int], request: CheckRequest | None = None
    ) -> None:
        request = request or CheckRequest("perception")
        self._asked = bool(request.difficulty or request.against)
        self._report = CheckReport()
        super().__init__(host, parent, ids, request)

    def secrecy(self) -> str:
        return _("The players do not see the die, so they spend no luck on it")

    def make_row(self, id: int) -> LuckyRow:
        line = LuckyRow(self.company[str(id)].name)
        line.rerolled.connect(partial(self._reroll, id))
        line.boosted.connect(partial(self._boost, id))
        line.marked.connect(partial(self._mark, id))
        return line

    def make_form(self, request: CheckRequest) -> QLayout:
        figures = self.company.combatants.values()
        skills = {name: f.sheet.known_skills[name] for f in figures for name in f.sheet.all_listed_skills()}
        if request.subject in SKILLS:
            skills.setdefault(request.subject, SKILLS[request.subject])
        options = [Option(skills[name], skill_name(name)) for name in sorted(skills, key=skill_name)]
        options += [Option(name, f"{name} · {characteristic_name(name)}") for name in CHARACTERISTICS]
        self._subject = Combo(_("Skill or characteristic"), options)
        innate = request.subject if request.subject in CHARACTERISTICS else None
        self._subject.set_value(
            innate or skills.get(request.subject) or skills.get("perception", SKILLS["perception"])
        )
        named = [Option(value, difficulty_name(id), str(value)) for id, value in DIFFICULTIES.items()]
        self._opposition = Opposition(self.host.desk, COEMA.id, request, _answers)
        self._opposition.setHidden(not request.against)
        self._opposition.changed.connect(self.reset)
        self._difficulty = Stepper(_("Difficulty"), 1, 99)
        self._difficulty.set_value(request.difficulty or DIFFICULTIES["normal"])
        self._modifier = Stepper(_("Modifier"), -99, 99, signed=True)
        self._modifier.set_value(0)
        harder = _("difficulty +{penalty}").format(penalty=UNSKILLED_PENALTY)
        stand_ins = [Option(name, name, harder) for name in CHARACTERISTICS]
        self._stand_in = Combo(_("Without the skill"), [Option("", _("Roll at 0")), *stand_ins])
        self._named = DifficultyChoice(named, self._difficulty, self._opposition, self.refit)
        for signal in (self._subject.chosen, self._named.chosen, self._stand_in.chosen):
            signal.connect(self.reset)
        for stepper in (self._difficulty, self._modifier):
            stepper.changed.connect(self.reset)
        return column(
            captioned(_("Skill or characteristic"), self._subject),
            captioned(_("Usual difficulties"), self._named),
            self._opposition,
            row(captioned(_("Difficulty"), self._difficulty), captioned(_("Modifier"), self._modifier)),
            captioned(_("Without the skill"), self._stand_in),
            spacing=12,
        )

    def _challenge(self) -> Challenge:
        stand_in = self._stand_in.value() or None
        challenge = Challenge(
            self._subject.value(), self._difficulty.value(), self._modifier.value(), stand_in
        )
        if not self._opposition.isHidden():
            challenge = challenge._replace(opponent=self._opposition.sheet, against=self._opposition.against)
        return challenge._replace(secret=self.secret)

    def show_prospects(self) -> None:
        challenge = self._challenge()
        company = challenge.set_before(self.company)
        self._named.show_challenge(challenge.difficulty, bool(challenge.opponent))
        self._stand_in.setEnabled(isinstance(challenge.subject, Skill))
        for id, line in self.rows.items():
            line.show_prospect(company, challenge.check_for(company[str(id)]))

    def begin(self) -> None:
        self._report = CheckReport(self._asked)

    def attempt(self, id: int) -> Attempt:
        return Attempt(self.host.desk, id, self._challenge(), self.host.dice, self.real, self._report)

    def _reroll(self, id: int) -> None:
        if not (attempt := self.rows[id].attempt):
            return
        if attempt.figure.real_dice:
            self.set_asking(True)
            self.prompt.want(
                attempt.die, self.company, lambda face: self.play(id, attempt, attempt.rerolled(face))
            )
        else:
            self.play(id, attempt, attempt.rerolled())

    def _boost(self, id: int) -> None:
        if attempt := self.rows[id].attempt:
            self.play(id, attempt, attempt.boosted())

    def _mark(self, id: int) -> None:
        if attempt := self.rows[id].attempt:
            with self.trying():
                attempt.mark()
                self.rows[id].show_attempt(attempt)
                self.reject_button.setFocus()


def _answers(sheet: Character, wanted: str) -> tuple[list[Option], str]:
    wanted = wanted or "perception"
    figure, asked = Figure.of(sheet), [wanted] if wanted in sheet.known_skills else []
    skills = sorted({*sheet.all_listed_skills(), *asked}, key=skill_name)
    options = [Option(id, skill_name(id), str(figure.skill(id).total)) for id in skills]
    options += [Option(id, id, str(figure.characteristic(id).total)) for id in CHARACTERISTICS]
    return options, wanted if asked or wanted in CHARACTERISTICS else "perception"
