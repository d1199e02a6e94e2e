"""Exact odds: a rule is run once for every way in which its dice can fall."""

import copy
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple, TypeVar

from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden

K = TypeVar("K", bound=Hashable)
J = TypeVar("J", bound=Hashable)

NEVER, CERTAIN = Fraction(0), Fraction(1)
MOST_DICE = 40  # in one playing of a rule
MOST_WORK = 60_000  # in units of about one cheap `resolve`: well under a second


class TooManyWays(Forbidden):
    def __init__(self) -> None:
        super().__init__("The dice of this action can fall in too many ways for exact odds")


class Budget:
    """Counts work rather than time, so that a request is refused on every machine or on none."""

    def __init__(self, work: int = MOST_WORK) -> None:
        self._left = work

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise TooManyWays


class EveryDice(Dice):
    """Turns like an odometer: each playing repeats the last one's answers, but for the final die."""

    def __init__(self) -> None:
        self._answers: list[int] = []
        self._last: list[int] = []  # the highest answer that each question has
        self._asked = 0
        self.ways = self.out_of = 1

    def roll(self, sides: int, roller: str, purpose: str) -> int:
        self.out_of *= sides
        asked = self._asked
        self._asked = asked + 1
        if asked < len(self._answers):
            return self._answers[asked]
        if asked == MOST_DICE:
            raise TooManyWays
        self._answers.append(1)
        self._last.append(sides)
        return 1

    def above(self, sides: int, threshold: int, roller: str, purpose: str) -> bool:
        if not 0 < threshold < sides:
            return threshold <= 0
        high = self.roll(2, roller, purpose) == 2
        self.out_of = self.out_of // 2 * sides
        self.ways *= sides - threshold if high else threshold
        return high

    def rolls_on(self, settled: bool) -> bool:
        return not settled

    def turn(self) -> bool:
        """Moves on to the next way, if there is one."""
        answers, last = self._answers, self._last
        self._asked, self.ways, self.out_of = 0, 1, 1
        while answers and answers[-1] == last[-1]:
            del answers[-1], last[-1]
        if answers:
            answers[-1] += 1
        return bool(answers)


def chances(rule: Callable[[Dice], K], budget: Budget | None = None, cost: int = 1) -> dict[K, Fraction]:
    """How likely each value of `rule` is. It must ask the same questions when given the same answers."""
    dice, budget = EveryDice(), budget or Budget()
    counts: dict[tuple[K, int], int] = {}
    while True:
        budget.spend(cost)
        key = rule(dice), dice.out_of
        counts[key] = counts.get(key, 0) + dice.ways
        if not dice.turn():
            break
    whole = lcm(*{out_of for _value, out_of in counts})
    ways: dict[K, int] = {}
    for (value, out_of), count in counts.items():
        ways[value] = ways.get(value, 0) + count * (whole // out_of)
    return {value: Fraction(count, whole) for value, count in ways.items()}


def grouped(distribution: Mapping[K, Fraction], by: Callable[[K], J]) -> dict[J, Fraction]:
    groups: dict[J, Fraction] = {}
    for value, chance in distribution.items():
        key = by(value)
        groups[key] = groups[key] + chance if key in groups else chance
    return groups


def chance_that(distribution: Mapping[K, Fraction], holds: Callable[[K], object]) -> Fraction:
    chances = [chance.as_integer_ratio() for value, chance in distribution.items() if holds(value)]
    whole = lcm(*(parts for _count, parts in chances))  # adding them one by one would reduce every sum
    return Fraction(sum(count * (whole // parts) for count, parts in chances), whole)


class Ending(NamedTuple):
    """What odds tell apart in a `Result`."""

    outcome: str
    damage: int = 0
    figures: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(cls, result: Result) -> "Ending":
        return cls(result.outcome, result.damage, tuple(result.figures.items()))


class Odds(NamedTuple):
    """`outcome` and `damage` each sum to 1. `figures` are the further numbers that some results have."""

    outcome: dict[str, Fraction]
    damage: dict[int, Fraction]
    figures: dict[str, dict[float, Fraction]]

    @classmethod
    def of(cls, endings: Mapping[Ending, Fraction]) -> "Odds":
        figures: dict[str, dict[float, Fraction]] = {}
        for ending, chance in endings.items():
            for name, value in ending.figures:
                values = figures.setdefault(name, {})
                values[value] = values.get(value, NEVER) + chance
        return cls(
            grouped(endings, lambda ending: ending.outcome),
            dict(sorted(grouped(endings, lambda ending: ending.damage).items())),
            {name: dict(sorted(values.items())) for name, values in figures.items()},
        )

    @property
    def success(self) -> Fraction:
        return self.outcome.get("success", NEVER)

    @property
    def fumble(self) -> Fraction:
        return self.outcome.get("fumble", NEVER)

    @property
    def mean_damage(self) -> Fraction:
        return sum((points * chance for points, chance in self.damage.items()), NEVER)


def odds_of(fight: AnyFight, action: Action) -> Odds:
    """For any action of any rule set. Changes nothing; raises `Forbidden` if the action would."""
    if fight.ended:
        raise Forbidden("This fight has ended")
    return fight.system.odds(fight, action)


def played_odds(fight: AnyFight, action: Action, cost: int = 4) -> Odds:
    """Plays the whole action for each way, among only those whom it names if they are enough.

    `cost` is the work of one playing, besides cloning the combatants.
    """
    action.prepare(fight)
    named = {id for id in _names(list(vars(action).values())) if id in fight.combatants}
    if named and len(named) < len(fight.combatants):
        try:
            return _play_every_way(among(fight, named), action, cost)
        except TooManyWays:
            raise
        except (Forbidden, KeyError):
            pass  # it reaches somebody else
    return _play_every_way(fight, action, cost)


def among(fight: AnyFight, ids: set[str]) -> AnyFight:
    """The same fight without anybody else. It shares its combatants: clone it before playing."""
    part = copy.copy(fight)
    part.combatants = {id: combatant for id, combatant in fight.combatants.items() if id in ids}
    part.order = tuple(id for id in fight.order if id in ids)
    return part


def _play_every_way(fight: AnyFight, action: Action, cost: int) -> Odds:
    cost += len(fight.combatants)
    return Odds.of(chances(lambda dice: Ending.of(action.play(fight.clone(), dice)), cost=cost))


def _names(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list | dict):
        for item in value:
            yield from _names(item)
