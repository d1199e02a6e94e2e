"""Large choices, each with a line about it and perhaps a picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from coema_desktop.ui.theme import Token, draw_icon, px
from coema_desktop.ui.widgets import set_tooltip
from coema_desktop.ui.widgets.painting import draw_box, draw_text, has_keyboard_focus, smooth_painter


class Tile(QAbstractButton):
    def __init__(self, icon: str, title: str, line: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._icon, self._line = icon, line
        self.setAccessibleName(title)
        set_tooltip(self, line)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def refuse(self, why: str) -> None:
        self.setEnabled(not why)
        set_tooltip(self, why or self._line)

    def nextCheckState(self) -> None:
        """The draft says which tile is on."""

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(50))

    def paintEvent(self, event: QPaintEvent) -> None:
        live, on = self.isEnabled(), self.isChecked()
        with smooth_painter(self) as painter:
            if on:
                draw_box(painter, self.rect(), "accent_tint", "accent", 8)
            else:
                fill: Token | None = None if not live else "hover" if self.underMouse() else "card"
                draw_box(painter, self.rect(), fill, "line", 8)
            if has_keyboard_focus(self):
                draw_box(painter, self.rect(), None, "focus", 8, 2)
            left = px(44 if self._icon else 14)
            words = QRectF(left, px(5), self.width() - left - px(6), px(21))
            if self._icon:
                picture = QRectF(px(12), 0, px(22), self.height())
                draw_icon(painter, picture, "check" if on else self._icon, "accent" if live else "disabled")
            elif on:
                draw_icon(painter, QRectF(words.right() - px(20), px(7), px(16), px(16)), "check", "accent")
            draw_text(painter, words, self.accessibleName(), "strong", None if live else "disabled")
            draw_text(painter, words.translated(0, px(19)), self._line, "faint", None if live else "disabled")


def grid(*cells: QWidget, columns: int, spacing: int = 8) -> QGridLayout:
    layout = QGridLayout()
    layout.setSpacing(spacing)
    for index in range(columns):
        layout.setColumnStretch(index, 1)
    for index, cell in enumerate(cells):
        layout.addWidget(cell, *divmod(index, columns))
    return layout
