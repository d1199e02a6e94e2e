"""Distance, engagement, range and advancing. Rules, tactics and widgets all ask here."""

from contextlib import suppress
from math import dist
from typing import Any, NamedTuple

from coema_desktop.rules.action import Action
from coema_desktop.rules.field import Point, metres_between, towards
from coema_desktop.rules.fields import is_left_open
from coema_desktop.rules.fight import C, Combatant, Fight
from coema_desktop.rules.refusal import Forbidden

HAND_TO_HAND = 2  # metres
STOPS_SHORT = 1  # metres left between an advancing figure and its target


def has_field(fight: Fight[Any, Any]) -> bool:
    return fight.map is not None or any(each.at is not None for each in fight.combatants.values())


def distance(one: Combatant[Any], other: Combatant[Any]) -> int | None:
    """In whole metres, or None unless both are placed."""
    return None if one.at is None or other.at is None else metres_between(one.at, other.at)


def within_reach(one: Combatant[Any], other: Combatant[Any]) -> bool:
    """Whether a blow needs no advance first. Nobody unplaced is out of reach."""
    return (distance(one, other) or 0) <= HAND_TO_HAND


def cover_from(attacker: Combatant[Any], target: Combatant[Any]) -> int:
    return 0 if distance(attacker, target) is None else target.cover


def ranged_distance(attacker: Combatant[Any], target: Combatant[Any], given: float, ranged: bool) -> float:
    """For a game with one attack for near and far, where 0 is hand to hand."""
    if not is_left_open(given):
        return given
    metres = distance(attacker, target) or 0
    return metres if ranged and metres > HAND_TO_HAND else 0


def is_on(fight: Fight[Any, Any], attacker: Combatant[Any], defender: Combatant[Any]) -> bool:
    """Whether the one is pressing the other. Off the field, it is inferred from whom it last attacked."""
    metres = distance(attacker, defender)
    return attacker.target == defender.id if metres is None else metres <= HAND_TO_HAND


def engaged_with(fight: Fight[C, Any], combatant: C) -> list[C]:
    """The able enemies that face it hand to hand. Off the field, all do if it has no ally standing."""
    allies = (each for each in fight.combatants.values() if each.side == combatant.side and each.able)
    alone = all(each is combatant for each in allies)

    def faces(foe: C) -> bool:
        if foe.at is not None and combatant.at is not None:
            return is_on(fight, foe, combatant)
        return (alone or is_on(fight, foe, combatant)) and foe.fights_hand_to_hand

    return list(filter(faces, fight.enemies_of(combatant)))


def engagements(fight: Fight[Any, Any]) -> list[tuple[str, str]]:
    """Each pair of able enemies on the field that are hand to hand."""
    placed = sorted((c.at, id) for id, c in fight.combatants.items() if c.at is not None and c.able)
    pairs = []
    for number, (at, id) in enumerate(placed):
        for other_at, other in placed[number + 1 :]:
            if other_at[0] - at[0] > HAND_TO_HAND + 1:  # and so is everybody after it
                break
            if fight[id].side != fight[other].side and within_reach(fight[id], fight[other]):
                pairs.append((id, other))
    return pairs


def in_area(fight: Fight[Any, Any], centre: Point, radius: float) -> tuple[str, ...]:
    """The ids of all within it who are neither dead nor fled, in order of entry."""
    return tuple(
        each.id
        for each in fight.combatants.values()
        if each.at is not None
        and not (each.dead or each.stance == "fled")
        and metres_between(each.at, centre) <= radius
    )


def range_of(fight: Fight[Any, Any], action: Action | None) -> float:
    """The metres within which it does harm, or 0 if it is made hand to hand."""
    with suppress(Forbidden):  # such as a broken weapon
        return (action.farthest(fight) if action else None) or 0
    return 0


class Advance(NamedTuple):
    at: Point
    metres: float
    ends_turn: bool


def advance(
    fight: Fight[Any, Any], mover: Combatant[Any], target: Combatant[Any], most: float | None = None
) -> Advance | None:
    """Straight at the target, by its pace or `most`. None if either is unplaced, or it gains no ground."""
    if mover.at is None or target.at is None:
        return None
    pace = mover.pace(fight.options)
    metres = round(min(pace, pace if most is None else most, dist(mover.at, target.at) - STOPS_SHORT), 6)
    if metres <= 0:
        return None
    return Advance(towards(mover.at, target.at, metres), metres, metres > pace * fight.system.free_advance)
