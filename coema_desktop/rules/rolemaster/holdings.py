"""What a Rolemaster warrior owns."""

from dataclasses import replace
from typing import Any

from coema_desktop.rules.freeform.holdings import FreeformHoldings
from coema_desktop.rules.rolemaster.character import Weapon


class RolemasterHoldings(FreeformHoldings):
    def in_new_hands(self, entry: Any) -> Any:
        return replace(entry, ob=0) if isinstance(entry, Weapon) else entry
