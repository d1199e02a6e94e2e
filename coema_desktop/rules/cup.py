"""Dice as they fall on a table: each one is noted down, and luck may change it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden

LUCK_BONUS = 2


class Ask(NamedTuple):
    """Names a die, so that it keeps its face when the action is played again."""

    roller: str
    purpose: str
    sides: int
    nth: int = 0


class Die(NamedTuple):
    """A face, and the luck that its roller wishes to spend on it."""

    roll: int
    reroll: int | None = None
    luck: Count = 0


class Throw(NamedTuple):
    ask: Ask
    die: Die
    rerolled: bool = False  # false when the reserve could not pay
    boosts: int = 0


class Cup(Dice):
    def __init__(self, fight: AnyFight, source: Callable[[Ask], Die]) -> None:
        self._fight = fight
        self._source = source
        self._asked: Counter[tuple[str, str, int]] = Counter()
        self.throws: list[Throw] = []

    def roll(self, sides: int, roller: str, purpose: str) -> int:
        ask = Ask(roller, purpose, sides, self._asked[roller, purpose, sides])
        self._asked[roller, purpose, sides] += 1
        die = self._source(ask)
        for face in (die.roll, die.reroll):
            if face is not None and not 1 <= face <= sides:
                raise Forbidden("A d{sides} has no face {face}", sides=sides, face=face)
        if (die.reroll or die.luck) and not self._fight.system.allows_luck(purpose):
            raise Forbidden("Luck cannot be spent on die number {number}", number=len(self.throws) + 1)
        rerolled = bool(die.reroll and self._fight[roller].spend_luck(1))
        self.throws.append(Throw(ask, die, rerolled))
        return die.reroll if rerolled and die.reroll else die.roll

    def boost(self) -> int:
        throw = self.throws[-1]
        if not throw.die.luck:
            return 0
        paid: int = self._fight[throw.ask.roller].spend_luck(throw.die.luck)
        self.throws[-1] = throw._replace(boosts=paid)
        return LUCK_BONUS * paid


class Script:
    """A source of dice that hands out a file's list, in order."""

    def __init__(self, dice: Sequence[Die]) -> None:
        self._dice = dice
        self._used = 0

    def __call__(self, ask: Ask) -> Die:
        if self._used == len(self._dice):
            raise Forbidden(
                "Too few dice: {who} still has to roll a d{sides}", who=ask.roller, sides=ask.sides
            )
        self._used += 1
        return self._dice[self._used - 1]

    def finish(self) -> None:
        if self._used < len(self._dice):
            raise Forbidden(
                "Too many dice: {given} given, {used} needed", given=len(self._dice), used=self._used
            )
