"""What item breakage has to know of a Kairon fight."""

from typing import Any

from coema_desktop.rules.breakage.things import Inventory
from coema_desktop.rules.breakage_tables import HARMS
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.rules.kairon.deeds import Use
from coema_desktop.rules.referee import Played


class KaironInventory(Inventory):
    def nature_of(self, played: Played, sheet: KaironSheet) -> dict[str, Any]:
        action, name = played.action, played.result.subject.partition(":")[2]
        types = [weapon.type for weapon in sheet.weapons if weapon.name == name]
        if isinstance(action, Use):
            types = [action.type, *(item.type for item in sheet.items if item.name == action.item)]
        if (type := next(filter(None, types), "")) in HARMS:
            return {"event": "elemental", "harm": type}
        return super().nature_of(played, sheet)
