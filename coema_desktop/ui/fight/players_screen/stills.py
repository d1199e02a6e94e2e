"""What the players' screen shows between fights: the curtain, a text or a picture."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QLinearGradient, QPainter

from coema_desktop.ui.theme import colour, font
from coema_desktop.ui.widgets.painting import CENTER, draw_text

FOLDS = 12
VELVET, SHADOW = QColor("#5A1A1E"), QColor("#34100F")  # dim in either theme, for a dark room
TEXT_SIZES = range(34, 7, -2)


def paint_curtain(painter: QPainter, area: QRectF) -> None:
    fold = QLinearGradient(0, 0, area.width() / FOLDS / 2, 0)
    fold.setSpread(QLinearGradient.Spread.ReflectSpread)
    fold.setColorAt(0, SHADOW)
    fold.setColorAt(1, VELVET)
    painter.fillRect(area, fold)


def paint_text(painter: QPainter, area: QRectF, title: str, text: str) -> None:
    """In the largest letters that fit."""
    page = area.adjusted(56, 64, -56, -32)
    draw_text(painter, QRectF(page.x(), 24, page.width(), 28), title, "caption", align=CENTER)
    flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
    face = QFont(font("heading"))
    face.setBold(False)
    for size in TEXT_SIZES:
        face.setPixelSize(size)
        if page.contains(QFontMetricsF(face).boundingRect(page, flags, text)):
            break
    painter.setFont(face)
    painter.setPen(colour("text"))
    painter.drawText(page, flags, text)


def paint_picture(painter: QPainter, area: QRectF, picture: QImage) -> None:
    painter.fillRect(area, Qt.GlobalColor.black)
    place = QRectF(
        area.topLeft(), picture.size().toSizeF().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    place.moveCenter(area.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, picture, QRectF(picture.rect()))
