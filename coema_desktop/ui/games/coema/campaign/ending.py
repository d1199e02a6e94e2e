"""What the end of a CoeMa fight asks."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.coema.campaign import loot
from coema_desktop.rules.coema.campaign.aftermath import EndFight, usually_recovered
from coema_desktop.rules.coema.campaign.marks import Mark, suggested_marks
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.coema.wounds import bleed
from coema_desktop.ui.fight.between.ending import EndingDialog, pair, ticked
from coema_desktop.ui.fight.between.loot import LootTable, Lot, Taker
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.widgets import (
    Check,
    ElidedLabel,
    Stepper,
    label,
    row,
)
from coema_desktop.words.coema.campaign.aftermath import pile_name, reason_for
from coema_desktop.words.coema.campaign.state import needs
from coema_desktop.words.coema.names import short_skill_name, weapon_name
from coema_desktop.words.numbers import number


def end_fight(host: Host, parent: QWidget, encounter: Encounter) -> None:
    """Another rule set's fight, or one that has not begun, has nothing to settle and just ends."""
    if encounter.fight.system is COEMA and encounter.phase == "running":
        show(parent, partial(EndFightDialog, host, parent, encounter))
        return
    with reporting(parent):
        encounter.perform(encounter.fight.system.actions["end"]())


class EndFightDialog(EndingDialog):
    def __init__(self, host: Host, parent: QWidget, encounter: Encounter) -> None:
        super().__init__(host, parent, encounter)
        fight: CoemaFight = encounter.fight
        self._found: list[tuple[str, str, Check]] = []
        self._missiles: dict[str, dict[str, Stepper]] = {}
        self._marks: list[tuple[Mark, Check]] = []
        hurt = [f for f in self.ours if f.id in self.linked and (f.wounds or f.drain)]
        standing = [f for f in self.ours if f.status != "dead" and not loot.has_fallen(f)]
        sections = (
            (_("Stays on the sheets"), [pair(f.name, needs(f)) for f in hurt]),
            (
                _("Rounds before the bleeding stops"),
                [self.bleeder(f, _bleed) for f in self.ours if f.bleeding],
            ),
            (_("Ends now"), [line for figure in fight.combatants.values() for line in _endings(figure)]),
            (_("Recovered"), [line for figure in standing for line in self._gear(figure)]),
            (_("Suggested marks"), self._suggestions(fight)),
        )
        self._piles = loot.piles(_settled(fight, host))
        takers = [Taker(each.id, each.name, _load(each)) for each in loot.takers(fight)]
        self._loot = LootTable(list(map(_lot, self._piles)), takers) if self._piles and takers else None
        self.lay_out(sections, self._loot)

    def _gear(self, figure: Figure) -> list[QLayout]:
        lines: list[QLayout] = []
        for weapon in figure.thrown:
            tick, line = ticked(f"{figure.name}: {weapon_name(weapon)}")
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
        players = {figure.id for figure in self.ours if figure.sheet.kind == "pc" or figure.sheet.uid}
        log = self.encounter.highlights(("by", "weapon", "skill", "spell", "difficulty"), MOST_MARKS)
        for suggestion in suggested_marks(fight, log):
            if (mark := suggestion.mark).on in players:
                told = f"{fight.name_of(mark.on)}: {short_skill_name(mark.skill)}"
                tick, line = ticked(told, reason_for(suggestion, fight))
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
            name=self.encounter.name,
            date=today(),
            bleeds={id: rounds.value() for id, rounds in self.bleeds.items() if rounds.value()},
            lost=lost,
            recovered={id: {n: s.value() for n, s in found.items()} for id, found in self._missiles.items()},
            loot=tuple(self._taken()),
            marks=tuple(mark for mark, tick in self._marks if tick.isChecked()),
        )

    def _taken(self) -> Iterator[loot.Loot]:
        for pile, shares in zip(self._piles, self._loot.shares() if self._loot else (), strict=False):
            yield from pile.shared(shares, pile_name(pile) if pile.kind in ("armour", "shield") else "")


def _lot(pile: loot.Pile) -> Lot:
    return Lot(pile_name(pile), pile.total, pile.kind == "gold", f"{number(pile.kg)} kg" if pile.kg else "")


def _load(figure: Figure) -> str:
    sheet = figure.sheet
    return _("Carries {load} of {limit} kg").format(load=number(sheet.load), limit=sheet.load_limit)


def _settled(fight: CoemaFight, host: Host) -> CoemaFight:
    """The fallen are searched after their own arrows have been counted."""
    settled = fight.clone()
    EndFight().play(settled, host.dice)
    for id, figure in settled.combatants.items():
        figure.status = fight[id].status  # whoever was held has not got away
    return settled


def _bleed(patient: Figure, rounds: int) -> int:
    before = sum(patient.wounds.values())
    for _round in range(rounds):
        bleed(patient)
    return sum(patient.wounds.values()) - before


def _endings(figure: Figure) -> list[QLayout]:
    held = figure.status != "dead" and (figure.held_by or figure.status == "held")
    told = [_("is let go")] if held else []
    if figure.ritual:
        told.append(_("abandons the ritual"))
    return [pair(figure.name, text) for text in told]
