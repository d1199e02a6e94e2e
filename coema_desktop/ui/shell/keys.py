"""The keys that work on every screen."""

from coema_desktop.ui.shell.places import SECTIONS

MENU, PALETTE, ROLLER = "F10", "Ctrl+K", "Ctrl+R"
UNDO, REDO, REDO_TOO = "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y"


def section_keys(screen: str) -> str:
    return f"Ctrl+{list(SECTIONS).index(screen) + 1}"
