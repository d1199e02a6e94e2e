"""What the breakage dialogs share."""

from collections.abc import Iterable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from coema_desktop.ui.widgets import Option, column, label
from coema_desktop.words.naming import Names


def options_of(names: Names, ids: Iterable[str] | None = None) -> list[Option]:
    return [Option(id, names(id)) for id in dict.fromkeys(names if ids is None else ids)]


def with_caption(control: QWidget) -> QVBoxLayout:
    """Under the name that it already has for screen readers."""
    return column(label((control.focusProxy() or control).accessibleName(), "caption"), control, spacing=4)
