"""What to offer for a shot between figures that are not on the field: the numbers given last time."""

from collections.abc import Reversible
from typing import Any

from coema_desktop.rules.fields import is_left_open
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.reach import distance
from coema_desktop.rules.referee import Played


def last_distance(log: Reversible[Played], one: str, other: str) -> float | None:
    """Whichever of the two attacked."""
    for played in reversed(log):
        action = played.action
        metres: float | None = getattr(action, "distance", None)
        given = metres is not None and not is_left_open(metres)
        if given and {action.actor_id, *action.target_ids} == {one, other}:
            return metres
    return None


def offered_distance(log: Reversible[Played], one: Combatant[Any], other: Combatant[Any]) -> float | None:
    """The field's, or else the last that was given."""
    metres = distance(one, other)
    return last_distance(log, one.id, other.id) if metres is None else metres


def last_cover(log: Reversible[Played], target: str) -> int:
    """Whoever attacked it."""
    for played in reversed(log):
        if hasattr(played.action, "cover") and played.action.target_ids == (target,):
            return int(played.action.cover)
    return 0
