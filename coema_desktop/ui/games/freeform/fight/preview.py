"""Beside the choices: how the target stands, and what the roll is likely to bring."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.odds import Odds, odds_of
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.forecast.histogram import Bar, DamageHistogram, gathered
from coema_desktop.ui.games.freeform.fight.tab import Working
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Chip,
    ElidedLabel,
    FlowLayout,
    Meter,
    card,
    column,
    holder,
    label,
    row,
)
from coema_desktop.words.common import outcome_name
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.freeform import health
from coema_desktop.words.freeform.forms import form_of
from coema_desktop.words.numbers import number, spaced_sign
from coema_desktop.words.speaker import Speaker

BARS, BARS_HEIGHT = 6, 150
MOST_FACTS = 160  # letters


def with_bonus(dice: str, bonus: Breakdown) -> str:
    return f"{dice} {spaced_sign(bonus.total)}" if bonus.total else dice


def spelled_out(fight: AnyFight, dice: str, bonus: Breakdown) -> str:
    return " ".join((dice, *map(Speaker(fight).term, bonus.terms)))


class Chips(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._flow, self._chips = FlowLayout(), list[Chip]()
        self.setLayout(self._flow)

    def show_tags(self, tags: list[Tag]) -> None:
        for _tag in tags[len(self._chips) :]:
            self._chips.append(Chip())
            self._flow.addWidget(self._chips[-1])
        for place, chip in enumerate(self._chips):
            if place < len(tags):
                chip.setText(tags[place].text[:36])
                chip.set_tone(tags[place].tone)
            chip.setVisible(place < len(tags))
        self.setVisible(bool(tags))


class TargetPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._health = ElidedLabel("", "section"), label("", "strong")
        self._meter, self._tags = Meter(_("Hit points")), Chips()
        self._facts = label("", "small", "muted", wrap=True)
        state = card(
            row((self._name, 1), self._health), self._meter, self._facts, self._tags, margins=12, spacing=6
        )
        self._chance, self._aim = label("", "number", "chance"), label("", "small", "muted")
        self._chance.setAccessibleName(_("Chance"))
        self._short, self._full = label("", "strong", wrap=True), label("", "faint", wrap=True)
        self._risks, self._bars = label("", "small", "muted", wrap=True), DamageHistogram()
        self._bars.setMaximumHeight(px(BARS_HEIGHT))
        self._odds = holder(
            column(
                row(self._chance, self._aim, STRETCH), self._risks, 8, (self._bars, 99), STRETCH, spacing=2
            )
        )
        column(state, 6, self._short, self._full, 12, (self._odds, 99), STRETCH, spacing=2, on=self)

    def show_subject(self, combatant: Any, tags: list[Tag]) -> None:
        sheet = combatant.sheet
        self._name.setText(sheet.name)
        self._health.setText(health(sheet))
        self._meter.set_value(sheet.left, sheet.hp, "hurt" if sheet.is_hurt else "pip")
        facts = (f"{name} {value}".replace(" ", "\xa0", 2) for name, value in form_of(sheet).facts)
        self._facts.setText(" · ".join(facts)[:MOST_FACTS])
        self._tags.show_tags(tags)

    def show_roll(self, fight: AnyFight, action: Action | None, working: Working | None, hp: int) -> None:
        """With no `action`, the odds are left out."""
        self._short.setText(working.short if working else "")
        self._full.setText(working.full if working else "")
        try:
            odds = odds_of(fight, action) if action and working and working.aim else None
        except Forbidden:
            odds = None
        self._odds.setVisible(bool(odds))
        if odds and working:
            self._show_odds(odds, working, hp)

    def _show_odds(self, odds: Odds, working: Working, hp: int) -> None:
        risks = [(name, odds.outcome[name]) for name in ("fumble", "backlash") if name in odds.outcome]
        told = [f"{outcome_name(name)} {percent(chance)}" for name, chance in risks]
        self._chance.setText(percent(odds.success))
        self._aim.setText(_(working.aim))
        if odds.mean_damage:
            told.insert(
                0, _("Damage, {mean} on average").format(mean=number(round(float(odds.mean_damage), 1)))
            )
            self._show_damage(odds.damage, hp)
        elif not odds.damage and odds.figures:
            self._chance.setText(percent(odds.fumble))
            self._aim.setText(_("to fumble"))
            told = []
            self._show_spread(odds.figures["row"], _("Row"))
        elif metres := odds.figures.get("metres"):
            self._chance.setText(f"{number(min(metres))}–{number(max(metres))}")
            self._bars.set_bars([])
        else:
            self._bars.set_bars([])
        self._risks.setText(" · ".join(told))

    def _show_damage(self, damage: Mapping[int, Fraction], hp: int) -> None:
        if 0 < hp <= max(damage):
            self._bars.set_damage(damage, hp, _("it fells"))
        else:
            width = -(-max(damage) // BARS)
            bars = gathered(damage, 1, width, -(-max(damage) // width))
            self._bars.set_bars([Bar("0", float(damage.get(0, 0)), None), *bars], _("Damage in HP"))

    def _show_spread(self, chances: Mapping[Any, Fraction], unit: str) -> None:
        width = 30
        first = min(chances) // width * width
        bars = gathered(chances, first, width, min(BARS, (max(chances) - first) // width + 1))
        self._bars.set_bars(
            [bar._replace(label=f"{number(first + n * width)}+") for n, bar in enumerate(bars)], unit
        )
