"""Plays one action, with all that follows any action."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.cup import Ask, Cup, Die, Script, Throw
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import expire_conditions


class Played(NamedTuple):
    """An action as the log remembers it."""

    action: Action
    throws: tuple[Throw, ...]
    result: Result
    hidden: tuple[str, ...] = ()  # who was out of the players' sight

    @property
    def target_ids(self) -> tuple[str, ...]:
        """Those that the action names, or else those that its area took."""
        return self.action.target_ids or tuple(e.who for e in self.result.events if e.code == "in_area")

    @property
    def fumblers(self) -> list[str]:
        return [roll.roller for roll in self.result.rolls if roll.fumbled]


def play(fight: AnyFight, action: Action, source: Callable[[Ask], Die]) -> Played:
    if fight.ended:
        raise Forbidden("This fight has ended")
    hidden = fight.out_of_sight()
    cup = Cup(fight, source)
    result = action.play(fight, cup)
    for throw in cup.throws:
        spent = throw.rerolled + throw.boosts
        if spent:
            result.events.append(event("luck_spent", throw.ask.roller, points=spent))
        if spent < bool(throw.die.reroll) + throw.die.luck:
            result.events.append(event("luck_ran_out", throw.ask.roller))
    result.events += fight.settle() + expire_conditions(fight)
    return Played(action, tuple(cup.throws), result, tuple(sorted(hidden | fight.out_of_sight())))


def play_script(fight: AnyFight, action: Action, dice: Sequence[Die]) -> Played:
    script = Script(dice)
    played = play(fight, action, script)
    script.finish()
    return played
