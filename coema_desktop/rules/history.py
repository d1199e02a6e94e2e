"""A character's history, and the lines that changes by hand write in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Deed:
    """A line of a character's history: a `code` that `words` puts into a sentence with its `details`."""

    code: str
    date: str = ""
    details: dict[str, int | str] = field(default_factory=dict)

    @property
    def secret(self) -> bool:
        return self.code == "reputation"


History = tuple[Deed, ...]


class HandChange(NamedTuple):
    code: str
    subject: dict[str, int | str]
    old: int | str
    new: int | str

    def line(self, date: str) -> Deed:
        return Deed(self.code, date, self.subject | {"old": self.old, "new": self.new})


def gold_change(old: float, new: float) -> HandChange:
    """A line of history holds whole numbers and text."""
    return HandChange("gold_by_hand", {}, *(int(n) if n == int(n) else str(n) for n in (old, new)))


def only_renamed(before: Mapping[str, int], after: Mapping[str, int]) -> bool:
    """Whether the same ranks stand under other names."""
    same = sorted(filter(None, before.values())) == sorted(filter(None, after.values()))
    return same and before.keys() != after.keys()


def with_changes(history: History, changes: Iterable[HandChange], date: str) -> History:
    """Changes in a row to one number on one day make one line."""
    for change in changes:
        last = history[-1] if history else Deed("")
        earlier = change._replace(old=last.details.get("old", ""), new=change.old)
        if last == earlier.line(date):
            history, change = history[:-1], change._replace(old=earlier.old)
        if change.old != change.new:
            history = (*history, change.line(date))
    return history


def edits_taken(edits: Iterable[HandChange], merged: Iterable[HandChange], date: str) -> History:
    """What was changed by hand in a file, as far as its merge took it in."""
    taken = [(change.code, change.subject) for change in merged]
    return tuple(edit.line(date) for edit in edits if (edit.code, edit.subject) in taken)
