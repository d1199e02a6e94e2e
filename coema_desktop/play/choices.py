"""The likely choices, so that a usual turn needs none."""

from collections import Counter
from typing import Any

from coema_desktop.rules.cup import Throw
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.reach import is_on
from coema_desktop.rules.referee import Played


def in_order(fight: AnyFight) -> list[Combatant[Any]]:
    """By initiative, then whoever has none yet."""
    return [fight[id] for id in dict.fromkeys((*fight.order, *fight.combatants))]


def likely_actor(fight: AnyFight) -> Combatant[Any] | None:
    everybody = in_order(fight)
    return fight.current or next((c for c in everybody if c.able), next(iter(everybody), None))


def likely_target(fight: AnyFight, actor: Combatant[Any]) -> Combatant[Any] | None:
    """Its last target, else whoever is on it, else the enemy that its side has left most alone."""
    others = [c for c in fight.combatants.values() if c is not actor]
    pressed = Counter(c.target for c in others if c.side == actor.side and c.able)

    def unlikelihood(other: Combatant[Any]) -> tuple[object, ...]:
        enemy, standing = other.side != actor.side, other.takes_turns
        engaged = (not is_on(fight, actor, other), not is_on(fight, other, actor))
        return not enemy, not standing, other.hidden, *engaged, pressed[other.id]

    return min(others, key=unlikelihood, default=None)


def sides_standing(fight: AnyFight) -> list[str]:
    return list(dict.fromkeys(c.side for c in fight.combatants.values() if c.able))


def is_decided(fight: AnyFight) -> bool:
    return len(sides_standing(fight)) < 2 <= len({c.side for c in fight.combatants.values()})


def lucky_throws(fight: AnyFight, played: Played) -> list[Throw]:
    """The dice on which luck may be asked for. A player may ask with an empty reserve, not knowing it."""
    return [
        throw
        for throw in played.throws
        if fight.system.allows_luck(throw.ask.purpose)
        and (roller := fight.combatants.get(throw.ask.roller))
        and (roller.sheet.kind == "pc" or roller.clone().spend_luck(1))
    ]
