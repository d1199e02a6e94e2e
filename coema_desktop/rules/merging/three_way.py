"""The merge itself. It follows a sheet's dataclasses, so it serves every rule set and any new field."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_type_hints

from coema_desktop.rules.fields import LARGEST, Between
from coema_desktop.rules.merging.keys import (
    Key,
    Keyed,
    Unknown,
    matched_entries,
    matched_lines,
    numbered,
    plain,
)
from coema_desktop.rules.merging.order import merged_order
from coema_desktop.rules.sheet import Sheet

Answer = Literal["library", "file", "both"]
Path = tuple[str | Key, ...]  # fields, a table's keys, and the keys of entries or lines

# Numbers that describe a thing, so that adding up two changes to one means nothing.
_MEASURES = {"height", "weight", "kg", "length", "range", "pace", "armour_type", "difficulty", "was"}


class Change(NamedTuple):
    """None stands for something that is not there."""

    path: Path
    ours: Any
    theirs: Any
    both: float | None = None  # for a conflict over an amount: the two changes added up
    entry: Any = None  # the list's entry that it is part of
    was: Any = None  # for a conflict: the value in the common version


@dataclass
class Merger:
    """`settle` answers a conflict. One that it leaves open gives an `Unknown`."""

    settle: Callable[[Change], Answer | None]
    incoming: list[Change] = field(default_factory=list)
    conflicts: list[Change] = field(default_factory=list)

    def merge(self, base: Sheet | Unknown, ours: Sheet, theirs: Sheet) -> Sheet:
        merged: Sheet = self._record((), base, ours, theirs, None)
        return merged

    def _value(self, path: Path, base: Any, ours: Any, theirs: Any, owner: Any, entry: Any) -> Any:
        if theirs in (ours, base):
            return ours
        if type(ours) is type(theirs) and not isinstance(ours, Unknown):
            if is_dataclass(ours):
                return self._record(path, base, ours, theirs, entry)
            if isinstance(ours, dict):
                return self._table(path, base, ours, theirs, owner, entry)
            if isinstance(ours, tuple) and len(path) == 1:
                return self._entries(path, base, ours, theirs)
        if path[-1] == "notes" and all(isinstance(plain(side), str | Lines) for side in (ours, theirs)):
            return self._text(path, base, ours, theirs, entry)
        return self._whole(Change(path, ours, theirs, entry=entry), base, owner)

    def _whole(self, change: Change, base: Any, owner: Any = None) -> Any:
        if change.ours == base:
            self.incoming.append(change)
            return change.theirs
        change = change._replace(both=_added_up(change, base, owner), was=base)
        self.conflicts.append(change)
        answer = self.settle(change)
        if answer is None or (answer == "both" and change.both is None):
            return Unknown(change.theirs if change.ours is None else change.ours)
        return {"library": change.ours, "file": change.theirs, "both": change.both}[answer]

    def _record(self, path: Path, base: Any, ours: Any, theirs: Any, entry: Any) -> Any:
        values = {}
        for each in fields(ours):
            name = each.name
            mine, other = getattr(ours, name), getattr(theirs, name)
            if mine == other:
                continue
            was = getattr(base, name) if type(base) is type(ours) else Unknown()
            if base is None and name == "name" and str(mine).casefold() == str(other).casefold():
                other = mine = min(mine, other, key=str)  # the same thing, added on both sides
            elif base is None:
                was = 0 if name == "count" else each.default if name != "name" else None
            values[name] = self._value((*path, name), was, mine, other, (type(ours), name), entry)
        return replace(ours, **values)

    def _table(self, path: Path, base: Any, ours: Any, theirs: Any, owner: Any, entry: Any) -> Any:
        merged = {}
        for key in ours | theirs:
            was = base if isinstance(base, Unknown) else base.get(key) if isinstance(base, dict) else None
            mine, other = ours.get(key), theirs.get(key)
            if {type(mine), type(other)} == {int, type(None)} and not mine and not other and was:
                mine = other = 0  # brought to nothing on both sides
            if (value := self._value((*path, key), was, mine, other, owner, entry)) is not None:
                merged[key] = value
        return merged

    def _entries(self, path: Path, base: Any, ours: Any, theirs: Any) -> tuple[Any, ...]:
        was = numbered(ours if isinstance(base, Unknown) else base)
        sides = matched_entries(ours, was), matched_entries(theirs, was)
        return tuple(self._keyed(path, None if isinstance(base, Unknown) else was, *sides, None))

    def _text(self, path: Path, base: Any, ours: Any, theirs: Any, entry: Any) -> "str | Lines":
        known = not isinstance(base, Unknown)
        was = numbered(_lines(base if known else ours))
        sides = matched_lines(_lines(ours), was), matched_lines(_lines(theirs), was)
        lines = list(self._keyed(path, was if known else None, *sides, entry))
        return "\n".join(lines) if all(isinstance(line, str) for line in lines) else Lines(lines)

    def _keyed(self, path: Path, base: Keyed | None, ours: Keyed, theirs: Keyed, entry: Any) -> Iterator[Any]:
        for key in merged_order(base or {}, ours, theirs):
            mine, other = ours.get(key), theirs.get(key)
            if mine != other:
                was = Unknown() if base is None else base.get(key)
                mine = self._value((*path, key), was, mine, other, None, entry or mine or other)
            if mine is not None:
                yield mine


class Lines(list[Any]):
    """In a common version, a text of which some lines are `Unknown`."""


def _lines(text: Any) -> list[Any]:
    text = plain(text)
    return text if isinstance(text, Lines) else text.split("\n") if isinstance(text, str) and text else []


def _added_up(change: Change, base: Any, owner: tuple[type, str] | None) -> float | None:
    """Nothing, unless it is an amount and the sum is one that its field can hold."""
    values = [0 if value is None else value for value in (base, change.ours, change.theirs)]
    if (
        not owner
        or owner[1] in (*_MEASURES, "extra")
        or any(type(each) not in (int, float) for each in values)
    ):
        return None
    kind, name = owner
    total: float = round(values[1] + values[2] - values[0], 6)
    if name in getattr(kind, "wound_fields", ()):
        total = max(total, 0)  # healed on both sides
    span = _span_of(kind, name)
    return total if span.low <= total <= span.high else None


@cache
def _span_of(kind: Any, name: str) -> Between:
    return next(_spans(get_type_hints(kind, include_extras=True)[name]), Between(-LARGEST))


def _spans(hint: Any) -> Iterator[Between]:
    for part in get_args(hint):
        yield from [part] if isinstance(part, Between) else _spans(part)
