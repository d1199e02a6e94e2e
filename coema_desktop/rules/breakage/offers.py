"""The check that the last action calls for, if it passed a threshold."""

from coema_desktop.rules.breakage.check import BreakageCheck, factor_of
from coema_desktop.rules.breakage.inventory import inventory_of
from coema_desktop.rules.breakage.triggers import assess
from coema_desktop.rules.breakage_tables import LOCATIONS
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played


def check_after(fight: AnyFight, played: Played) -> BreakageCheck | None:
    if not fight.options.breakage or isinstance(played.action, BreakageCheck):
        return None
    action, result = played.action, played.result
    for event in result.events:
        if event.code == "may_break":  # a warning about the attacker's own weapon
            check = BreakageCheck(event="effect", on=(event.who,), items=(f"weapon:{event.details['name']}",))
            if not check.refusal(fight):
                return check
    by = action.actor_id
    aimed = dict.fromkeys(played.target_ids or (by,))
    resisted = {event.who for event in result.events if event.code == "resists"}
    struck = [id for id in aimed if id not in resisted]
    victims = tuple(id for id in struck if id in fight.combatants)
    if not victims or result.outcome != "success":
        return None
    part = result.subject.removeprefix("part:")
    actor = fight.combatants.get(by)
    check = BreakageCheck(
        on=victims,
        damage=_raw_damage(played) // len(struck),
        location=part if part in LOCATIONS else None,
        **(inventory_of(actor.sheet).nature_of(played, actor.sheet) if actor else {"event": "impact"}),
    )
    return check if assess(check, factor_of(fight, check.event)).saves else None


def _raw_damage(played: Played) -> int:
    """Before a resistance or a weakness, and with whatever a shield took."""
    result = played.result
    if any(event.code in ("resistance", "weakness") for event in result.events):
        return result.rolls[-1].total
    return result.damage + sum(int(e.details["points"]) for e in result.events if e.code == "shield_hit")
