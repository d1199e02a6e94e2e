"""What a Kairon fighter owns."""

from dataclasses import replace
from typing import Any

from coema_desktop.rules.freeform.holdings import FreeformHoldings
from coema_desktop.rules.kairon.character import Weapon


class KaironHoldings(FreeformHoldings):
    def in_new_hands(self, entry: Any) -> Any:
        return replace(entry, level=0) if isinstance(entry, Weapon) else entry
