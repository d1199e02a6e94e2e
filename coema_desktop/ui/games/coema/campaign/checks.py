"""A check for one character, or for everybody at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.coema.campaign.checks import Attempt, Challenge
from coema_desktop.play.coema.campaign.diary import CheckReport
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.play.rolling import Faces, NeedsDie
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.checks import DIFFICULTIES, UNSKILLED_PENALTY
from coema_desktop.rules.coema.skills import SKILLS, Skill
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.ui.fight.between.faces import FacePrompt, real_dice_switch
from coema_desktop.ui.games.coema.campaign.check_row import CheckRow
from coema_desktop.ui.games.coema.campaign.opposition import Opposition
from coema_desktop.ui.kit.dialogs import CampaignDialog, Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ChoiceGroup,
    Combo,
    Option,
    Stepper,
    captioned,
    column,
    holder,
    row,
    set_tooltip,
)
from coema_desktop.words.coema.names import characteristic_name, difficulty_name, skill_name

_OPPOSED = 0  # among the usual difficulties


class CheckDialog(CampaignDialog):
    def __init__(
        self, host: Host, parent: QWidget, ids: Sequence[int], request: CheckRequest | None = None
    ) -> None:
        request = request or CheckRequest("perception")
        self._company = company_of(host.desk, ids)
        title = _("Check") if len(ids) == 1 else _("Check for the party")
        super().__init__(host, parent, title, _("Roll"), 860)
        self._ids = ids
        self._asked = bool(request.difficulty or request.against)
        self._report = CheckReport()
        self._waiting: list[int] = []  # to roll; the first is rolling now
        self._mid_roll = False
        self._form = self._make_form(request)
        self._rows = {id: CheckRow(self._company[str(id)].name) for id in ids}
        for id, line in self._rows.items():
            line.rerolled.connect(partial(self._reroll, id))
            line.boosted.connect(partial(self._boost, id))
            line.marked.connect(partial(self._mark, id))
            line.tick.changed.connect(self._allow_roll)
        self._people = Snug(column(*self._rows.values(), STRETCH, spacing=6), 420)
        self._prompt = FacePrompt()
        self._prompt.cancelled.connect(self._give_up)
        self._prompt.taken_back.connect(self._step_back)
        self._real = real_dice_switch(host)
        self.body.addLayout(row(self._form, (column((self._people, 1), self._prompt), 1), spacing=24))
        self._secret = Check(_("Secret"), request.secret)
        set_tooltip(self._secret, _("The players do not see the die, so they spend no luck on it"))
        self._secret.changed.connect(self._reset)
        self.extras.addWidget(self._real)
        self.extras.addWidget(self._secret)
        self.reject_button.set_text(_("Close"))
        self._reset()

    def _make_form(self, request: CheckRequest) -> QWidget:
        figures = self._company.combatants.values()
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
        self._named = ChoiceGroup(_("Usual difficulties"), [*named, Option(_OPPOSED, _("Opposed"))])
        self._opposition = Opposition(self.host.desk, request)
        self._opposition.setHidden(not request.against)
        self._opposition.changed.connect(self._reset)
        self._difficulty = Stepper(_("Difficulty"), 1, 99)
        self._difficulty.set_value(request.difficulty or DIFFICULTIES["normal"])
        self._modifier = Stepper(_("Modifier"), -99, 99, signed=True)
        self._modifier.set_value(0)
        harder = _("difficulty +{penalty}").format(penalty=UNSKILLED_PENALTY)
        stand_ins = [Option(name, name, harder) for name in CHARACTERISTICS]
        self._stand_in = Combo(_("Without the skill"), [Option("", _("Roll at 0")), *stand_ins])
        self._named.chosen.connect(self._choose)
        for signal in (self._subject.chosen, self._named.chosen, self._stand_in.chosen):
            signal.connect(self._reset)
        for stepper in (self._difficulty, self._modifier):
            stepper.changed.connect(self._reset)
        form = holder(
            column(
                captioned(_("Skill or characteristic"), self._subject),
                captioned(_("Usual difficulties"), self._named),
                self._opposition,
                row(captioned(_("Difficulty"), self._difficulty), captioned(_("Modifier"), self._modifier)),
                captioned(_("Without the skill"), self._stand_in),
                STRETCH,
                spacing=12,
            )
        )
        form.setFixedWidth(px(280))
        return form

    def _challenge(self) -> Challenge:
        stand_in = self._stand_in.value() or None
        challenge = Challenge(
            self._subject.value(), self._difficulty.value(), self._modifier.value(), stand_in
        )
        if not self._opposition.isHidden():
            challenge = challenge._replace(opponent=self._opposition.sheet, against=self._opposition.against)
        return challenge._replace(secret=self._secret.isChecked())

    def _choose(self, difficulty: int) -> None:
        self._opposition.setVisible(difficulty == _OPPOSED)
        if difficulty != _OPPOSED:
            self._difficulty.set_value(difficulty)
        self.refit()

    def _reset(self) -> None:
        challenge = self._challenge()
        company = challenge.set_before(self._company)
        self._named.set_value(_OPPOSED if challenge.opponent else challenge.difficulty)
        self._difficulty.setEnabled(not challenge.opponent)
        self._stand_in.setEnabled(isinstance(challenge.subject, Skill))
        for id, line in self._rows.items():
            line.show_prospect(company, challenge.check_for(company[str(id)]))
        self.accept_button.set_text(_("Roll"))
        self.accept_button.setDefault(True)
        self._allow_roll()

    def _allow_roll(self) -> None:
        self.accept_button.setEnabled(any(line.takes_part for line in self._rows.values()))

    def accept(self) -> None:
        with self.trying():
            self._company = company_of(self.host.desk, self._ids)
            self._report = CheckReport(self._asked)
            self._reset()
            self._waiting = [id for id, line in self._rows.items() if line.takes_part]
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting:
            id, host = self._waiting[0], self.host
            real = self._real.isChecked()
            self._play(id, Attempt(host.desk, id, self._challenge(), host.dice, real, self._report), {})
            return
        # So that a second Enter does not throw the results away.
        self.accept_button.set_text(_("Roll again"))
        self.reject_button.setDefault(True)
        self.reject_button.setFocus()

    def _play(self, id: int, attempt: Attempt, faces: Faces) -> None:
        self._set_asking(False)
        with self.trying():
            try:
                attempt.play(faces)
            except NeedsDie as need:
                ask: Ask = need.ask
                self._mid_roll = bool(faces)
                self._set_asking(True)
                self._prompt.want(
                    ask, attempt.company, lambda face: self._play(id, attempt, faces | {ask: Die(face)})
                )
                return
            self._rows[id].show_attempt(attempt)
            self._waiting = self._waiting[1:]
            self._go_on()

    def _step_back(self) -> None:
        """To this character's d10 if it has been given, or else to the last character's."""
        rolled = [id for id, line in self._rows.items() if line.attempt]
        if self._waiting:
            if rolled and not self._mid_roll:
                self._waiting.insert(0, rolled[-1])
                self._rows[rolled[-1]].attempt = None
            self._go_on()

    def _give_up(self) -> None:
        self._waiting = []
        self._set_asking(False)
        self._go_on()

    def _set_asking(self, asking: bool) -> None:
        if not asking:
            self._prompt.hide()
        for control in (self._form, self._people, self._real, self._secret, self.accept_button):
            control.setEnabled(not asking)

    def _reroll(self, id: int) -> None:
        if not (attempt := self._rows[id].attempt):
            return
        if attempt.figure.real_dice:
            self._set_asking(True)
            self._prompt.want(
                attempt.die, self._company, lambda face: self._play(id, attempt, attempt.rerolled(face))
            )
        else:
            self._play(id, attempt, attempt.rerolled())

    def _boost(self, id: int) -> None:
        if attempt := self._rows[id].attempt:
            self._play(id, attempt, attempt.boosted())

    def _mark(self, id: int) -> None:
        if attempt := self._rows[id].attempt:
            with self.trying():
                attempt.mark()
                self._rows[id].show_attempt(attempt)
                self.reject_button.setFocus()
