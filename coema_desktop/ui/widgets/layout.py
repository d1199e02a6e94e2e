"""Rows, columns and the surfaces that they lie on."""

from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from coema_desktop.ui.widgets.text import label

STRETCH: Literal["stretch"] = "stretch"

# A number is a fixed gap; a pair is something with its share of the spare room.
Item = QWidget | QLayout | int | Literal["stretch"] | tuple[QWidget | QLayout, int]
# All round; or sides and ends; or left, top, right and bottom.
Margins = int | tuple[int, int] | tuple[int, int, int, int]
Surface = Literal["background", "panel", "rail", "paper", "card", "raised", "inset"]
Edge = Literal["", "left", "top", "right", "bottom"]
Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, spacing: int = 8, margins: Margins = 0, on: QWidget | None = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margins, on)


def column(*items: Item, spacing: int = 8, margins: Margins = 0, on: QWidget | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins, on)


def _filled(box: Box, items: tuple[Item, ...], spacing: int, margins: Margins, on: QWidget | None) -> Box:
    sides = (margins,) * 4 if isinstance(margins, int) else (margins * 2)[:4]
    box.setContentsMargins(*sides)
    box.setSpacing(spacing)
    if on is not None:
        on.setLayout(box)
    for item in items:
        thing, share = item if isinstance(item, tuple) else (item, 0)
        if isinstance(thing, QWidget):
            box.addWidget(thing, share)
        elif isinstance(thing, QLayout):
            box.addLayout(thing, share)
        elif isinstance(thing, int):
            box.addSpacing(thing)
        else:
            box.addStretch(1)
    return box


def clear(layout: QLayout) -> None:
    """Deletes what it holds, safely even from a signal of one of those widgets."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def holder(layout: QLayout) -> QWidget:
    """A bare widget around a layout, to be hidden or sized as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class Panel(QFrame):
    """A surface, with a hairline on one edge if wanted. Card, raised and inset have round corners."""

    def __init__(self, surface: Surface = "panel", edge: Edge = "") -> None:
        super().__init__()
        self.setProperty("surface", surface)
        self.setProperty("edge", edge)


def panel(layout: QLayout, surface: Surface = "panel", edge: Edge = "") -> Panel:
    made = Panel(surface, edge)
    made.setLayout(layout)
    return made


def card(*items: Item, spacing: int = 8, margins: Margins = 16) -> Panel:
    return panel(column(*items, spacing=spacing, margins=margins), "card")


def divider(vertical: bool = False) -> QFrame:
    line = QFrame()
    line.setProperty("surface", "line")
    (line.setFixedWidth if vertical else line.setFixedHeight)(1)
    return line


def captioned(caption: str, control: QWidget, aside: QWidget | None = None) -> QVBoxLayout:
    """A control under its caption, which also names it for screen readers."""
    if not control.accessibleName():
        control.setAccessibleName(caption)
    heading = row(label(caption, "caption"), STRETCH, *([aside] if aside else []))
    return column(heading, control, spacing=4)


def with_caption(control: QWidget) -> QVBoxLayout:
    """Under the name that it already has for screen readers."""
    return column(label((control.focusProxy() or control).accessibleName(), "caption"), control, spacing=4)


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    """Scrolls where it has to, over whatever surface lies behind."""
    inner = content if isinstance(content, QWidget) else holder(content)
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Asking for Qt's own would make PySide set up every class of widget, to learn which one it is.
    viewport = QWidget()
    viewport.setObjectName("viewport")
    area.setViewport(viewport)
    area.setWidget(inner)
    inner.setAutoFillBackground(False)
    return area
