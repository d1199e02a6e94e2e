"""The keys that work on every screen."""

from PySide6.QtGui import QKeySequence

from coema_desktop.ui.shell.places import SECTIONS

MENU, PALETTE, ROLLER = "F10", "Ctrl+K", "Ctrl+R"
UNDO, REDO, REDO_TOO = "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y"


def section_keys(screen: str) -> str:
    return f"Ctrl+{list(SECTIONS).index(screen) + 1}"


def written(keys: str) -> str:
    """As this system prints them. A hint that is no key sequence, such as “1–6”, stays as it is."""
    sequence = QKeySequence(keys)
    known = sequence.toString().casefold() == keys.casefold()
    return sequence.toString(QKeySequence.SequenceFormat.NativeText) if known else keys


def with_keys(text: str, keys: str) -> str:
    return f"{text} ({written(keys)})"
