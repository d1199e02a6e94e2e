"""What many fights add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

Z_95 = 1.96


@dataclass
class Tally:
    """Whole numbers only, so that tallies add up alike in any order."""

    runs: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)  # by side; None counts the draws
    lengths: Counter[int] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)  # by combatant
    losses: Counter[str] = field(default_factory=Counter)  # by side: fights in which one more of it died

    def count(self, winner: str | None, rounds: int, dead: list[tuple[str, str | None]]) -> None:
        self.runs += 1
        self.wins[winner] += 1
        self.lengths[rounds] += 1
        for id, _side in dead:
            self.deaths[id] += 1
        for side in {side for _id, side in dead if side is not None}:
            self.losses[side] += 1

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.runs + other.runs,
            self.wins + other.wins,
            self.lengths + other.lengths,
            self.deaths + other.deaths,
            self.losses + other.losses,
        )

    def win(self, side: str | None) -> float:
        return self.wins[side] / self.runs

    def death(self, id: str) -> float:
        return self.deaths[id] / self.runs

    def loss(self, side: str) -> float:
        return self.losses[side] / self.runs

    def margin(self, share: float) -> float:
        """To the farther end of its interval."""
        least, most = self.interval(share)
        return max(share - least, most - share)

    def interval(self, share: float) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest at 0 and at 1."""
        pull = Z_95**2 / self.runs
        centre = (share + pull / 2) / (1 + pull)
        half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return centre - half, centre + half

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / self.runs

    def rounds_within(self, share: float) -> int:
        """The least length that this share of the fights does not pass."""
        seen = 0
        for rounds in sorted(self.lengths):
            seen += self.lengths[rounds]
            if seen >= share * self.runs:
                break
        return rounds
