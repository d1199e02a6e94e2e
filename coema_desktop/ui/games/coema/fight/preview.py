"""What the chosen action comes to before its dice: the sum, and the odds."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.coema.checks import Contest, Trial
from coema_desktop.rules.coema.melee import Blow
from coema_desktop.rules.coema.odds.holds import chance_to_escape
from coema_desktop.rules.coema.odds.parts import MEASURES, Aimed, Measure, PartOdds
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Flight
from coema_desktop.rules.coema.unarmed import Grapple, Punch, Scuffle
from coema_desktop.rules.odds import odds_of
from coema_desktop.ui.fight.forecast.histogram import DamageHistogram
from coema_desktop.ui.widgets import ElidedLabel, Option, column, label, row, set_tooltip
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.chances import disabling
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.numbers import number, spaced_sign
from coema_desktop.words.speaker import Speaker


def measure_name(measure: Measure) -> str:
    return {"wound": _("to wound"), "hurt": _("to hurt"), "disable": _("to disable")}[measure]


def measure_options() -> list[Option]:
    tips = {
        "wound": _("The chance of any damage at all"),
        "hurt": _("The chance of a wound deep enough to bring a penalty"),
        "disable": _("The chance of putting the part out of use, or the target out of the fight"),
    }
    return [Option(each, measure_name(each), tip=tips[each]) for each in MEASURES]


class PartHistogram(DamageHistogram):
    def set_odds(self, odds: PartOdds, unit: str = "") -> None:
        self.set_damage(odds.damage, odds.disables_from, disabling(odds), unit)


class _Plot(QWidget):
    """Gives the histogram the room that the controls leave, and hides it where that is too little."""

    def __init__(self) -> None:
        super().__init__()
        self.histogram = PartHistogram()
        self.histogram.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.histogram.resize(self.size())
        self.histogram.setVisible(self.height() >= self.histogram.minimumHeight())


class ActionPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._subject = ElidedLabel("", "section")
        self._chance = label("", "number", "chance")
        self._sum = ElidedLabel("", "small")
        self._measure = label("", "small", "muted")
        self._risks = ElidedLabel("", "faint")
        self.plot = _Plot()
        self._chance.setAccessibleName(_("Chance"))
        lines = row((self._subject, 1), self._chance), row((self._sum, 1), self._measure), self._risks
        column(*lines, spacing=0, on=self)

    def show_action(
        self,
        fight: CoemaFight,
        action: Action | None,
        with_odds: bool,
        heat: dict[Part, PartOdds],
        measure: Measure,
        hovered: Part | None,
    ) -> None:
        self.plot.histogram.set_bars([])
        if hovered and isinstance(action, Aimed):
            action = replace(action, aim=hovered)
        sums = _sums(action.prepare(fight)) if action and not action.refusal(fight) else None
        self.setVisible(bool(sums))
        if not action or not sums:
            return
        aim = getattr(action, "aim", None)
        shape = fight[action.on].sheet.outline if isinstance(action, Aimed) else "humanoid"
        self._subject.setText(
            _("Random part") if aim == "random" else part_name(aim, shape) if aim else _("The roll")
        )
        self._sum.setText(sums[0])
        set_tooltip(self._sum, sums[1])
        for line in (self._chance, self._measure, self._risks):
            line.setVisible(with_odds)
        if with_odds:
            self._show_odds(fight, action, heat.get(aim) if aim else None, measure)

    def _show_odds(self, fight: CoemaFight, action: Action, part: PartOdds | None, measure: Measure) -> None:
        unit = _("Damage in VOL") if isinstance(action, Punch | Grapple) else ""
        if part:
            chance, success, fumble = part.chance(measure), part.success, part.fumble
            self.plot.histogram.set_odds(part, unit)
        else:
            odds = odds_of(fight, action)
            success, fumble = (odds.outcome.get(outcome, Fraction(0)) for outcome in ("success", "fumble"))
            chance = (
                chance_to_escape(fight, action) if isinstance(action, Grapple) and action.escape else success
            )
            if isinstance(action, Aimed | Grapple):
                self.plot.histogram.set_damage(odds.damage, unit=unit)
        self._chance.setText(percent(chance))
        self._measure.setText(measure_name(measure) if part else _("to succeed"))
        risks = [_("hits {chance}").format(chance=percent(success))] if part else []
        risks += [_("fumbles {chance}").format(chance=percent(fumble))] if fumble else []
        self._risks.setText(" · ".join(risks))


def _sums(plan: object) -> tuple[str, str] | None:
    """The roll as text: once with its totals, and once with every term."""

    def against(dice: str, bonus: Breakdown, other: Breakdown | float, template: str = "") -> tuple[str, str]:
        def short(value: Breakdown) -> str:
            return spaced_sign(value.total) if value.total else ""

        def full(value: Breakdown) -> str:
            return " ".join(map(Speaker().term, value.terms))

        short_text, full_text = (
            (template or _("{roll} against {goal}")).format(
                roll=f"{dice} {say(bonus)}".strip(),
                goal=f"d10 {say(other)}".strip() if isinstance(other, Breakdown) else number(other),
            )
            for say in (short, full)
        )
        return short_text, full_text

    match plan:
        case Blow():
            return against("d10", plan.bonus, plan.guard.bonus)
        case Scuffle() | Contest():
            return against("d10", plan.bonus, plan.against)
        case Trial():
            return against("d10", plan.bonus, plan.difficulty)
        case Flight():
            bonus = plan.marks["torso" if plan.aim == "random" else plan.aim].bonus
            dice, sign = ("2d10", "≤") if plan.thrown else ("d20 + d10", "≥")
            return against(dice, bonus, plan.goal, f"{{roll}} {sign} {{goal}}")
    return None
