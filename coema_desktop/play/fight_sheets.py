"""A library character's sheet, as a fight holds it: with no portrait, and only the history that it adds.

A history grows with every fight. If each fight stored it again, the library would grow with the square of
their number. The first release's fights hold whole histories, which count here as lines that they added.
"""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.documents import without_portrait, write_character
from coema_desktop.formats.lineage import digest
from coema_desktop.play.operation import Operation, document_of, to_json
from coema_desktop.play.remainder import beyond
from coema_desktop.play.stored_sheets import as_stored, sheet_of, write_sheet
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record

_HISTORY = "history"


class Past(NamedTuple):
    """Where a history ended, when a fight took its character over."""

    lines: int
    last: str  # a digest of that line, since a merge may put others before it


def past_of(record: Record) -> Past:
    lines = document_of(record).get(_HISTORY)
    return Past(len(lines), digest(lines[-1])) if lines and isinstance(lines, list) else Past(0, "")


def earlier_lines(record: Record, past: Past) -> tuple[Any, ...]:
    """The history that a fight left out."""
    lines = _history(sheet_of(record)) if past.lines else ()
    ends = [n for n, line in enumerate(lines, 1) if digest(encode(line)) == past.last]
    return lines[: min(ends, key=lambda n: abs(n - past.lines), default=past.lines)]


def with_earlier(held: Sheet, lines: tuple[Any, ...]) -> Sheet:
    return _with_history(held, lines + _history(held))


def for_fight(sheet: Sheet) -> Sheet:
    return _with_history(without_portrait(sheet), ())


def after_edit(held: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """What the fight's copy `held` becomes, when the library's goes from `before` to `after`."""
    earlier = _without(_history(before), _history(held))
    added = _without(_history(after)[::-1], earlier)[::-1]
    return _with_history(without_portrait(after), added)


def is_remembered(stored: Sheet, held: Sheet) -> bool:
    """Whether the library's sheet is as the fight has it."""
    same = for_fight(stored) == for_fight(replace(held, uid=stored.uid))
    return same and not _without(_history(held), _history(stored))


def write_back(operation: Operation, record: Record, before: Sheet, after: Sheet) -> None:
    """Stores what the fight made of a sheet, and keeps what it does not hold."""
    if _history(before) != _history(after):
        stored = sheet_of(record)
        old, new = _history_as_stored(before), _history_as_stored(after)
        history = _without(_history(stored), _without(old, new)) + _without(new, old)
        sheet = replace(_with_history(after, history), portrait=stored.portrait)
        write_sheet(operation, record, sheet, undoable=False)
        return
    # Most actions add no line, so the history stays undecoded: an attack takes no longer as it grows.
    sheet, kept = as_stored(replace(for_fight(after), uid=record.uid)), document_of(record)
    names = [each.name for each in fields(sheet) if each.name != "portrait"]
    document = write_character(sheet)
    document |= {key: kept[key] for key in (_HISTORY, "portrait") if key in kept and hasattr(sheet, key)}
    # In the order of `write_character`, since the library's undo compares records as text.
    order = {key: n for n, key in enumerate(("format", "version", "system", *names))}
    document = dict(sorted(document.items(), key=lambda item: order.get(item[0], len(order))))
    operation.write(record, sheet.name, document, sheet.kind, sheet.keywords, undoable=False)


def _history(sheet: Sheet) -> tuple[Any, ...]:
    return getattr(sheet, _HISTORY, ())


def _history_as_stored(sheet: Sheet) -> tuple[Any, ...]:
    """With clean text. The rest of the sheet, which may be long, is not read."""
    reading = Reading(system_of(sheet))
    return tuple(reading.read(type(line), encode(line)) for line in _history(sheet))


def _with_history(sheet: Sheet, history: tuple[Any, ...]) -> Sheet:
    change: dict[str, Any] = {_HISTORY: history}
    return sheet if history == _history(sheet) else replace(sheet, **change)


def _without(lines: Sequence[Any], unwanted: Sequence[Any]) -> tuple[Any, ...]:
    """Of two equal lines, the later goes first."""
    return beyond(reversed(lines), unwanted, lambda line: to_json(encode(line)))[::-1]
