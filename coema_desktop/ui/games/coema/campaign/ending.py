"""Ending a fight. Every question starts at its usual answer, so Enter is enough."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.coema.campaign import loot
from coema_desktop.rules.coema.campaign.aftermath import MOST_ROUNDS_BLEEDING, EndFight, usually_recovered
from coema_desktop.rules.coema.campaign.marks import Mark, suggested_marks
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.coema.wounds import bleed
from coema_desktop.rules.fight import PARTY
from coema_desktop.ui.games.coema.campaign.loot import LootTable
from coema_desktop.ui.kit.dialogs import CampaignDialog, Snug, show
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.unlinked import UnlinkedNote
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ElidedLabel,
    Label,
    Stepper,
    column,
    divider,
    holder,
    label,
    row,
)
from coema_desktop.words.coema.campaign.aftermath import reason_for
from coema_desktop.words.coema.campaign.state import needs
from coema_desktop.words.coema.names import short_skill_name, weapon_name


def end_fight(host: Host, parent: QWidget, encounter: Encounter) -> None:
    """Another rule set's fight, or one that has not begun, has nothing to settle and just ends."""
    if encounter.fight.system is COEMA and encounter.phase == "running":
        show(parent, partial(EndFightDialog, host, parent, encounter))
        return
    with reporting(parent):
        encounter.perform(encounter.fight.system.actions["end"]())


class EndFightDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, encounter: Encounter) -> None:
        super().__init__(host, parent, _("End the fight"), _("End the fight"))
        self._encounter, self._owner = encounter, parent
        fight: CoemaFight = encounter.fight
        self._ours = [f for id, f in fight.combatants.items() if id in encounter.links or f.side == PARTY]
        self._bleeds: dict[str, Stepper] = {}
        self._found: list[tuple[str, str, Check]] = []
        self._missiles: dict[str, dict[str, Stepper]] = {}
        self._marks: list[tuple[Mark, Check]] = []
        self._unlinked = UnlinkedNote(encounter, self._start_again)
        self.body.addWidget(self._unlinked)
        self._unlinked.refresh()
        linked = encounter.links.keys() - {each.id for each in self._unlinked.loose}
        hurt = [f for f in self._ours if f.id in linked and (f.wounds or f.drain)]
        standing = [f for f in self._ours if f.status != "dead" and not loot.has_fallen(f)]
        sections = (
            (_("Stays on the sheets"), [_pair(f.name, needs(f)) for f in hurt]),
            (_("Rounds before the bleeding stops"), [self._bleeder(f) for f in self._ours if f.bleeding]),
            (_("Ends now"), [line for figure in fight.combatants.values() for line in _endings(figure)]),
            (_("Recovered"), [line for figure in standing for line in self._gear(figure)]),
            (_("Suggested marks"), self._suggestions(fight)),
        )
        questions = column(spacing=16)
        for title, lines in sections:
            if lines:
                questions.addLayout(column(label(title, "caption"), *lines, spacing=6))
        piles, takers = loot.piles(_settled(fight, host)), loot.takers(fight)
        self._loot = LootTable(piles, takers) if piles and takers else None
        page = row(spacing=20)
        if asks := questions.count():
            questions.addStretch(1)
            page.addWidget(left := holder(questions))
            if self._loot:
                left.setFixedWidth(px(350))
                page.addWidget(divider(vertical=True))
        if self._loot:
            page.addLayout(column(self._loot, STRETCH), 1)
        if asks or self._loot:
            self.body.addWidget(area := Snug(page, 470), 1)
            self.setMinimumWidth(max(self.minimumWidth(), area.sizeHint().width() + 48))
        elif not self._unlinked.loose:
            self.body.addWidget(label(_("There is nothing to settle."), "muted"))
        self.accept_button.setFocus()

    def _start_again(self) -> None:
        """Linking brings the library's sheets into the fight, and so changes what there is to settle."""
        self.reject()
        end_fight(self.host, self._owner, self._encounter)

    def _bleeder(self, figure: Figure) -> QLayout:
        told = _("Rounds for which {name} bleeds").format(name=figure.name)
        rounds = self._bleeds[figure.id] = Stepper(told, 0, MOST_ROUNDS_BLEEDING, size="small")
        fate = label("", "small_strong", "hurt")
        rounds.changed.connect(partial(_foretell, figure, fate))
        return row((ElidedLabel(figure.name), 1), fate, rounds)

    def _gear(self, figure: Figure) -> list[QLayout]:
        lines: list[QLayout] = []
        for weapon in figure.thrown:
            tick, line = _ticked(f"{figure.name}: {weapon_name(weapon)}")
            self._found.append((figure.id, weapon, tick))
            lines.append(line)
        for name, spent in figure.missiles_spent.items():
            told = f"{figure.name}: {name}"
            found = self._missiles.setdefault(figure.id, {})[name] = Stepper(told, 0, spent, size="small")
            found.set_value(usually_recovered(spent))
            lines.append(
                row((ElidedLabel(told), 1), found, label(_("of {count}").format(count=spent), "muted"))
            )
        return lines

    def _suggestions(self, fight: CoemaFight) -> list[QLayout]:
        lines: list[QLayout] = []
        players = {figure.id for figure in self._ours if figure.sheet.kind == "pc" or figure.sheet.uid}
        for suggestion in suggested_marks(fight, self._encounter.log()):
            if (mark := suggestion.mark).on in players:
                told = f"{fight.name_of(mark.on)}: {short_skill_name(mark.skill)}"
                tick, line = _ticked(told, reason_for(suggestion, fight))
                tick.setChecked(fight[mark.on].sheet.kind == "pc")
                self._marks.append((mark, tick))
                lines.append(line)
        return lines

    def action(self) -> EndFight:
        lost: dict[str, tuple[str, ...]] = {}
        for id, weapon, tick in self._found:
            if not tick.isChecked():
                lost[id] = (*lost.get(id, ()), weapon)
        return EndFight(
            name=self._encounter.name,
            date=today(),
            bleeds={id: rounds.value() for id, rounds in self._bleeds.items() if rounds.value()},
            lost=lost,
            recovered={id: {n: s.value() for n, s in found.items()} for id, found in self._missiles.items()},
            loot=self._loot.loot() if self._loot else (),
            marks=tuple(mark for mark, tick in self._marks if tick.isChecked()),
        )

    def accept(self) -> None:
        with self.trying():
            self._encounter.perform(self.action())
            super().accept()


def _settled(fight: CoemaFight, host: Host) -> CoemaFight:
    """The fallen are searched after their own arrows have been counted."""
    settled = fight.clone()
    EndFight().play(settled, host.dice)
    for id, figure in settled.combatants.items():
        figure.status = fight[id].status  # whoever was held has not got away
    return settled


def _foretell(figure: Figure, fate: Label, rounds: int) -> None:
    patient = figure.clone()
    for _round in range(rounds):
        bleed(patient)
    lost = sum(patient.wounds.values()) - sum(figure.wounds.values())
    fate.setText(
        _("Bleeds to death") if patient.status == "dead" else _("{points} HP").format(points=f"−{lost}")
    )
    fate.setVisible(bool(rounds))


def _endings(figure: Figure) -> list[QLayout]:
    held = figure.status != "dead" and (figure.held_by or figure.status == "held")
    told = [_("is let go")] if held else []
    if figure.ritual:
        told.append(_("abandons the ritual"))
    return [_pair(figure.name, text) for text in told]


def _pair(name: str, text: str) -> QLayout:
    return row(ElidedLabel(name), STRETCH, ElidedLabel(text, "muted"))


def _ticked(text: str, aside: str = "") -> tuple[Check, QLayout]:
    tick = Check(text if len(text) <= 40 else f"{text[:40]}…", True)
    below = [row(24, (ElidedLabel(aside, "faint"), 1), spacing=0)] if aside else []
    return tick, column(tick, *below, spacing=0)
