"""What the end of a fight asks in a freeform game."""

import textwrap
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.freeform import aftermath
from coema_desktop.rules.freeform.character import FreeformCombatant, FreeformSheet
from coema_desktop.ui.fight.between.ending import EndingDialog, pair, ticked
from coema_desktop.ui.fight.between.loot import LootTable, Lot, Taker
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Check, column, label
from coema_desktop.words.breakage.marks import damage_lines
from coema_desktop.words.freeform import condition_name, health
from coema_desktop.words.freeform.forms import freeform_words
from coema_desktop.words.naming import dotted

_MOST_LETTERS = 300


class EndFightDialog(EndingDialog):
    def __init__(self, host: Host, parent: QWidget, encounter: Encounter) -> None:
        super().__init__(host, parent, encounter)
        self._lasting: list[tuple[str, str, Check]] = []
        linked = [each for each in self.ours if each.id in self.linked]
        living = [each for each in linked if not each.dead]
        sections = (
            (_("Stays on the sheets"), [line for each in linked for line in _harm(each.sheet)]),
            (
                _("Rounds before the bleeding stops"),
                [self.bleeder(each, _bleed) for each in self.ours if each.is_bleeding],
            ),
            (
                _("Lasts after the fight"),
                [self._lasts(each, name) for each in living for name in each.lasting],
            ),
        )
        self._piles = aftermath.piles(encounter.fight)
        lots = [Lot(pile.name or _("Gold coins"), pile.total, gold=not pile.name) for pile in self._piles]
        takers = [Taker(each.id, each.name) for each in aftermath.takers(encounter.fight)]
        self._loot = LootTable(lots, takers) if lots and takers else None
        self.lay_out(sections, self._loot)

    def _lasts(self, figure: FreeformCombatant[Any], source: str) -> QLayout:
        tick, line = ticked(f"{figure.name}: {condition_name(source, figure.sheet)}")
        self._lasting.append((figure.id, source, tick))
        return line

    def action(self) -> aftermath.EndFight:
        kept: dict[str, tuple[str, ...]] = {id: () for id, _source, _tick in self._lasting}
        for id, source, tick in self._lasting:
            if tick.isChecked():
                kept[id] += (source,)
        shared = zip(self._piles, self._loot.shares() if self._loot else (), strict=False)
        return aftermath.EndFight(
            bleeds={id: rounds.value() for id, rounds in self.bleeds.items()},
            kept=kept,
            loot=tuple(loot for pile, shares in shared for loot in pile.shared(shares)),
        )


def _harm(sheet: FreeformSheet) -> list[QLayout]:
    wounds = [] if sheet.dead else freeform_words(sheet).wounds(sheet)
    broken = [f"{heading}: {things}" for heading, things in damage_lines(sheet)]
    told = textwrap.shorten(dotted(*wounds, *broken), _MOST_LETTERS, placeholder="…")
    details = [label(told, "small", "muted", wrap=True)] if told else []
    return [column(pair(sheet.name, health(sheet)), *details, spacing=0)] if sheet.lost or told else []


def _bleed(patient: FreeformCombatant[Any], rounds: int) -> int:
    before = patient.hp
    aftermath.bleed_for(patient, rounds)
    return before - patient.hp
