"""Buttons. What they call takes no argument."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QToolButton

from coema_desktop.ui import theme
from coema_desktop.ui.widgets.text import literal, restyle, set_tooltip

Kind = Literal["normal", "primary", "main", "quiet", "link", "danger"]
Action = Callable[[], object]

_ICON_INK: dict[Kind, theme.Token] = {
    "primary": "on_primary",
    "main": "on_primary",
    "link": "accent",
    "danger": "hurt",
}


class Button(QPushButton):
    def __init__(self, text: str, kind: Kind = "normal", icon: str = "", icon_after: bool = False) -> None:
        super().__init__()
        self._icon = icon
        self.set_text(text)
        self.set_kind(kind)
        self.setAutoDefault(False)
        if icon_after:
            self.setLayoutDirection(Qt.LayoutDirection.RightToLeft)

    def set_text(self, text: str) -> None:
        # Qt sets the text too close to its icon, and has no setting for the gap.
        self.setText(f" {literal(text)} " if self._icon else literal(text))
        self.setAccessibleName(text)

    def set_kind(self, kind: Kind) -> None:
        restyle(self, "kind", kind)
        if self._icon:
            self.setIcon(theme.icon(self._icon, _ICON_INK.get(kind, "muted")))


def button(
    text: str,
    on_click: Action | None = None,
    kind: Kind = "normal",
    *,
    icon: str = "",
    icon_after: bool = False,
    tip: str = "",
) -> Button:
    made = Button(text, kind, icon, icon_after)
    if kind == "link":
        made.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    _wire(made, on_click, tip)
    return made


def icon_button(
    icon: str,
    name: str,
    on_click: Action | None = None,
    kind: Literal["quiet", "framed", "small"] = "quiet",
    *,
    token: theme.Token = "muted",
) -> QToolButton:
    """`name` is both its tooltip and what a screen reader says."""
    made = QToolButton()
    made.setProperty("kind", kind)
    made.setIcon(theme.icon(icon, token, "accent"))
    made.setAccessibleName(name)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    _wire(made, on_click, name)
    return made


def rail_button(icon: str, text: str, on_click: Action | None = None) -> QToolButton:
    """An icon over its name, for the rail of sections. Of those in one parent, one is on."""
    made = icon_button(icon, text, on_click)
    made.setProperty("kind", "rail")
    made.setText(literal(text))
    made.setToolTip("")
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setCheckable(True)
    made.setAutoExclusive(True)
    return made


def _wire(made: QAbstractButton, on_click: Action | None, tip: str) -> None:
    if on_click:
        made.clicked.connect(lambda: on_click())
    set_tooltip(made, tip)
