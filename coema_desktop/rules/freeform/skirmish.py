"""Fights played out by the rules themselves. Only the dice of a blow are cut short, by its exact odds."""

from abc import abstractmethod
from bisect import bisect
from collections.abc import Hashable, Iterable
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.simulator import Finish, Simulator
from coema_desktop.rules.forecast.tactics import MOST_ROUNDS, Tactics, is_contested, off_the_field
from coema_desktop.rules.odds import Ending, chances
from coema_desktop.rules.turns import expire_conditions


class Blow(NamedTuple):
    action: Any
    cuts: list[float]
    endings: list[Ending]
    mean: float

    def ending(self, random: Random) -> Ending:
        return self.endings[bisect(self.cuts, random.random())]


class Skirmish(Simulator):
    """A rule set says what a figure may try, and what its turn is."""

    def __init__(self, fight: AnyFight, tactics: Tactics) -> None:
        self.start, self.tactics = off_the_field(fight), tactics
        self._blows: dict[Hashable, Blow | None] = {}

    @abstractmethod
    def take_turn(self, fight: Any, figure: Any, random: Random, dice: Dice) -> None:
        """It also ends the turn."""

    @abstractmethod
    def attempts(self, figure: Any, target: Any, manner: str) -> Iterable[Action]:
        """The plain one first. What each one prepares has an `ending(dice)`."""

    @abstractmethod
    def form(self, figure: Any) -> Hashable:
        """All that can change in a fight and bears on a blow."""

    def worth(self, figure: Any, blow: Blow) -> float:
        return blow.mean

    def play_out(self, random: Random) -> Finish:
        fight, dice = self.start.clone(), RandomDice(random)
        before = fight.round - (fight.current is not None)
        last, timed = before, any(each.conditions for each in fight.combatants.values())
        while is_contested(fight):
            figure = fight.current
            if fight.round + (figure is None) > before + MOST_ROUNDS:
                break
            if figure:
                last = fight.round
                self.take_turn(fight, figure, random, dice)
            else:
                fight.system.actions["round"]().play(fight, dice)
                last = fight.round
            fight.settle()
            if timed:
                expire_conditions(fight)
        sides = {each.side for each in fight.combatants.values() if each.able}
        dead = [
            (id, None if self.start[id].sheet.dead else each.side)
            for id, each in fight.combatants.items()
            if each.sheet.dead
        ]
        return Finish(sides.pop() if len(sides) == 1 else None, last - before, dead)

    def choose(self, fight: AnyFight, figure: Any, manner: str = "") -> Blow | None:
        """Plainly, on the first enemy; at best, on whoever will fall soonest."""
        plain = self.tactics.style == "plain" or figure.side in self.tactics.plain_sides
        chosen, soonest, form = None, 0.0, self.form(figure)
        for target in fight.enemies_of(figure):
            key = (figure.id, form, target.id, self.form(target), manner)
            if key not in self._blows:
                self._blows[key] = self._best(fight, figure, target, manner, plain)
            blow = self._blows[key]
            if plain:
                return blow
            if blow and (chosen is None or blow.mean / target.hp > soonest):
                chosen, soonest = blow, blow.mean / target.hp
        return chosen

    def _best(self, fight: AnyFight, figure: Any, target: Any, manner: str, plain: bool) -> Blow | None:
        allowed = [each for each in self.attempts(figure, target, manner) if not each.refusal(fight)]
        blows = (_blow(each, each.prepare(fight)) for each in (allowed[:1] if plain else allowed))
        return max(blows, key=lambda blow: self.worth(figure, blow), default=None)


def _blow(action: Action, plan: Any) -> Blow:
    ways: dict[Ending, Any] = chances(plan.ending)
    cuts = [float(share) for share in accumulate(ways.values())]
    return Blow(action, cuts[:-1], list(ways), float(sum(e.damage * chance for e, chance in ways.items())))
