"""The paper that was last printed on, kept among the library's settings."""

import contextlib

from PySide6.QtCore import QLocale

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk
from coema_desktop.sheets.options import PAPER_SIZES, Paper

_SETTING = "print.habits"
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH")


def usual_paper(desk: Desk) -> Paper:
    """Until one is chosen, the country's."""
    stored = desk.setting(_SETTING)
    last = stored.get("paper") if isinstance(stored, dict) else None
    local: Paper = "letter" if QLocale.system().name().rpartition("_")[2] in _LETTER_COUNTRIES else "a4"
    return next((each for each in PAPER_SIZES if each == last), local)


def remember_paper(desk: Desk, paper: Paper) -> None:
    with contextlib.suppress(UserError):  # a library that cannot be written can still be printed
        desk.update_setting(_SETTING, {"paper": paper})
