"""Our line icons, tinted as they are painted so that they follow the theme."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from coema_desktop.locator import resource
from coema_desktop.ui.theme.present import colour
from coema_desktop.ui.theme.tokens import Token


@cache
def icon(name: str, token: Token = "muted", checked: Token | None = None) -> QIcon:
    """`name` is a file of `resources/icons`; `checked` is its colour on a button that is on."""
    _drawing(name)  # a wrong name fails here, and not later inside a paint event
    return QIcon(_Tinted(name, token, checked or token))


def icon_pixmap(name: str, token: Token, size: int, ratio: float = 1) -> QPixmap:
    return _rendered(name, colour(token).name(), size, ratio)


def draw_icon(painter: QPainter, area: QRect | QRectF, name: str, token: Token = "muted") -> None:
    """As large as fits, in the middle of `area`."""
    size = round(min(area.width(), area.height()))
    middle = QRectF(area).center()
    picture = icon_pixmap(name, token, size, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(middle.x() - size / 2), round(middle.y() - size / 2), picture)


@cache
def _drawing(name: str) -> bytes:
    return resource("icons", f"{name}.svg").read_bytes()


@lru_cache(maxsize=512)
def _rendered(name: str, ink: str, size: int, ratio: float) -> QPixmap:
    side = max(1, round(size * ratio))
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(_drawing(name).replace(b"currentColor", ink.encode())).render(painter)
    picture.setDevicePixelRatio(ratio)
    return picture


class _Tinted(QIconEngine):
    def __init__(self, name: str, token: Token, checked: Token) -> None:
        super().__init__()
        self._name = name
        self._token: Token = token
        self._checked: Token = checked
        self._clones: list[QIconEngine] = []

    def _ink(self, mode: QIcon.Mode, state: QIcon.State) -> Token:
        if mode == QIcon.Mode.Disabled:
            return "disabled"
        return self._checked if state == QIcon.State.On else self._token

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return icon_pixmap(self._name, self._ink(mode, state), min(size.width(), size.height()))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        draw_icon(painter, rect, self._name, self._ink(mode, state))

    def clone(self) -> QIconEngine:
        # Qt keeps only a pointer, so Python must keep the object.
        self._clones.append(_Tinted(self._name, self._token, self._checked))
        return self._clones[-1]
