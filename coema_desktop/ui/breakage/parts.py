"""What the breakage dialogs share."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from coema_desktop.ui.widgets import column, label


def with_caption(control: QWidget) -> QVBoxLayout:
    """Under the name that it already has for screen readers."""
    return column(label((control.focusProxy() or control).accessibleName(), "caption"), control, spacing=4)
