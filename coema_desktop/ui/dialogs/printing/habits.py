"""The paper and the folder that the print dialog last used, kept among the library's settings."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk
from coema_desktop.sheets.options import PAPER_SIZES, Paper

_SETTING = "print.habits"


@dataclass
class Habits:
    paper: Paper | None = None
    folder: Path | None = None

    def recall(self, near: QObject | None) -> None:
        stored = desk.setting(_SETTING) if (desk := _desk_of(near)) else None
        if isinstance(stored, dict):
            self.paper = next((each for each in PAPER_SIZES if each == stored.get("paper")), None)
            self.folder = Path(str(stored["folder"])) if stored.get("folder") else None

    def note(self, near: QObject, paper: Paper | None = None, folder: Path | None = None) -> None:
        now = paper or self.paper, folder or self.folder
        changed, (self.paper, self.folder) = now != (self.paper, self.folder), now
        if changed and (desk := _desk_of(near)):
            with contextlib.suppress(UserError):  # a library that cannot be written can still be printed
                desk.update_setting(_SETTING, {"paper": self.paper, "folder": str(self.folder or "")})


def _desk_of(widget: QObject | None) -> Desk | None:
    """That of the window which the widget belongs to."""
    while widget is not None and not isinstance(getattr(widget, "desk", None), Desk):
        widget = widget.parent()
    return getattr(widget, "desk", None)


habits = Habits()
