"""The chances that follow from a sheet alone, with no opponent."""

from fractions import Fraction
from functools import lru_cache

from coema_desktop.rules.breakdown import Term, add_up
from coema_desktop.rules.coema.casting import Casting, prepare_casting
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.checks import Trial, outcome_of
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.odds.plans import attempts
from coema_desktop.rules.odds import NEVER, chances


@lru_cache(256)
def check_chance(rank: int, difficulty: int) -> Fraction:
    """Of passing a skill check, fumbles counted."""
    trial = Trial("", add_up(Term("bought", rank)), rank, difficulty)
    return chances(lambda dice: outcome_of(trial.resolve(dice))).get("success", NEVER)


def _casting(sheet: Character, difficulty: int, lost: int = 0) -> Casting:
    mage = Figure.of(sheet)
    mage.drain["VOL"] = lost
    return prepare_casting(mage, difficulty)


def cast_chance(sheet: Character, difficulty: int) -> Fraction:
    ways = attempts(_casting(sheet, difficulty))
    return sum((chance for attempt, chance in ways if attempt.outcome == "success"), NEVER)


def faint_chance(sheet: Character, difficulty: int, casts: int) -> Fraction:
    """That a rested mage runs out of VOL within so many castings in a row, each with its whole ritual."""
    will, awake = sheet.characteristics["VOL"], {0: Fraction(1)}
    for _cast in range(casts):
        before, awake = awake, {}
        for lost, reached in before.items():
            for attempt, chance in attempts(_casting(sheet, difficulty, lost)):
                if (after := lost + attempt.cost) < will:
                    awake[after] = awake.get(after, NEVER) + reached * chance
    return 1 - sum(awake.values(), NEVER)
