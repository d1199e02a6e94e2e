"""Table tactics: the window's own proposals, played by the real actions."""

from random import Random
from typing import Any

from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.simulator import Finish, Simulator
from coema_desktop.rules.forecast.tactics import MOST_ROUNDS, Tactics
from coema_desktop.rules.formations import lined_up
from coema_desktop.rules.proposals import NO_HABITS, propose
from coema_desktop.rules.turns import expire_conditions


class QuickDice(Dice):
    """Several times quicker than `randint`."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def roll(self, sides: int, roller: str, purpose: str) -> int:
        return int(self._random() * sides) + 1


class Table(Simulator):
    def __init__(self, fight: AnyFight, tactics: Tactics) -> None:
        self.start, self.habits = fight.clone(), tactics.habits or NO_HABITS
        gap = tactics.gap(max(1, fight.round))
        if gap and all(each.at is None for each in fight.combatants.values()):
            for id, at in lined_up(fight, gap).items():
                self.start[id].at = at
        self._round: Action = fight.system.actions["round"]()
        self._timed = any(c.until for each in fight.combatants.values() for c in each.conditions)

    def play_out(self, random: Random) -> Finish:
        fight, dice = self.start.clone(), QuickDice(random)
        everybody = list(fight.combatants.values())
        before = last = fight.round - (fight.current is not None)
        while len(sides := {each.side for each in everybody if each.able}) > 1:
            actor = fight.current
            if fight.round + (actor is None) > before + MOST_ROUNDS:
                break
            last = fight.round + (actor is None)
            if actor:
                self.take_turn(fight, actor, dice)
            else:
                self.play(fight, self.new_round(fight), dice)
        dead = [(each.id, None if self.start[each.id].dead else each.side) for each in everybody if each.dead]
        return Finish(sides.pop() if len(sides) == 1 else None, last - before, dead)

    def new_round(self, fight: Any) -> Action:
        return self._round

    def take_turn(self, fight: AnyFight, actor: Any, dice: Dice) -> None:
        """One press of Enter."""
        for action in propose(fight, actor, None, self.habits).steps:
            self.play(fight, action, dice)

    def settle(self, fight: AnyFight) -> None:
        fight.settle()
        if self._timed:
            expire_conditions(fight)

    def play(self, fight: AnyFight, action: Action, dice: Dice) -> None:
        outcome = action.play(fight, dice).outcome
        self.settle(fight)
        if sequel := fight.system.proposer.sequel(fight, action, outcome):
            self.play(fight, sequel, dice)
