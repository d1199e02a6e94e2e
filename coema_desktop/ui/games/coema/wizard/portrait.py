"""The optional picture of a new character."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from coema_desktop.i18n import _
from coema_desktop.ui.kit.editing.cropping import draw_face, picture_of
from coema_desktop.ui.kit.editing.portrait import ask_for_portrait
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets.painting import CENTER, draw_box, draw_text, has_keyboard_focus, smooth_painter


class PortraitButton(QAbstractButton):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._portrait = ""
        self._picture = QImage()
        self._crop: int | None = None
        self.setAccessibleName(_("Choose a portrait"))
        self.setFixedSize(px(120), px(120))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._ask)

    def set_portrait(self, portrait: str, crop: int | None) -> None:
        if portrait != self._portrait:
            self._portrait, self._picture = portrait, picture_of(portrait)
        self._crop = crop
        self.update()

    def _ask(self) -> None:
        ask_for_portrait(self, self.chosen.emit)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if self._picture.isNull():
                draw_box(painter, area, "hover" if self.underMouse() else "panel", radius=8)
                draw_icon(
                    painter, QRectF(area.center().x() - px(20), px(20), px(40), px(40)), "person", "faint"
                )
                line = QRectF(4, px(68), area.width() - 8, px(18))
                draw_text(painter, line, _("Portrait"), "small_strong", "accent", CENTER)
                draw_text(painter, line.translated(0, px(17)), _("optional"), "faint", None, CENTER)
            else:
                frame = QPainterPath()
                frame.addRoundedRect(area, 8, 8)
                draw_face(painter, frame, self._picture, self._crop)
            focused = has_keyboard_focus(self)
            draw_box(painter, area, None, "focus" if focused else "border", 8, 2 if focused else 1)
