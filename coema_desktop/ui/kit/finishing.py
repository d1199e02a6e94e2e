"""Touches that can wait, at start-up, until the first screen has been painted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

PAINTED_MS = 50
_waiting: list[dict[Callable[[], object], QWidget]] = []


def finish(owner: QWidget, touch: Callable[[], object]) -> None:
    """At once, unless it is `postponed`."""
    if _waiting:
        _waiting[-1][touch] = owner
    else:
        touch()


@contextmanager
def postponed() -> Iterator[None]:
    _waiting.append({})
    try:
        yield
    finally:
        for touch, owner in _waiting.pop().items():
            QTimer.singleShot(PAINTED_MS, owner, partial(_unless_closed, owner, touch))


def _unless_closed(owner: QWidget, touch: Callable[[], object]) -> None:
    if owner.window().isVisible():
        touch()
