"""The pages as they will be printed, one under the other."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from coema_desktop.i18n import _
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.theme import colour
from coema_desktop.ui.widgets.painting import has_keyboard_focus

_GAP = 12
_FINE = 900  # pixels across a page


class Preview(QAbstractScrollArea):
    """Only the pages in view are rendered, so a hundred open as quickly as one."""

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: Pages | None = None
        self.enlarged = False
        self._images: dict[int, QImage] = {}
        self.setAccessibleName(_("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().setSingleStep(40)
        self.verticalScrollBar().valueChanged.connect(self.moved)

    def show_pages(self, pages: Pages | None) -> None:
        if self.pages:
            self.pages.close()
        self.pages = pages
        self._arrange()

    def set_enlarged(self, enlarged: bool, around: float = 0) -> None:
        """Keeps still whatever is `around` pixels below the top."""
        bar = self.verticalScrollBar()
        place = (bar.value() + around) / self._pitch
        self.enlarged = enlarged
        self._arrange()
        bar.setValue(round((place * self._pitch - around) if enlarged else int(place) * self._pitch))

    @property
    def current_page(self) -> int:
        middle = self.verticalScrollBar().value() + self.viewport().height() / 2
        return min(int(middle / self._pitch), self.pages.count - 1) if self.pages else 0

    @property
    def _page_size(self) -> QSizeF:
        # The scroll bar's room is always left, or its coming and going would resize the page without end.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * _GAP
        room = QSizeF(max(1, width), 1e6 if self.enlarged else max(1, self.height() - 2 * _GAP))
        return self.pages.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio) if self.pages else room

    @property
    def _pitch(self) -> int:
        return int(self._page_size.height()) + _GAP

    def _arrange(self) -> None:
        self._images.clear()
        length = self.pages.count * self._pitch + _GAP if self.pages else 0
        self.verticalScrollBar().setRange(0, max(0, length - self.viewport().height()))
        self.verticalScrollBar().setPageStep(min(self._pitch, self.viewport().height()))
        self.viewport().update()
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.set_enlarged(not self.enlarged, event.position().y())

    def paintEvent(self, event: QPaintEvent) -> None:
        view, top, size = self.viewport().rect(), self.verticalScrollBar().value(), self._page_size
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, colour("rail"))
            if self.pages:
                last = min((top + view.height()) // self._pitch, self.pages.count - 1)
                self._images = {
                    index: self._images.get(index) or self._render(self.pages, index, size.width())
                    for index in range(top // self._pitch, last + 1)
                }
            for index, image in self._images.items():
                place = QRectF(0, 0, int(size.width()), int(size.height()))
                place.translate((view.width() - place.width()) // 2, _GAP + index * self._pitch - top)
                painter.drawImage(place.topLeft(), image)
                painter.setPen(colour("border"))
                painter.drawRect(place)
            if has_keyboard_focus(self):
                painter.setPen(colour("focus"))
                painter.drawRect(view.adjusted(0, 0, -1, -1))

    def _render(self, pages: Pages, index: int, width: float) -> QImage:
        pixels = round(int(width) * self.devicePixelRatioF())
        # PDFium draws no line thinner than a pixel, which would make a small page look heavy.
        image = pages.image(index, pixels * (2 if pixels < _FINE else 1))
        image = image.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(self.devicePixelRatioF())
        return image
