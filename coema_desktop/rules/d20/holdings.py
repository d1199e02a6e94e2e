"""What a duellist owns. Only what is carried changes hands."""

from coema_desktop.rules.d20.character import D20Sheet, Item
from coema_desktop.rules.freeform.holdings import FreeformHoldings, with_entry


class D20Holdings(FreeformHoldings):
    def packed(self, sheet: D20Sheet, name: str, count: int) -> D20Sheet:
        richer: D20Sheet = with_entry(sheet, "carried", Item(name=name, count=count))
        return richer
