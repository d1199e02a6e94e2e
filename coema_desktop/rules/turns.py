"""Rounds and turns, in any rule set."""

from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight, Combatant, Condition, Fight, TurnPlace
from coema_desktop.rules.refusal import Forbidden

NEXT_ROUND = "next_round"  # the event of a round that follows an action by itself

C = TypeVar("C", bound=Combatant[Any])


def actor(fight: Fight[C, Any], id: str) -> C:
    combatant = fight[id]
    if not combatant.able:
        raise Forbidden("{who} is in no state to act", who=id)
    return combatant


def opponent(fight: Fight[C, Any], id: str, by: str) -> C:
    if id == by:
        raise Forbidden("{who} needs another target", who=by)
    return fight[id]


def begin_round(fight: AnyFight) -> Event:
    for combatant in fight.combatants.values():
        # Surprise declared before the first round lasts through it.
        if combatant.stance == "surprised" and fight.round:
            combatant.stance = "fighting"
    fight.round += 1
    fight.acted = ()
    return event("round", number=fight.round)


def slot_in(fight: AnyFight, newcomer: Combatant[Any]) -> None:
    """Places a late arrival by initiative, but never ahead of the turn being played."""
    current = fight.current
    first = fight.order.index(current.id) + 1 if current else len(fight.order)
    totals = [fight[id].initiative or 0 for id in fight.order]
    slower = (place for place in range(first, len(totals)) if totals[place] < (newcomer.initiative or 0))
    place = next(slower, len(totals))
    fight.order = (*fight.order[:place], newcomer.id, *fight.order[place:])


def place_now(fight: AnyFight) -> TurnPlace:
    current = fight.current
    return TurnPlace(
        fight.order, fight.order.index(current.id) if current else len(fight.order), fight.pass_number
    )


def _is_reached(fight: AnyFight, place: TurnPlace) -> bool:
    """It counts only those who are in both orders, so that nobody's coming or going moves it."""
    current = fight.current
    if current is None or place.index >= len(place.order):
        return current is None
    both = set(place.order) & set(fight.order)
    behind = sum(id in both for id in fight.order[: fight.order.index(current.id)])
    return (fight.pass_number, behind) >= (
        place.pass_number,
        sum(id in both for id in place.order[: place.index]),
    )


def _is_over(fight: AnyFight, condition: Condition) -> bool:
    if condition.until is None:
        return False
    if condition.place and fight.order and fight.round == condition.until[0]:
        return _is_reached(fight, condition.place)
    return condition.until <= (fight.round, len(fight.acted))


def expire_conditions(fight: AnyFight) -> list[Event]:
    events = []
    for combatant in fight.combatants.values():
        if combatant.conditions and (over := [c for c in combatant.conditions if _is_over(fight, c)]):
            combatant.conditions = tuple(c for c in combatant.conditions if c not in over)
            events += [event("condition_ended", combatant.id, name=c.name) for c in over]
    return events


@dataclass(frozen=True, kw_only=True)
class NextTurn(Action):
    do: ClassVar[str] = "next"
    of: str = ""  # whose turn, if not that of whoever is up

    def prepare(self, fight: AnyFight) -> Combatant[Any]:
        if self.of and (
            not fight[self.of].takes_turns or self.of not in fight.order or self.of in fight.acted
        ):
            raise Forbidden("{who} has no turn left in this round", who=self.of)
        current: Combatant[Any] | None = fight[self.of] if self.of else fight.current
        if current is None:
            raise Forbidden("Everyone has acted: it is time for a new round")
        return current

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        current = self.prepare(fight)
        return Result(events=[event("turn_ended", current.id), *fight.end_turn(current.id)])


@dataclass(frozen=True, kw_only=True)
class Wait(Action):
    """Goes to the back of the round, and may step in at any moment before then."""

    do: ClassVar[str] = "wait"
    by: str

    def prepare(self, fight: AnyFight) -> None:
        actor(fight, self.by)
        if self.by not in fight.order or self.by in fight.acted:
            raise Forbidden("{who} has no turn left in this round", who=self.by)

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        self.prepare(fight)
        fight.order = (*(id for id in fight.order if id != self.by), self.by)
        return Result(events=[event("waits", self.by)])


@dataclass(frozen=True, kw_only=True)
class Reorder(Action):
    """Moves a combatant to just before another, or to the end."""

    do: ClassVar[str] = "reorder"
    on: str
    before: str = ""

    def prepare(self, fight: AnyFight) -> None:
        for id in filter(None, (self.on, self.before)):
            if fight[id].id not in fight.order:
                raise Forbidden("{who} has no place in this round", who=id)

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        self.prepare(fight)
        if self.before != self.on:
            order = [id for id in fight.order if id != self.on]
            order.insert(order.index(self.before) if self.before else len(order), self.on)
            fight.order = tuple(order)
        return Result(events=[event("reordered", self.on, place=fight.order.index(self.on) + 1)])


ACTIONS: tuple[type[Action], ...] = (NextTurn, Wait, Reorder)
