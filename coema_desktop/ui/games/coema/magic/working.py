"""The dialog for magic between fights: it asks, rolls, and then reports."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.play.coema.magic.working import Working
from coema_desktop.play.interlude import busy
from coema_desktop.play.parties import candidates
from coema_desktop.play.rolling import Faces, NeedsDie
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.magic.using import DrinkPotion
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.ui.fight.between.faces import FacePrompt, real_dice_switch
from coema_desktop.ui.fight.controller import SHOW_ODDS
from coema_desktop.ui.games.coema.magic.form import MagicForm
from coema_desktop.ui.games.coema.magic.prospect import Prospect
from coema_desktop.ui.games.coema.magic.report import Report
from coema_desktop.ui.games.coema.magic.uses import Use
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Combo, Option, button, captioned, column, holder, label
from coema_desktop.words.speaker import Speaker

_SOMEBODY_ELSE = 0  # no record has this id
_Back = Callable[[], None] | None


class WorkingDialog(CampaignDialog):
    """Nothing is saved until the last die has fallen."""

    def __init__(
        self, host: Host, parent: QWidget, id: int, title: str, offer: Callable[[Figure], list[Option]]
    ) -> None:
        mage = company_of(host.desk, [id])[str(id)]
        super().__init__(host, parent, f"{title} · {mage.name}", _("Roll"), 500)
        self._id, self._label = id, title
        self._target = Combo(_("Target"))
        self._targets = holder(captioned(_("Target"), self._target))
        self._form, self._prospect = MagicForm(self._targets), Prospect()
        self._reason = label("", "small", "accent", wrap=True)
        self._choices = holder(column(self._form, self._prospect, self._reason, spacing=12))
        self._prompt, self._real = FacePrompt(), real_dice_switch(host)
        self._report = Report(host.dice, self._want, self._play)
        self._back: _Back = None
        self._prompt.cancelled.connect(self._ask_nothing)
        self._prompt.taken_back.connect(self._step_back)
        self._undo = button(_("Take back"), self._take_back, "quiet", icon="undo")
        for part in (self._choices, self._report, self._prompt):
            self.body.addWidget(part)
        for extra in (self._real, self._undo):
            self.extras.addWidget(extra)
        self._report.hide()
        self._undo.hide()
        self._form.picked.connect(self._picked)
        for signal in (self._form.changed, self._target.chosen):
            signal.connect(self._redraw)
        self._form.offer(offer(mage))
        self._picked()

    def accept(self) -> None:
        host = self.host
        with self.trying():
            working = Working(host.desk, self._ids(), self._label, host.dice, self._real.isChecked())
            if action := self._action():
                self._play(working, action, {}, False)

    @property
    def _use(self) -> Use:
        return self._form.use or Use("will")

    def _ids(self) -> list[int]:
        target = self._target.value() if self._use.targets != "none" else _SOMEBODY_ELSE
        return list(dict.fromkeys(filter(None, (self._id, target))))

    def _action(self) -> Action | None:
        aimed = self._use.targets != "none" and self._target.value()
        return self._form.action(str(self._id), (str(self._target.value()),) if aimed else ())

    def _picked(self) -> None:
        use, rows = self._use, candidates(self.host.desk)
        options = [Option(row.id, row.name) for row in rows]
        if not use.is_friendly and use.effect in ("narrated", "fireball"):
            options.insert(0, Option(_SOMEBODY_ELSE, _("Nobody in the library")))
        others = (option.value for option in options if option.value != self._id)
        self._target.set_options(options, self._id if use.is_friendly else next(others, self._id))
        self._targets.setVisible(use.targets != "none")
        self._redraw()

    def _redraw(self) -> None:
        desk, action = self.host.desk, self._action()
        self._form.refresh()
        given = isinstance(action, DrinkPotion) and action.on
        self.accept_button.set_text(_("Give it to drink") if given else self._use.verb)
        self.accept_button.setEnabled(False)
        with self.trying():
            company = company_of(desk, self._ids())
            refusal = action.refusal(company) if action else None
            reason = busy(desk, self._ids()) or Speaker(company).refusal(refusal)
            self._prospect.show_action(company, action, desk.setting(SHOW_ODDS, True))
            self._reason.setText(reason)
            self._reason.setVisible(bool(reason))
            self.accept_button.setEnabled(not reason)
        self.refit()

    def _play(self, working: Working, action: Action, faces: Faces, marked: bool, back: _Back = None) -> None:
        """`back` asks again for the die before."""
        self._ask_nothing()
        with self.trying():
            try:
                working.play(action, faces, marked)
            except NeedsDie as need:
                ask, again = need.ask, partial(self._play, working, action, faces, marked, back)

                def answer(face: int) -> None:
                    self._play(working, action, faces | {ask: Die(face)}, marked, again)

                self._want(ask, working.company, answer, back)
            else:
                self._show_report(working)
        self.refit()

    def _want(self, ask: Ask, company: CoemaFight, then: Callable[[int], None], back: _Back = None) -> None:
        self._back = back
        self._allow(False)
        self._prompt.want(ask, company, then)
        self.refit()

    def _ask_nothing(self) -> None:
        self._prompt.hide()
        self._allow(True)
        self.refit()

    def _step_back(self) -> None:
        (self._back or self._ask_nothing)()

    def _allow(self, choosing: bool) -> None:
        for control in (self._choices, self._report, self._real, self.accept_button):
            control.setEnabled(choosing)

    def _show_report(self, working: Working) -> None:
        for spent in (self._choices, self._real, self.accept_button):
            spent.hide()
        self._undo.show()
        self._report.show()
        self.reject_button.set_text(_("Close"))
        self.reject_button.set_kind("primary")
        self.reject_button.setDefault(True)
        self.reject_button.setFocus()
        self._report.show_working(working)

    def _take_back(self) -> None:
        with self.trying():
            self.host.desk.undo()
            self.reject()
