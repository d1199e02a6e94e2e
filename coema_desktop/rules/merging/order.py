"""The order of a merged list. It is the same whichever side merges, so that the copies agree."""

import heapq
from collections import defaultdict

from coema_desktop.rules.merging.keys import Key, Keyed, plain


def merged_order(base: Keyed, ours: Keyed, theirs: Keyed) -> list[Key]:
    """Every key of either side. What one side alone has stays after the entry that it followed."""
    shared = ours.keys() & theirs.keys()
    was = [key for key in base if key in shared]
    orders = [[key for key in side if key in shared] for side in (ours, theirs)]
    moved = [order for order in orders if [key for key in order if key in base] != was]
    mine, others = _runs(ours, shared), _runs(theirs, shared)
    entries, order = ours | theirs, []

    def age(key: Key) -> tuple[bool, str]:
        return key not in base, getattr(plain(entries[key]), "date", "")

    for anchor in (None, *min(moved or orders)):
        if anchor:
            order.append(anchor)
        if anchor in mine or anchor in others:
            order += heapq.merge(*sorted((mine[anchor], others[anchor])), key=age)
    return order


def _runs(side: Keyed, shared: set[Key]) -> dict[Key | None, list[Key]]:
    runs: dict[Key | None, list[Key]] = defaultdict(list)
    anchor = None
    for key in side:
        if key in shared:
            anchor = key
        else:
            runs[anchor].append(key)
    return runs
