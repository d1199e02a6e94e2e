"""What a freely typed sheet owns: its gold, and the entries of the lists that it declares."""

from dataclasses import replace
from typing import Any

from coema_desktop.rules.belonging import Belonging, is_natural
from coema_desktop.rules.freeform.character import Gear
from coema_desktop.rules.goods import GOLD, Good, Holdings


class FreeformHoldings(Holdings):
    def listed(self, sheet: Any) -> list[Good]:
        goods = [Good(GOLD, 0, "", sheet.gold)]
        for key, entries in sheet.possessions().items():
            goods += (
                Good(key, place, each.name, each.number)
                for place, each in enumerate(entries)
                if each.tangible and not is_natural(each.name) and not sheet.is_broken(each.name)
            )
        return [good for good in goods if good.count]

    def give_up(self, sheet: Any, good: Good) -> Any:
        self.require(sheet, good)
        if good.field == GOLD:
            return replace(sheet, gold=round(sheet.gold - good.count, 3))
        entries = list(getattr(sheet, good.field))
        if left := getattr(entries[good.place], "count", 1) - int(good.count):
            entries[good.place] = replace(entries[good.place], count=left)
        else:
            del entries[good.place]
        sheet = replace(sheet, **{good.field: tuple(entries)})
        if any(each.name == good.name for each in entries):
            return sheet
        note = _note_on(sheet, good.name)
        return replace(sheet, belongings=tuple(each for each in sheet.belongings if each is not note))

    def give(self, giver: Any, taker: Any, good: Good) -> tuple[Any, Any]:
        poorer = self.give_up(giver, good)
        if good.field == GOLD:
            return poorer, self.receive(taker, "", good.count, gold=True)
        entry = self.in_new_hands(getattr(giver, good.field)[good.place])
        if hasattr(entry, "count"):
            entry = replace(entry, count=int(good.count))
        if (note := _note_on(giver, good.name)) and not _note_on(taker, good.name):
            taker = replace(taker, belongings=(*taker.belongings, replace(note, location=None, inside=None)))
        return poorer, with_entry(taker, good.field, entry)

    def receive(self, sheet: Any, name: str, count: float, gold: bool = False) -> Any:
        if gold:
            return replace(sheet, gold=round(sheet.gold + count, 3))
        return self.packed(sheet, name, round(count))

    def packed(self, sheet: Any, name: str, count: int) -> Any:
        return with_entry(sheet, "equipment", Gear(name=name, count=count))


def with_entry(sheet: Any, key: str, entry: Any) -> Any:
    """Like things are counted together. Fights pick things by name, so a namesake gets a number."""
    entries = list(getattr(sheet, key))
    for place, own in enumerate(entries):
        alike = hasattr(entry, "count") and replace(own, count=entry.count) == entry
        if alike and not sheet.is_broken(own.name):
            entries[place] = replace(own, count=own.count + entry.count)
            return replace(sheet, **{key: tuple(entries)})
    taken = {each.name.casefold() for each in entries}
    names = (entry.name, *(f"{entry.name} {number}" for number in range(2, len(taken) + 2)))
    free = next(name for name in names if name.casefold() not in taken)
    return replace(sheet, **{key: (*entries, replace(entry, name=free))})


def _note_on(sheet: Any, name: str) -> Belonging | None:
    return next((each for each in sheet.belongings if each.id in (f"weapon:{name}", f"item:{name}")), None)
