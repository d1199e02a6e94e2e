"""What the end of a fight has in common in every game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from coema_desktop.rules.fields import Amount, Between

MOST_ROUNDS_BLEEDING = 99

RoundsBleeding = Annotated[int, Between(0, MOST_ROUNDS_BLEEDING)]


@dataclass(frozen=True, kw_only=True)
class Find:
    """Treasure that somebody gets, and that comes from nobody's sheet."""

    to: str = ""
    name: str = ""
    count: Amount = 1
    gold: bool = False
    gear: str = ""  # the built-in thing that it counts as, such as `weapon:sword`
    prepared: bool = False  # it comes out of a scene's treasure

    @property
    def thing(self) -> str:
        return f"item:{self.name}" if self.name else self.gear


def even_shares(total: int, among: list[str]) -> dict[str, int]:
    """The odd coins go to the first."""
    return {id: total // len(among) + (place < total % len(among)) for place, id in enumerate(among)}


def dealt(stocks: Sequence[float], shares: Mapping[str, int]) -> Iterator[tuple[int, str, float]]:
    """Which of `stocks` gives how much to whom, as far as they go."""
    left = list(stocks)
    for taker, share in shares.items():
        wanted: float = share
        for place in range(len(left)):
            if (count := round(min(wanted, left[place]), 3)) > 0:
                yield place, taker, count
                wanted, left[place] = wanted - count, left[place] - count
