"""Who is hand to hand with whom, and how far an attack carries. Rules, tactics and widgets all ask here."""

from contextlib import suppress
from typing import Any

from coema_desktop.rules.action import Action
from coema_desktop.rules.fight import C, Combatant, Fight
from coema_desktop.rules.refusal import Forbidden


def is_on(fight: Fight[Any, Any], attacker: Combatant[Any], defender: Combatant[Any]) -> bool:
    """Whether the one is pressing the other, which is inferred from whom it last attacked."""
    return attacker.target == defender.id


def engaged_with(fight: Fight[C, Any], combatant: C) -> list[C]:
    """The able enemies that face it hand to hand: those who are on it, or all if it has no ally standing."""
    allies = (each for each in fight.combatants.values() if each.side == combatant.side and each.able)
    alone = all(each is combatant for each in allies)
    return [
        foe
        for foe in fight.enemies_of(combatant)
        if (alone or is_on(fight, foe, combatant)) and foe.fights_hand_to_hand
    ]


def range_of(fight: Fight[Any, Any], action: Action | None) -> float:
    """The metres within which it does harm, or 0 if it is made hand to hand."""
    with suppress(Forbidden):  # such as a broken weapon
        return (action.farthest(fight) if action else None) or 0
    return 0
