"""The check that the last action calls for, if it passed a threshold."""

from typing import Any

from coema_desktop.rules.breakage.check import BreakageCheck, factor_of
from coema_desktop.rules.breakage.triggers import assess
from coema_desktop.rules.breakage_tables import HARMS, LOCATIONS
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played

# By a CoeMa spell's effect.
_SPELLS: dict[str, dict[str, Any]] = {
    "fireball": {"event": "area", "harm": "fire"},
    "shock": {"event": "elemental", "harm": "lightning"},
}


def check_after(fight: AnyFight, played: Played) -> BreakageCheck | None:
    if not fight.options.breakage or isinstance(played.action, BreakageCheck):
        return None
    action, result = played.action, played.result
    for event in result.events:
        if event.code == "may_break":  # Rolemaster's warning about the attacker's own weapon
            check = BreakageCheck(event="effect", on=(event.who,), items=(f"weapon:{event.details['name']}",))
            if not check.refusal(fight):
                return check
    by = getattr(action, "by", "")
    on = getattr(action, "on", ())
    aimed = dict.fromkeys(filter(None, (on,) if isinstance(on, str) else on)) or {by: None}
    resisted = {event.who for event in result.events if event.code == "resists"}
    struck = [id for id in aimed if id not in resisted]
    victims = tuple(id for id in struck if id in fight.combatants)
    if not victims or result.outcome != "success":
        return None
    part = result.subject.removeprefix("part:")
    check = BreakageCheck(
        on=victims,
        damage=_raw_damage(played) // len(struck),
        location=part if part in LOCATIONS else None,
        **_nature(fight, played, by),
    )
    return check if assess(check, factor_of(fight)).saves else None


def _raw_damage(played: Played) -> int:
    """Before a resistance or a weakness, and with whatever a shield took."""
    result = played.result
    if any(event.code in ("resistance", "weakness") for event in result.events):
        return result.rolls[-1].total
    return result.damage + sum(int(e.details["points"]) for e in result.events if e.code == "shield_hit")


def _nature(fight: AnyFight, played: Played, by: str) -> dict[str, Any]:
    sheet = fight[by].sheet if by in fight.combatants else None
    kind, _colon, name = played.result.subject.partition(":")
    if kind == "spell" and (spell := getattr(sheet, "known_spells", {}).get(name)):
        return _SPELLS.get(spell.effect, {"event": "elemental"})
    for weapon in getattr(sheet, "weapons", ()):
        if getattr(weapon, "type", "") in HARMS and weapon.name == name:
            return {"event": "elemental", "harm": weapon.type}
    return {"event": "elemental" if getattr(played.action, "kind", "") == "power" else "impact"}
