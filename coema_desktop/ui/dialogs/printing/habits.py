"""The paper and the folder that the print dialog last used, kept among the library's settings."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk
from coema_desktop.sheets.options import PAPER_SIZES, Paper

_SETTING = "print.habits"


@dataclass
class Habits:
    paper: Paper | None = None
    folder: Path | None = None
    desk: Desk | None = None

    def recall(self, desk: Desk) -> None:
        stored = desk.setting(_SETTING)
        paper, folder = (
            (stored.get("paper"), stored.get("folder")) if isinstance(stored, dict) else (None, None)
        )
        self.paper = next((each for each in PAPER_SIZES if each == paper), None)
        self.folder, self.desk = Path(folder) if isinstance(folder, str) and folder else None, desk

    def note(self, paper: Paper | None = None, folder: Path | None = None) -> None:
        now = paper or self.paper, folder or self.folder
        if now != (self.paper, self.folder):
            self.paper, self.folder = now
            with contextlib.suppress(UserError):  # a library that cannot be written can still be printed
                if self.desk:
                    self.desk.update_setting(
                        _SETTING, {"paper": self.paper, "folder": str(self.folder or "")}
                    )


habits = Habits()
