"""Undo and redo for a draft, which is no record of the library."""

from typing import Generic, TypeVar

from coema_desktop.i18n import _
from coema_desktop.play.desk import MOST_UNDO

State = TypeVar("State")


class DraftHistory(Generic[State]):
    def __init__(self) -> None:
        self._done: list[tuple[str, State]] = []
        self._undone: list[tuple[str, State]] = []
        self._merge: object = None

    def note(self, before: State, label: str = "", merge: object = None) -> None:
        """Successive changes with the same `merge` key, such as typing in one field, undo together."""
        if merge is None or merge != self._merge:
            self._done = [*self._done[-MOST_UNDO:], (label or _("Edit the draft"), before)]
        self._undone, self._merge = [], merge

    def stop_merging(self) -> None:
        self._merge = None

    def last_change(self, redo: bool = False) -> str:
        """What `turn_back` would undo or redo, or nothing."""
        source = self._undone if redo else self._done
        return source[-1][0] if source else ""

    def turn_back(self, present: State, redo: bool = False) -> State | None:
        source, sink = (self._undone, self._done) if redo else (self._done, self._undone)
        if not source:
            return None
        label, earlier = source.pop()
        sink.append((label, present))
        self.stop_merging()
        return earlier
