"""Dresses the application, and does so again when the choice or the system changes."""

from functools import cache
from typing import Literal, get_args

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from coema_desktop.ui.theme import present
from coema_desktop.ui.theme.fonts import font, load_fonts
from coema_desktop.ui.theme.stylesheet import stylesheet
from coema_desktop.ui.theme.tokens import Token

Mode = Literal["system", "light", "dark"]
MODES: tuple[Mode, ...] = get_args(Mode)

_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_PALETTE: dict[str, Token] = {
    "Window": "background", "WindowText": "text", "Base": "field", "AlternateBase": "panel", "Text": "text",
    "Button": "card", "ButtonText": "text", "BrightText": "hurt", "PlaceholderText": "faint",
    "Highlight": "primary", "HighlightedText": "on_primary", "Accent": "primary",
    "Link": "accent", "LinkVisited": "accent", "ToolTipBase": "tooltip", "ToolTipText": "on_tooltip",
    "Light": "card", "Midlight": "line", "Mid": "border", "Dark": "border", "Shadow": "border",
}  # fmt: skip


class Dresser(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        self._application = application
        self._mode: Mode = "system"
        self._scale = 1.0
        self._worn: tuple[bool, float] | None = None
        load_fonts()
        application.setStyle("Fusion")
        application.styleHints().colorSchemeChanged.connect(self._dress)

    def choose(self, mode: Mode, scale: float) -> None:
        self._mode, self._scale = mode, scale
        self._application.styleHints().setColorScheme(_SCHEMES[mode])  # for the title bar
        self._dress()

    def _dress(self) -> None:
        system_dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        wanted = (system_dark if self._mode == "system" else self._mode == "dark", self._scale)
        if wanted == self._worn:
            return
        self._worn = wanted
        present.choose(*wanted)
        # Widgets under a style sheet keep the font and palette that they had when it was set.
        self._application.setStyleSheet("")
        self._application.setFont(font())
        self._application.setPalette(_palette())
        self._application.setStyleSheet(stylesheet())
        self.changed.emit()


@cache
def notices() -> Dresser:
    """Its `changed` signal is for whoever keeps colours or sizes, in rich text say."""
    return Dresser()


def apply_theme(mode: Mode = "system", scale: float = 1) -> None:
    """Call once the application exists, and again at any time. `scale` enlarges the text."""
    notices().choose(mode, scale)


def _palette() -> QPalette:
    palette = QPalette()
    for role, token in _PALETTE.items():
        palette.setColor(QPalette.ColorRole[role], present.colour(token))
    for role in ("WindowText", "Text", "ButtonText"):
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], present.colour("disabled"))
    return palette
