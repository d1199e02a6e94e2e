"""What item breakage has to know of a Kairon fight."""

from typing import Any

from coema_desktop.rules.breakage.things import Inventory
from coema_desktop.rules.breakage_tables import HARMS
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.rules.referee import Played


class KaironInventory(Inventory):
    def nature_of(self, played: Played, sheet: KaironSheet) -> dict[str, Any]:
        name = played.result.subject.partition(":")[2]
        for weapon in sheet.weapons:
            if weapon.name == name and weapon.type in HARMS:
                return {"event": "elemental", "harm": weapon.type}
        return super().nature_of(played, sheet)
