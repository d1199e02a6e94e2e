"""Ending a fight. Every question starts at its usual answer, so Enter is enough."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.master import End
from coema_desktop.rules.spoils import MOST_ROUNDS_BLEEDING
from coema_desktop.ui.fight.between.loot import Taker
from coema_desktop.ui.fight.between.treasure import Findings
from coema_desktop.ui.kit.dialogs import CampaignDialog, Snug, show
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.unlinked import UnlinkedNote
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ElidedLabel,
    Stepper,
    button,
    column,
    divider,
    holder,
    label,
    row,
)

Section = tuple[str, list[QLayout]]  # one with no lines is left out


class EndingDialog(CampaignDialog):
    """A game's subclass calls `lay_out`, and turns the answers into its `action`."""

    def __init__(self, host: Host, parent: QWidget, encounter: Encounter) -> None:
        super().__init__(host, parent, _("End the fight"), _("End the fight"))
        self.encounter, self._owner = encounter, parent
        figures = encounter.fight.combatants.items()
        self.ours = [each for id, each in figures if id in encounter.links or each.side == PARTY]
        self.bleeds: dict[str, Stepper] = {}
        self._unlinked = UnlinkedNote(encounter, self._start_again)
        self.body.addWidget(self._unlinked)
        self._unlinked.refresh()
        self.linked = encounter.links.keys() - {each.id for each in self._unlinked.loose}
        party = [each for each in self.ours if each.side == PARTY and not each.present_sheet().is_dead]
        lasting = [each for each in party if each.id in encounter.links] or party
        takers = [Taker(each.id, each.name) for each in lasting] if encounter.fight.system.holdings else []
        self._findings = Findings(host, encounter, takers)
        self._findings.resized.connect(self._widen, Qt.ConnectionType.QueuedConnection)
        if takers:
            self.extras.addWidget(button(_("Add treasure…"), self._findings.ask, "quiet", icon="plus"))

    def action(self) -> End:
        raise NotImplementedError

    def lay_out(self, sections: Iterable[Section], loot: QWidget | None) -> None:
        questions = column(spacing=16)
        for title, lines in sections:
            if lines:
                questions.addLayout(column(label(title, "caption"), *lines, spacing=6))
        page = row(spacing=20)
        if asks := questions.count():
            questions.addStretch(1)
            page.addWidget(left := holder(questions))
            if loot:
                left.setFixedWidth(px(350))
                page.addWidget(divider(vertical=True))
        if loot:
            page.addLayout(column(loot, STRETCH), 1)
        if not (asks or loot or self._unlinked.loose):
            page.addWidget(label(_("There is nothing to settle."), "muted"))
        self._area = Snug(column(self._findings, (page, 1), spacing=16), 470)
        self.body.addWidget(self._area, 1)
        self._widen()
        self.accept_button.setFocus()

    def _widen(self) -> None:
        self.setMinimumWidth(max(self.minimumWidth(), self._area.sizeHint().width() + 48))
        if self.isVisible():
            lacking = max(0, self._area.sizeHint().height() - self._area.height())
            self.resize(self.width(), self.height() + lacking)
            below = self.y() + self.frameSize().height() - self.screen().availableGeometry().bottom()
            self.move(self.x(), self.y() - max(0, below))
            self.accept_button.setFocus()

    def bleeder(self, figure: Any, bleed: Callable[[Any, int], int]) -> QLayout:
        """`bleed` makes a figure bleed for some rounds, and gives the points that it loses."""
        told = _("Rounds for which {name} bleeds").format(name=figure.name)
        rounds = self.bleeds[figure.id] = Stepper(told, 0, MOST_ROUNDS_BLEEDING, size="small")
        fate = label("", "small_strong", "hurt")

        def foretell(count: int) -> None:
            lost = bleed(patient := figure.clone(), count)
            fate.setText(_("Bleeds to death") if patient.dead else _("{points} HP").format(points=f"−{lost}"))
            fate.setVisible(bool(count))

        rounds.changed.connect(foretell)
        return row((ElidedLabel(figure.name), 1), fate, rounds)

    def accept(self) -> None:
        with self.trying():
            self.encounter.perform(replace(self.action(), treasure=self._findings.finds()))
            super().accept()

    def _start_again(self) -> None:
        """Linking brings the library's sheets into the fight, and so changes what there is to settle."""
        self.reject()
        show(self._owner, partial(type(self), self.host, self._owner, self.encounter))


def pair(name: str, text: str) -> QLayout:
    return row(ElidedLabel(name), STRETCH, ElidedLabel(text, "muted"))


def ticked(text: str, aside: str = "") -> tuple[Check, QLayout]:
    tick = Check(text if len(text) <= 40 else f"{text[:40]}…", True)
    below = [row(24, (ElidedLabel(aside, "faint"), 1), spacing=0)] if aside else []
    return tick, column(tick, *below, spacing=0)
