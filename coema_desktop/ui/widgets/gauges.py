"""Amounts at a glance."""

from typing import Literal

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.ui.theme import Token, px
from coema_desktop.ui.widgets.painting import draw_meter, draw_pips, smooth_painter
from coema_desktop.words.numbers import number

PipLook = Literal["blocks", "dots", "wide"]
_PITCH_AND_HEIGHT: dict[PipLook, tuple[int, int]] = {"blocks": (11, 7), "dots": (10, 7), "wide": (15, 10)}
_MOST_PIPS = 12  # that ask for room of their own


class _Gauge(QWidget):
    def __init__(self, name: str, token: Token) -> None:
        super().__init__()
        self.value: float = 0
        self.maximum: float = 0
        self._token: Token = token
        self.setAccessibleName(name)

    def set_value(self, value: float, maximum: float, token: Token | None = None) -> None:
        self.value, self.maximum, self._token = value, maximum, token or self._token
        self.setAccessibleDescription(f"{number(value)}/{number(maximum)}")
        self.updateGeometry()
        self.update()


class Meter(_Gauge):
    def __init__(self, name: str, token: Token = "pip", height: int = 8) -> None:
        super().__init__(name, token)
        self.setFixedHeight(height)
        self.setMinimumWidth(24)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_meter(painter, QRectF(self.rect()), self.value, self.maximum, self._token)


class Pips(_Gauge):
    """Wide pips spread over all the room that they are given."""

    def __init__(
        self, name: str, token: Token = "pip", look: PipLook = "blocks", empty: Token = "border"
    ) -> None:
        super().__init__(name, token)
        self._look = look
        self._empty: Token = empty
        across = QSizePolicy.Policy.Expanding if look == "wide" else QSizePolicy.Policy.Maximum
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        pitch, height = _PITCH_AND_HEIGHT[self._look]
        return QSize(px(pitch) * min(int(self.maximum), _MOST_PIPS), px(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self.width() if self._look == "wide" else px(_PITCH_AND_HEIGHT[self._look][0])
        with smooth_painter(self) as painter:
            area, value, maximum = QRectF(self.rect()), int(self.value), int(self.maximum)
            dots = self._look == "dots"
            draw_pips(painter, area, value, maximum, self._token, empty=self._empty, pitch=pitch, dots=dots)
