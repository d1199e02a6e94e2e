"""Playing a fight out, many times."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from coema_desktop.rules.forecast.tally import Tally

BLOCK = 5  # fights that share one stream of random numbers


class Finish(NamedTuple):
    winner: str | None  # a side, or None for a draw
    rounds: int  # from the present one, if somebody has still to act in it
    dead: list[tuple[str, str | None]]  # id and side; None for the side of one who was dead from the start


class Simulator(ABC):
    """Made from a fight, which it never changes. What it remembers must not alter what a seed gives."""

    @abstractmethod
    def play_out(self, random: Random) -> Finish: ...

    def tally(self, seed: int, first: int, count: int) -> Tally:
        """Fights are numbered, and each depends on seed and number alone. `first` must start a block."""
        tally, random = Tally(), Random()
        for number in range(first, first + count):
            if number % BLOCK == 0:
                random.seed(f"{seed}/{number}")
            tally.count(*self.play_out(random))
        return tally
