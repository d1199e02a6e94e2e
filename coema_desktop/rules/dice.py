"""The one way in which a rule gets a die. Each kind of `Dice` gives another mode of play."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from coema_desktop.rules.breakdown import Breakdown, Term


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int, roller: str, purpose: str) -> int:
        """The face that counts, after any reroll. `roller` is a combatant's id."""

    def above(self, sides: int, threshold: int, roller: str, purpose: str) -> bool:
        """For a die whose face matters no further, which gives exact odds two branches to follow."""
        return self.roll(sides, roller, purpose) > threshold

    def boost(self) -> int:
        """What luck adds to the total of the die just rolled."""
        return 0

    def rolls_on(self, settled: bool) -> bool:
        """Whether an open-ended roll takes its next die. Exact odds stop once the result is `settled`."""
        return True


def concerning(purpose: str, id: str) -> str:
    """The purpose of a die that concerns somebody other than its roller."""
    return f"{purpose}@{id}" if id else purpose


def split_purpose(purpose: str) -> tuple[str, str]:
    """The bare purpose, and whom the die concerns. A purpose that holds a user's text concerns nobody."""
    bare, _at, id = purpose.partition("@")
    return (purpose, "") if ":" in bare else (bare, id)


class RandomDice(Dice):
    def __init__(self, random: Random | None = None) -> None:
        self._random = random or Random()

    def roll(self, sides: int, roller: str, purpose: str) -> int:
        return self._random.randint(1, sides)


class Roll(NamedTuple):
    """A total with its parts. `faces` are (sides, face) pairs; `goal` is the number it was up against."""

    roller: str
    purpose: str
    faces: tuple[tuple[int, int], ...]
    terms: tuple[Term, ...]
    total: int
    goal: float | None = None
    fumbled: bool = False


def roll_total(
    dice: Dice, roller: str, purpose: str, bonus: Breakdown, goal: float | None = None, sides: int = 10
) -> Roll:
    face = dice.roll(sides, roller, purpose)
    luck = dice.boost()
    terms = (*bonus.terms, Term("luck", luck)) if luck else bonus.terms
    return Roll(roller, purpose, ((sides, face),), terms, face + bonus.total + luck, goal)
