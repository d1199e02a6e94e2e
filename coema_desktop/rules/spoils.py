"""What the end of a fight has in common in every game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from coema_desktop.rules.fields import Between

MOST_ROUNDS_BLEEDING = 99

RoundsBleeding = Annotated[int, Between(0, MOST_ROUNDS_BLEEDING)]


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
