"""The square of a portrait that is shown, and the control that moves it."""

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.kit.editing.entries import at
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.theme import colour, px
from coema_desktop.ui.widgets.painting import draw_box, has_keyboard_focus, smooth_painter

_SIDE = 280
_KEY_STEPS = {Qt.Key.Key_Up: -5, Qt.Key.Key_Left: -5, Qt.Key.Key_Down: 5, Qt.Key.Key_Right: 5}


def picture_of(portrait: str) -> QImage:
    return QImage.fromData(QByteArray.fromBase64(portrait.encode()))


def _percent(area: QRectF, crop: int | None) -> int:
    """Until it is moved, the square is where faces are: atop an upright picture, or amid a wide one."""
    if crop is not None:
        return crop
    return 0 if area.height() > area.width() else 50


def _square(area: QRectF, crop: int | None) -> QRectF:
    side, share = min(area.width(), area.height()), _percent(area, crop) / 100
    shift = QPointF(area.width() - side, area.height() - side) * share
    return QRectF(area.left(), area.top(), side, side).translated(shift)


def draw_face(painter: QPainter, outline: QPainterPath, picture: QImage, crop: int | None) -> None:
    """Fills the outline with the picture's square."""
    frame = outline.boundingRect()
    side = round(frame.width() * painter.device().devicePixelRatioF())
    face = picture.copy(_square(QRectF(picture.rect()), crop).toRect())
    painter.save()
    painter.setClipPath(outline)
    painter.drawImage(frame, face.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation))
    painter.restore()


def add_cropper(form: PopoverForm, picture: QImage) -> None:
    """To a form that edits a sheet."""
    cropper = Cropper(picture)
    form.tie(at("portrait_crop"), cropper.moved, cropper.set_crop)
    form.add("", cropper)
    told = _("Drag the square, or use the arrows, to choose what shows. The whole picture is printed.")
    form.note(lambda _sheet: told)


class Cropper(QWidget):
    """The whole picture, with a square to drag or to move with the arrows."""

    moved = Signal(int)

    def __init__(self, picture: QImage) -> None:
        super().__init__()
        self._picture = picture
        self._crop: int | None = None
        self.setAccessibleName(_("Crop of the portrait"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(QSize(px(_SIDE), px(_SIDE)))

    def set_crop(self, crop: int | None) -> None:
        self._crop = crop
        self.update()

    def _area(self) -> QRectF:
        fitted = self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(0, 0, fitted.width(), fitted.height())
        area.moveCenter(QRectF(self.rect()).center())
        return area

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        if spare := area.height() - area.width():
            offset = event.position() - area.center()
            along = offset.y() if spare > 0 else offset.x()
            self.set_crop(max(0, min(100, round(50 + 100 * along / abs(spare)))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.moved.emit(_percent(self._area(), self._crop))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _KEY_STEPS.get(Qt.Key(event.key())):
            self.moved.emit(max(0, min(100, _percent(self._area(), self._crop) + step)))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self._area()
        square, outside = _square(area, self._crop), QPainterPath()
        outside.addRect(area)
        outside.addRect(square)
        with smooth_painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self._picture)
            painter.fillPath(outside, colour("card", 0.6))
            draw_box(painter, square, None, "focus" if has_keyboard_focus(self) else "accent", 2, 2)
