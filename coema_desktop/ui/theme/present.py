"""The theme in force."""

from PySide6.QtGui import QColor

from coema_desktop.ui.theme.tokens import DARK, LIGHT, TINT, Token

_dark = False
_scale = 1.0


def choose(dark: bool, scale: float) -> None:
    global _dark, _scale
    _dark, _scale = dark, scale


def is_dark() -> bool:
    return _dark


def text_scale() -> float:
    return _scale


def px(size: float) -> int:
    """A length that grows with the text."""
    return round(size * _scale)


def colour(token: Token, alpha: float = 1) -> QColor:
    found = QColor((DARK if _dark else LIGHT)[token])
    found.setAlphaF(alpha)
    return found


def tint(token: Token) -> QColor:
    """A wash of a colour, to go behind text of that colour."""
    return colour(token, TINT)


def heat_colour(heat: float) -> QColor:
    """The ramp from 0, cold, to 1."""
    along = 2 * min(1.0, max(0.0, heat))
    if along < 1:
        return mix(colour("heat_low"), colour("heat_middle"), along)
    return mix(colour("heat_middle"), colour("heat_high"), along - 1)


def mix(start: QColor, end: QColor, share: float) -> QColor:
    channels = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    red, green, blue = (round(a + (b - a) * share) for a, b in channels)
    return QColor(red, green, blue)
