"""One character's side of a fight that is run elsewhere.

The fight's own actions are played against a stand-in. A foe's dice are not ours to roll, so its total is
told, and a modifier brings the stand-in's roll to it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from coema_desktop.rules.action import Action
from coema_desktop.rules.breakdown import Term
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant
from coema_desktop.rules.referee import Played

SELF, OTHER = "self", "other"
ENDLESS = 9999  # a stand-in's points, so that no blow brings it down
_PLAIN_FACE = 2  # no game takes it for a fumble
_OUT_OF_REACH = 5000


class Opposition(NamedTuple):
    """The roll that a foe makes in an action."""

    key: Literal["modifier", "defence_modifier"]  # the action's modifier to it
    ours: tuple[str, ...] = ()  # the terms that we add to the total that is told


ATTACKS = Opposition("modifier")
DEFENDS = Opposition("defence_modifier")


class OwnDice(Dice):
    """Rolls for the character and its friends only."""

    def __init__(self, fight: AnyFight, dice: Dice) -> None:
        self._fight, self._dice = fight, dice

    def roll(self, sides: int, roller: str, purpose: str) -> int:
        return _PLAIN_FACE if is_foe(self._fight, roller) else self._dice.roll(sides, roller, purpose)


def is_foe(fight: AnyFight, id: str) -> bool:
    return id in fight.combatants and fight[id].side != PARTY


def facing(fight: AnyFight, other: Combatant[Any] | None) -> AnyFight:
    """A copy, with the stand-in in it."""
    fight = fight.clone()
    if other:
        fight.combatants[other.id] = other.clone()
    return fight


def alone(fight: AnyFight) -> AnyFight:
    fight = fight.clone()
    fight.combatants = {SELF: fight[SELF]}
    fight.order = tuple(id for id in fight.order if id == SELF)
    fight.acted = tuple(id for id in fight.acted if id == SELF)
    return fight


def foes_roll(fight: AnyFight, played: Played) -> Roll | None:
    return next((roll for roll in played.result.rolls if roll.faces and is_foe(fight, roll.roller)), None)


def our_terms(roll: Roll, opposition: Opposition) -> tuple[Term, ...]:
    return tuple(term for term in roll.terms if term.source in opposition.ours)


def against_total(
    fight: AnyFight,
    action: Action,
    opposition: Opposition,
    total: int | None,
    play: Callable[[AnyFight, Action], Played],
) -> Action:
    """The action in which the foe rolls `total`. Until that is told, no harm comes to either side.

    `play` must give the same faces each time that it is called.
    """
    roll = foes_roll(fight, play(fight.clone(), action))
    if roll is None:
        return action
    if total is None:
        total = _OUT_OF_REACH if opposition.key == DEFENDS.key else -_OUT_OF_REACH
    wanted = total + sum(term.amount for term in our_terms(roll, opposition))
    change: dict[str, Any] = {opposition.key: getattr(action, opposition.key) + wanted - roll.total}
    return replace(action, **change)
