"""What an event asks of a victim's things, before any die."""

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.triggers import THRESHOLDS, WITH_PICKS, Mishap, Risk
from coema_desktop.words.breakage.names import cause_name, harm_name
from coema_desktop.words.breakage.vocabulary import VOCABULARY
from coema_desktop.words.numbers import number, signed


def mishap_name(mishap: Mishap) -> str:
    if mishap.event == "fall":
        return _("Fall of {metres} m").format(metres=number(mishap.metres))
    return cause_name(mishap.event)


def verdict(risk: Risk) -> str:
    if not risk.saves:
        return _("No saves are needed")
    text = _("Saves against {harm}, at {modifier}") if risk.modifier.total else _("Saves against {harm}")
    return text.format(harm=harm_name(risk.harm).lower(), modifier=signed(risk.modifier.total))


def measure(mishap: Mishap, risk: Risk, factor: float = 1) -> str:
    """The damage beside its threshold."""
    if mishap.event not in THRESHOLDS:
        return "" if risk.saves else _("The fall cost no hit points")
    damage = number(risk.measure)
    if factor != 1:
        damage = f"{number(mishap.measured)} × {number(factor)} = {damage}"
    text = (
        _("Maximum damage {damage}, threshold {threshold}")
        if mishap.event == "area"
        else _("Damage {damage}, threshold {threshold}")
    )
    return text.format(damage=damage, threshold=THRESHOLDS[mishap.event])


def reasons(mishap: Mishap, risk: Risk, factor: float = 1) -> list[str]:
    names = {"modifier": _("Modifier")} | {source: _(name) for source, name in VOCABULARY.sources.items()}
    lines = [
        measure(mishap, risk, factor),
        ", ".join(f"{names[term.source]} {signed(term.amount)}" for term in risk.modifier.terms),
    ]
    if risk.saves and mishap.event in WITH_PICKS:
        lines.append(_("Picks: {dice}").format(dice=f"d3 + {risk.steps}" if risk.steps else "d3"))
    if risk.held_chance:
        lines.append(_("Each thing in the hand: {chance}% to be at risk").format(chance=risk.held_chance))
    return list(filter(None, lines))
