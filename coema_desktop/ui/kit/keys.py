"""How keys are written in hints and menus."""

import re
import sys

from PySide6.QtGui import QKeySequence

from coema_desktop.i18n import _

CURTAIN_KEY = "F9"
DELETE_KEYS = "Backspace" if sys.platform == "darwin" else "Del"  # a Mac's “delete” key is Backspace


def written(keys: str) -> str:
    """As this system prints them. A hint that is no key sequence, such as “1–6”, stays as it is."""
    sequence = QKeySequence(keys)
    known = sequence.toString().casefold() == keys.casefold()
    text = sequence.toString(QKeySequence.SequenceFormat.NativeText) if known else keys
    return text.replace("Shift+", _("Shift+"))  # Qt's Italian leaves it in English


def with_keys(text: str, keys: str) -> str:
    return f"{text} ({written(keys)})"


def keys_written_in(text: str) -> str:
    """A sentence of ours, with each “Ctrl+I” in it as this system prints it."""
    return re.sub(r"Ctrl\+(Shift\+)?\w\b", lambda keys: written(keys[0]), text)
