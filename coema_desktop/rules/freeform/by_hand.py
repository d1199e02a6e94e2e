"""What is changed by hand on a freeform sheet. These games roll for no advancement, so every rank is."""

from dataclasses import replace

from coema_desktop.rules.freeform.character import FreeformSheet, S
from coema_desktop.rules.history import HandChange, edits_taken, gold_change, only_renamed, with_changes


def with_changes_noted(before: S, after: S, date: str) -> S:
    """For player characters."""
    if after.kind != "pc":
        return after
    return replace(after, history=with_changes(after.history, _changes(before, after), date))


def with_edits_noted(ours: S, merged: S, written: S, edited: S, date: str) -> S:
    if merged.kind != "pc":
        return merged
    lines = edits_taken(_changes(written, edited), _changes(ours, merged), date)
    return replace(merged, history=(*merged.history, *lines))


def raised_ranks(before: FreeformSheet, after: FreeformSheet) -> dict[str, tuple[int, int]]:
    old, new = before.ranks, after.ranks
    if only_renamed(old, new):
        return {}
    return {name: (old.get(name, 0), rank) for name, rank in new.items() if rank > old.get(name, 0)}


def _changes(before: FreeformSheet, after: FreeformSheet) -> list[HandChange]:
    found = [
        HandChange("number_by_hand", {"of": name}, old.get(name, 0), new.get(name, 0))
        for old, new in ((before.scores, after.scores), (before.ranks, after.ranks))
        if not only_renamed(old, new)
        for name in old | new
    ]
    return [each for each in (*found, gold_change(before.gold, after.gold)) if each.old != each.new]
