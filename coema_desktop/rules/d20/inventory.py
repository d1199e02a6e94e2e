"""What item breakage has to know of a duel."""

from dataclasses import replace
from typing import Any

from coema_desktop.rules.breakage.things import Inventory, Thing
from coema_desktop.rules.d20.attacks import Attack
from coema_desktop.rules.d20.character import D20Sheet, Duellist
from coema_desktop.rules.referee import Played


class D20Inventory(Inventory):
    def as_borne(self, combatant: Duellist, thing: Thing) -> Thing:
        dropped = "disarmed" in combatant.marks and thing.kind == "weapon" and thing.location == "hands"
        return replace(thing, count=0) if dropped else thing

    def nature_of(self, played: Played, sheet: D20Sheet) -> dict[str, Any]:
        is_power = isinstance(played.action, Attack) and played.action.kind == "power"
        return {"event": "elemental" if is_power else "impact"}
