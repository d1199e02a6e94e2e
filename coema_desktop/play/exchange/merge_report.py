"""A merge in the game's words, for the window and the command."""

from datetime import datetime
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.exchange.differences import NOTHING, Difference, namers_of, shown
from coema_desktop.play.exchange.merging import Merge
from coema_desktop.rules.merging.keys import Key
from coema_desktop.rules.merging.three_way import Change
from coema_desktop.words.fields import field_name
from coema_desktop.words.game import words_of
from coema_desktop.words.naming import dotted


def worded(merge: Merge, change: Change) -> Difference:
    words, namers = words_of(merge.system), namers_of(merge.ours)
    field = key = str(change.path[0])
    parts, value = [field_name(field)], getattr(merge.ours, field)
    for place, step in enumerate(change.path[1:], 2):
        if isinstance(step, Key):
            if place < len(change.path):
                entry = shown(namers, key, getattr(change.entry, "name", None) or change.entry)
                parts.append(words.entry_text(change.entry) or entry)
            value = None
        elif isinstance(value, dict):
            parts.append(shown(namers, key, step))
            value = None
        else:
            parts.append(field_name(step))
            key, value = step, getattr(change.entry, step, None)

    def text(value: Any, other: Any) -> str:
        if field == "portrait" and value:
            return _("a new one") if value == change.theirs else _("yours")
        if value is None:
            return "0" if type(other) in (int, float) and key not in ("height", "weight") else NOTHING
        if key == "notes" and value == "":
            return _("(an empty line)")
        return words.entry_text(value) or shown(namers, key, value)

    return Difference(
        field, dotted(*parts), text(change.ours, change.theirs), text(change.theirs, change.ours)
    )


def news(merge: Merge) -> list[Change]:
    """The history comes last: it is the longest, and mostly repeats the rest."""
    changes, wounds = [each for each in merge.incoming if each.ours or each.theirs], merge.ours.wound_fields
    return sorted(changes, key=lambda each: (each.path[0] == "history", each.path[0] not in wounds))


def incoming(merge: Merge) -> list[Difference]:
    return [worded(merge, each) for each in news(merge)]


def doubts(merge: Merge) -> list[str]:
    """What a master should look at before trusting the file."""
    return words_of(merge.system).doubts(merge.ours, merge.at_most) if merge.at_most else []


def written_at(merge: Merge) -> datetime | None:
    try:
        return (
            datetime.fromisoformat(merge.arrival.origin.written).astimezone()
            if merge.arrival.origin
            else None
        )
    except (ValueError, OverflowError, OSError):
        return None
