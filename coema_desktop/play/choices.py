"""The likely choices, so that a usual turn needs none."""

from typing import Any

from coema_desktop.rules.cup import Throw
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.referee import Played


def in_order(fight: AnyFight) -> list[Combatant[Any]]:
    """By initiative, then whoever has none yet."""
    return [fight[id] for id in dict.fromkeys((*fight.order, *fight.combatants))]


def likely_actor(fight: AnyFight) -> Combatant[Any] | None:
    everybody = in_order(fight)
    return fight.current or next((c for c in everybody if c.able), next(iter(everybody), None))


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
