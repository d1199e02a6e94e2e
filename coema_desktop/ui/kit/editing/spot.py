"""A painted value that is a button."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from coema_desktop.ui.widgets.painting import draw_box, has_keyboard_focus, smooth_painter

PADDING = 6
Opener = Callable[[QWidget], object]


class Spot(QAbstractButton):
    """A painted value that shows it can be edited only under the pointer or the focus."""

    def __init__(self, opener: Opener | None = None) -> None:
        super().__init__()
        self.opener = opener
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(self._open)

    def _open(self) -> None:
        if self.opener:
            self.opener(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.underMouse() or has_keyboard_focus(self):
                draw_box(painter, self.lit_area(), "hover", "focus" if has_keyboard_focus(self) else None)
            self.draw(painter, QRectF(self.rect()).adjusted(PADDING, 0, -PADDING, 0))

    def lit_area(self) -> QRectF:
        return QRectF(self.rect())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError
