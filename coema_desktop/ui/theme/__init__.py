"""Colours, type and icons, in light and dark. Painters ask for them at each paint, and so follow a change."""

from coema_desktop.ui.theme.applying import MODES, Mode, apply_theme, notices
from coema_desktop.ui.theme.fonts import Role, font
from coema_desktop.ui.theme.icons import draw_icon, icon, icon_pixmap
from coema_desktop.ui.theme.present import colour, heat_colour, is_dark, px, text_scale, tint
from coema_desktop.ui.theme.tokens import Token, Tone

__all__ = [
    "MODES",
    "Mode",
    "Role",
    "Token",
    "Tone",
    "apply_theme",
    "colour",
    "draw_icon",
    "font",
    "heat_colour",
    "icon",
    "icon_pixmap",
    "is_dark",
    "notices",
    "px",
    "text_scale",
    "tint",
]
