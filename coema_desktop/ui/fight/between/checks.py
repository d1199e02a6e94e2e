"""A check for one character, or for everybody at once."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.interlude import company_of
from coema_desktop.play.rolling import Faces, NeedsDie
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.ui.fight.between.check_row import CheckRow
from coema_desktop.ui.fight.between.faces import FacePrompt, real_dice_switch
from coema_desktop.ui.kit.dialogs import CampaignDialog, Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Check, column, holder, row, set_tooltip


class GroupCheckDialog(CampaignDialog):
    """A game gives the form and the attempts. They roll one after another, with real dice if wanted."""

    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
        self.company = company_of(host.desk, ids)
        title = _("Check") if len(ids) == 1 else _("Check for the party")
        super().__init__(host, parent, title, _("Roll"), 860)
        self.ids = ids
        self._waiting: list[int] = []  # to roll; the first is rolling now
        self._mid_roll = False
        self._form = holder(column(self.make_form(request), STRETCH))
        self._form.setFixedWidth(px(280))
        self.rows: dict[int, Any] = {id: self.make_row(id) for id in ids}
        for line in self.rows.values():
            line.tick.changed.connect(self._allow_roll)
        self._people = Snug(column(*self.rows.values(), STRETCH, spacing=6), 420)
        self.prompt = FacePrompt()
        self.prompt.cancelled.connect(self._give_up)
        self.prompt.taken_back.connect(self._step_back)
        self._real = real_dice_switch(host)
        self.body.addLayout(row(self._form, (column((self._people, 1), self.prompt), 1), spacing=24))
        self._secret = Check(_("Secret"), request.secret)
        set_tooltip(self._secret, self.secrecy())
        self._secret.changed.connect(self.reset)
        self.extras.addWidget(self._real)
        self.extras.addWidget(self._secret)
        self.reject_button.set_text(_("Close"))
        self.reset()

    @property
    def secret(self) -> bool:
        return self._secret.isChecked()

    @property
    def real(self) -> bool:
        return self._real.isChecked()

    def make_form(self, request: CheckRequest) -> QLayout:
        """Its controls call `reset`."""
        raise NotImplementedError

    def secrecy(self) -> str:
        return _("The players do not see the die")

    def make_row(self, id: int) -> CheckRow:
        return CheckRow(self.company[str(id)].name)

    def show_prospects(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Before the first of a round of attempts."""

    def attempt(self, id: int) -> Any:
        """It has `company`, `played`, and `play(faces)`, which may raise `NeedsDie`."""
        raise NotImplementedError

    def reset(self) -> None:
        self.show_prospects()
        self.accept_button.set_text(_("Roll"))
        self.accept_button.setDefault(True)
        self._allow_roll()

    def _allow_roll(self) -> None:
        self.accept_button.setEnabled(any(line.takes_part for line in self.rows.values()))

    def accept(self) -> None:
        with self.trying():
            self.company = company_of(self.host.desk, self.ids)
            self.reset()
            self.begin()
            self._waiting = [id for id, line in self.rows.items() if line.takes_part]
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting:
            self.play(self._waiting[0], self.attempt(self._waiting[0]), {})
            return
        self.refit()
        # So that a second Enter does not throw the results away.
        self.accept_button.set_text(_("Roll again"))
        self.reject_button.setDefault(True)
        self.reject_button.setFocus()

    def play(self, id: int, attempt: Any, faces: Faces) -> None:
        self.set_asking(False)
        with self.trying():
            try:
                attempt.play(faces)
            except NeedsDie as need:
                ask: Ask = need.ask
                self._mid_roll = bool(faces)
                self.set_asking(True)
                self.prompt.want(
                    ask, attempt.company, lambda face: self.play(id, attempt, faces | {ask: Die(face)})
                )
                return
            self.rows[id].show_attempt(attempt)
            self._waiting = self._waiting[1:]
            self._go_on()

    def _step_back(self) -> None:
        """To this character's d10 if it has been given, or else to the last character's."""
        rolled = [id for id, line in self.rows.items() if line.attempt]
        if self._waiting:
            if rolled and not self._mid_roll:
                self._waiting.insert(0, rolled[-1])
                self.rows[rolled[-1]].attempt = None
            self._go_on()

    def _give_up(self) -> None:
        self._waiting = []
        self.set_asking(False)
        self._go_on()

    def set_asking(self, asking: bool) -> None:
        if not asking:
            self.prompt.hide()
        for control in (self._form, self._people, self._real, self._secret, self.accept_button):
            control.setEnabled(not asking)
