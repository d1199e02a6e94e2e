"""What the user has chosen, and where the window was. Both are kept among the library's settings."""

import contextlib
import json
import sqlite3
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from coema_desktop import i18n
from coema_desktop.ui.theme import MODES, Mode, apply_theme

if TYPE_CHECKING:
    from coema_desktop.play.desk import Desk

OPTIONS, GEOMETRY, PLACE = "window.options", "window.geometry", "window.place"
SYSTEM = "system"
TEXT_SIZES = (90, 100, 115, 130)


@dataclass(frozen=True)
class Preferences:
    theme: Mode = "system"
    language: str = SYSTEM
    text_size: int = 100

    @classmethod
    def read(cls, stored: Any) -> "Preferences":
        """Whatever makes no sense is left at its default."""
        allowed = {"theme": MODES, "language": tuple(i18n.LANGUAGES), "text_size": TEXT_SIZES}
        chosen = stored if isinstance(stored, dict) else {}
        return cls(**{name: value for name, value in chosen.items() if value in allowed.get(name, ())})

    def save(self, desk: "Desk") -> None:
        desk.update_setting(OPTIONS, asdict(self))

    def dress(self) -> None:
        apply_theme(self.theme, self.text_size / 100)


def speak(language: str) -> None:
    """Sets our language, and that of Qt's own dialogs and menus."""
    i18n.set_language(i18n.system_language() if language == SYSTEM else language)
    QCoreApplication.removeTranslator(_translator())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if i18n.language() != "en" and _translator().load(f"qtbase_{i18n.language()}", folder):
        QCoreApplication.installTranslator(_translator())


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())


def peek(library: Path, key: str) -> Any:
    """A setting, read without SQLModel, which takes longer to load than the window does to appear.

    A library that cannot be read gives None here, and is reported when it is opened in earnest.
    It is opened for writing because after a crash SQLite must roll back before it can read.
    """
    with contextlib.suppress(sqlite3.Error, OSError, ValueError, TypeError):
        if library.is_file():  # by its path: a URI cannot name a shared folder of Windows
            with contextlib.closing(sqlite3.connect(library, timeout=0.2)) as file:
                return json.loads(
                    file.execute("SELECT value FROM setting WHERE key = ?", (key,)).fetchone()[0]
                )
    return None
