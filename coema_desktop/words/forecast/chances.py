"""Chances as people read them."""

from fractions import Fraction

from coema_desktop.i18n import N_, _
from coema_desktop.rules.odds import Odds
from coema_desktop.words.naming import Names
from coema_desktop.words.numbers import number

_outcome_name = Names(
    success=N_("it succeeds"),
    failure=N_("it fails"),
    fumble=N_("it is fumbled"),
    resisted=N_("it is resisted"),
    backlash=N_("it backfires"),
)


def percent(chance: Fraction | float, decimals: int = 0) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    step, value = 10**-decimals, round(float(chance) * 100 + 1e-9, decimals)  # a half goes up
    if chance > 0 and value == 0:
        return f"<{number(step)}%"
    if chance < 1 and value == 100:
        return f">{number(100 - step)}%"
    return f"{number(value)}%"


def odds_lines(odds: Odds) -> list[str]:
    likeliest = sorted(odds.outcome.items(), key=lambda item: -item[1])
    lines = [_line(_outcome_name(outcome), chance) for outcome, chance in likeliest]
    if set(odds.damage) != {0}:
        lines.append(_("Damage, {mean} on average").format(mean=number(round(float(odds.mean_damage), 2))))
        lines += [_line(number(points), chance) for points, chance in odds.damage.items()]
    for name, values in odds.figures.items():
        lines += [name, *(_line(number(value), chance) for value, chance in values.items())]
    return lines


def _line(name: str, chance: Fraction) -> str:
    return f"  {name:<24}{percent(chance, 1):>7}  {chance}"
