"""The declarations of a round: a row for each figure, a column for each phase."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox

from coema_desktop.i18n import N_, _
from coema_desktop.rules.rolemaster.declarations import COSTS, KINDS, PACING, PHASES, WHOLE, Phase
from coema_desktop.rules.rolemaster.drafts import Draft, declares, round_of
from coema_desktop.rules.rolemaster.rounds import Battle, Round, opened
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.games.rolemaster.fight.strike import tables_link
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    ElidedLabel,
    Option,
    Panel,
    Spin,
    clear,
    column,
    label,
    row,
    set_tooltip,
)
from coema_desktop.words.numbers import number, signed
from coema_desktop.words.rolemaster import deed_name, effect_name, phase_name

Change = Callable[[Draft], Draft]
_PADDING = 10


def _spin(name: str, low: int, high: int, suffix: str = "") -> Spin:
    made = Spin(name, low, high, signed=low < 0)
    made.setSuffix(suffix)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(px(58))
    return made


class _Row(Panel):
    def __init__(self, name: str, edit: Callable[[Change], None]) -> None:
        super().__init__("card")
        self._name, self._total = ElidedLabel(name, "strong"), label("", "small_strong")
        self._states = ElidedLabel("", "small", "hurt")
        self._deeds: dict[Phase, Combo] = {}
        self._shares: dict[Phase, Spin] = {}
        phases = row(spacing=12)
        for phase in PHASES:
            deed = self._deeds[phase] = Combo(f"{name}: {phase_name(phase)}")
            share = self._shares[phase] = _spin(f"{name}: {phase_name(phase)} %", 0, WHOLE, "%")
            deed.chosen.connect(lambda value, at=phase: edit(lambda d: d.choosing(at, *value.split(":", 1))))
            share.changed.connect(lambda value, at=phase: edit(lambda d: d.taking(at, value)))
            phases.addLayout(row((deed, 1), share, spacing=3), 1)
        self._foe = Combo(f"{name}: {_('Against')}")
        self._parry = _spin(f"{name}: {_('Parry')}", 0, 999)
        self._modifier = _spin(f"{name}: {_('Initiative')}", -99, 99)
        self._foe.setFixedWidth(px(132))
        self._foe.chosen.connect(lambda id: edit(lambda draft: replace(draft, foe=id)))
        self._parry.changed.connect(lambda points: edit(lambda draft: draft.parrying(points)))
        self._modifier.changed.connect(lambda value: edit(lambda draft: replace(draft, modifier=value)))
        set_tooltip(self._modifier, _("A modifier to this round’s initiative"))
        captions = (label(text, "faint") for text in (_("Against"), _("Parry"), _("Init.")))
        pairs = (
            row(*pair, spacing=4)
            for pair in zip(captions, (self._foe, self._parry, self._modifier), strict=True)
        )
        heading = row(self._name, self._total, (self._states, 1), *pairs, spacing=10)
        column(heading, phases, spacing=5, margins=(_PADDING, 7), on=self)

    def show_draft(self, fight: Battle, draft: Draft) -> None:
        warrior = draft.warrior
        self._total.setText(f"{draft.total}%")
        self._total.set_tone("good" if draft.total == WHOLE else "muted")
        self._states.setText(", ".join(map(effect_name, warrior.states)))
        for phase in PHASES:
            action, share = draft.at(phase), self._shares[phase]
            chosen = f"{action.kind}:{action.weapon}" if action else ":"
            self._deeds[phase].set_options(_deeds(draft, phase), chosen)
            share.set_range(*(draft.room(phase, action.kind) if action else (0, 0)))
            share.set_value(action.activity if action else 0)
            share.setVisible(bool(action))
            share.setEnabled(bool(action and action.kind not in COSTS))
            walked = warrior.sheet.pace * share.value() / WHOLE
            set_tooltip(share, f"{number(walked)} m" if action and action.kind == "move" else "")
        others = sorted(fight.combatants.values(), key=lambda c: (c.side == warrior.side, not c.able))
        self._foe.set_options(
            [
                Option(c.id, c.name, _("ally") if c.side == warrior.side else "")
                for c in others
                if c.id != warrior.id
            ],
            draft.foe,
        )
        least, most = draft.parry_span
        self._parry.set_range(least, most)
        self._parry.set_value(draft.parry)
        self._parry.setEnabled(most > 0)
        set_tooltip(self._parry, _("From {least} to {most} points of OB").format(least=least, most=most))


def _deeds(draft: Draft, phase: Phase) -> list[Option]:
    def option(kind: str, text: str, weapon: str = "", detail: str = "") -> Option:
        least, most = draft.room(phase, kind)
        refusal = _("The round has no room left for it") if least > most else ""
        if kind == "attack" and "stunned" in draft.warrior.states:
            refusal = effect_name("stunned")
        return Option(f"{kind}:{weapon}", text, detail, refusal)

    return [
        Option(":", "—"),
        *(option("attack", w.name, w.name, signed(w.ob)) for w in draft.warrior.weapons),
        *(option(kind, deed_name(kind)) for kind in KINDS[1:]),
    ]


class DeclareTab(FreeformTab):
    title, verb = N_("Declarations"), N_("Roll initiative")
    has_actor = has_target = has_preview = suits_field = False

    @classmethod
    def offered(cls, controller: FightController) -> bool:
        return not controller.fight.current

    def build(self) -> None:
        self._drafts: dict[str, Draft] = {}
        self._rows: dict[str, _Row] = {}
        self._for: Any = None
        self._shape: object = None
        self._stack = column(spacing=6)
        heads = (
            f"{phase_name(p)}  {signed(PACING[p].modifier) if PACING[p].modifier else ''}" for p in PHASES
        )
        captions = row(
            *((ElidedLabel(text, "caption"), 1) for text in heads), spacing=12, margins=(_PADDING, 0)
        )
        self.lay_out(captions, self._stack)
        row(STRETCH, tables_link(self.controller), on=self.footer)

    def reset(self) -> None:
        """What has been declared so far stays, through whatever else the master does before the round."""
        fight: Any = self.controller.fight
        if self._for is fight:
            return
        kept = self._drafts if self._for and self._for.round == fight.round else {}
        self._for, self._trial, self._drafts = fight, opened(fight), {}
        for id, warrior in self._trial.combatants.items():
            if declares(warrior):
                draft = replace(kept[id], warrior=warrior) if id in kept else None
                fresh = Draft.likely(self._trial, warrior, fight[id])
                self._drafts[id] = (
                    draft.parrying(draft.parry) if draft and draft.holds(self._trial) else fresh
                )
        if self._shape != (shape := [(id, draft.warrior.name) for id, draft in self._drafts.items()]):
            self._shape = shape
            clear(self._stack)
            self._rows = {id: _Row(name, partial(self._edit, id)) for id, name in shape}
            for each in self._rows.values():
                self._stack.addWidget(each)
        for id, draft in self._drafts.items():
            self._rows[id].show_draft(self._trial, draft)

    def heading(self) -> str:
        return _("Round {number}").format(number=self.controller.fight.round + 1)

    def action(self) -> Round:
        self.reset()
        if isinstance(typing := self.focusWidget(), Spin):
            typing.interpretText()
        return round_of(self._drafts)

    def _edit(self, id: str, change: Change) -> None:
        self._drafts[id] = replace(change(self._drafts[id]), touched=True)
        self._rows[id].show_draft(self._trial, self._drafts[id])
