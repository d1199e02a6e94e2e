"""A dialog that asks, rolls for everybody, and then reports what each die gave."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play import interlude
from coema_desktop.play.rolling import Faces, NeedsDie
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.ui.fight.between.faces import FacePrompt, real_dice_switch
from coema_desktop.ui.kit.dialogs import TONES, CampaignDialog, Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Chip,
    ElidedLabel,
    Panel,
    button,
    card,
    column,
    holder,
    label,
    row,
)
from coema_desktop.words.log import remark
from coema_desktop.words.speaker import Speaker


class RollingDialog(CampaignDialog):
    """Fill `form`. Nothing is saved until the last die has fallen."""

    rolls = True  # whether its action may ask for a die

    def __init__(
        self, host: Host, parent: QWidget, title: str, accept: str, ids: Sequence[int], party: int | None
    ) -> None:
        self.company = interlude.company_of(host.desk, ids)
        super().__init__(host, parent, title, accept, 560)
        self.living = [figure for figure in self.company.combatants.values() if figure.status != "dead"]
        self.ids, self.party = ids, party
        self._faces: Faces = {}
        self.form = column(spacing=12)
        self._form = holder(self.form)
        self._prompt = FacePrompt()
        self._prompt.cancelled.connect(partial(self._ask_for, None))
        self._prompt.taken_back.connect(self._step_back)
        self._real = real_dice_switch(host)
        self.body.addWidget(self._form)
        self.body.addWidget(self._prompt)
        self.extras.addWidget(self._real)
        self._real.setVisible(self.rolls)

    def action(self) -> Action:
        raise NotImplementedError

    def perform(self, faces: Faces, real_dice: bool) -> interlude.Report:
        """Raises `NeedsDie`, and changes nothing, until `faces` has all the real dice."""
        with self.host.desk.operation(self.accept_button.text()) as operation:
            company = interlude.gather(operation, self.ids, real_dice)
            return interlude.play(operation, company, self.action(), self.host.dice, faces, self.party)

    def headline(self) -> str:
        """Over the report."""
        raise NotImplementedError

    def quiet(self, figure: Any) -> str:
        """For someone to whom nothing has happened."""
        return _("Nothing changes")

    def accept(self) -> None:
        self._faces = {}
        self._play()

    def _play(self) -> None:
        asking = None
        with self.trying():
            try:
                report = self.perform(self._faces, self._real.isChecked())
            except NeedsDie as need:
                asking = need.ask
            else:
                self._report(report)
        self._ask_for(asking)

    def _ask_for(self, ask: Ask | None) -> None:
        for control in (self._form, self._real, self.accept_button):
            control.setEnabled(ask is None)
        if ask:
            self._prompt.want(ask, self.company, partial(self._answer, ask))
        else:
            self._prompt.hide()
        self.refit()

    def _step_back(self) -> None:
        if self._faces:
            self._faces.popitem()
            self._play()

    def _answer(self, ask: Ask, face: int) -> None:
        self._faces[ask] = Die(face)
        self._play()

    def _report(self, report: interlude.Report) -> None:
        grid, figures = QGridLayout(), list(report.company.combatants.values())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        columns = min(2, len(figures))
        for place, figure in enumerate(figures):
            grid.addWidget(self._card(report, figure), *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
            grid.setColumnMinimumWidth(place % columns, px(280))
        for spent in (self._form, self._real, self.accept_button):
            spent.hide()
        self.title.setText(self.headline())
        self.body.addWidget(shown := Snug(grid, 460))
        self.extras.addWidget(back := button(_("Take back"), self._take_back, "quiet", icon="undo"))
        shown.show()
        back.show()
        self.setMinimumWidth(max(self.minimumWidth(), shown.sizeHint().width() + 48))
        self.reject_button.set_text(_("Close"))
        self.reject_button.set_kind("primary")
        self.reject_button.setDefault(True)
        self.reject_button.setFocus()

    def _card(self, report: interlude.Report, figure: Any) -> Panel:
        speaker, lines = Speaker(report.company), column(spacing=4)
        for event in report.played.result.events:
            if event.who == figure.id:
                told = remark(speaker, event)
                badge = [Chip(told.badge, TONES[told.tone])] if told.badge else []
                text = ElidedLabel(told.text)
                text.setMinimumWidth(min(text.sizeHint().width(), px(380)))
                lines.addLayout(row((text, 1), *badge))
        if not lines.count():
            lines.addWidget(label(_("Dead") if figure.status == "dead" else self.quiet(figure), "muted"))
        return card(ElidedLabel(figure.name, "section"), lines, STRETCH, margins=12)

    def _take_back(self) -> None:
        with self.trying():
            self.host.desk.undo()
            self.reject()
