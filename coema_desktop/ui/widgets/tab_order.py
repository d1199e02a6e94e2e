"""Keeps the tab order right on pages whose rows come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def controls(parent: QWidget | QLayout) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order of reading."""
    for inner in _contents(parent):
        if isinstance(inner, QWidget) and inner.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield inner
        else:
            yield from controls(inner)


def _contents(parent: QWidget | QLayout) -> list[QWidget | QLayout]:
    """Never by `itemAt`: PySide keeps its wrapper after Qt has freed the item, and later crashes on it."""
    if isinstance(parent, QScrollArea):
        return [inner] if (inner := parent.widget()) else []
    layout = parent if isinstance(parent, QLayout) else parent.layout()
    if layout is None or (owner := layout.parentWidget()) is None:
        return []
    children = (*owner.children(), *layout.children())
    places = {layout.indexOf(each): each for each in children if isinstance(each, QWidget | QLayout)}
    return [places[place] for place in sorted(places) if place >= 0]


def stops_after(start: QWidget) -> Iterator[QWidget]:
    """Once round the focus chain: all that take the focus by Tab, shown or not."""
    widget = start.nextInFocusChain()
    while widget is not None and widget is not start:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        widget = widget.nextInFocusChain()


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
