"""How keys are written in hints and menus."""

from PySide6.QtGui import QKeySequence

CURTAIN_KEY = "F9"


def written(keys: str) -> str:
    """As this system prints them. A hint that is no key sequence, such as “1–6”, stays as it is."""
    sequence = QKeySequence(keys)
    known = sequence.toString().casefold() == keys.casefold()
    return sequence.toString(QKeySequence.SequenceFormat.NativeText) if known else keys


def with_keys(text: str, keys: str) -> str:
    return f"{text} ({written(keys)})"
