"""Keeps the tab order right on pages whose rows come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def controls(parent: QWidget | QLayout) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order of reading."""
    layout = parent if isinstance(parent, QLayout) else parent.layout()
    for item in map(layout.itemAt, range(layout.count())) if layout else ():
        inner = None if item is None else item.widget() or item.layout()
        if isinstance(inner, QWidget) and inner.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield inner
        elif inner:
            yield from controls(inner)


class TabOrder:
    def __init__(self) -> None:
        self._order: list[QWidget] = []

    def follow(self, *parts: QWidget) -> bool:
        """Tells whether any control has come or gone."""
        order = [control for part in parts for control in controls(part)]
        if changed := order != self._order:
            self._order = order
            for pair in pairwise(order):
                QWidget.setTabOrder(*pair)
        return changed
