"""Pictures on their way into the library, and out of it onto the screen."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.pictures import IMAGE_SUFFIXES, VTT_SUFFIXES
from coema_desktop.i18n import _
from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk
from coema_desktop.play.picture_worker import Picture, PictureWorker
from coema_desktop.ui.kit.choosing_files import ask_to_open
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets import toast

POLL_MS, PATIENCE_MS = 20, 600
_SUFFIXES = (*IMAGE_SUFFIXES, *VTT_SUFFIXES)
_worker = PictureWorker()


def dropped_pictures(data: QMimeData) -> list[Path]:
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return [path for path in paths if path.suffix.lower() in _SUFFIXES]


def choose_picture(desk: Desk, widget: QWidget, title: str, then: Callable[[Picture], object]) -> None:
    def take_each(paths: list[Path]) -> None:
        for path in paths:
            take_picture(desk, widget, path, then)

    kinds = [_("Pictures") + f" ({' '.join(f'*{suffix}' for suffix in _SUFFIXES)})", _("All files") + " (*)"]
    ask_to_open(desk, widget, title, kinds, take_each)


def take_picture(desk: Desk, widget: QWidget, path: Path, then: Callable[[Picture], object]) -> None:
    """Stores it in the background and calls `then`, unless it is refused or `widget` has gone by then."""
    _Arrival(widget, path, _worker.submit(desk.library.pictures, path), then)


def load_image(desk: Desk, id: str) -> QImage:
    image = QImage.fromData(pictures.load(desk, id))
    if image.isNull():
        raise UserError(_("this picture is damaged, or was cut short"))
    return image


class _Arrival(QTimer):
    def __init__(
        self, widget: QWidget, path: Path, reading: Future[Picture], then: Callable[[Picture], object]
    ) -> None:
        super().__init__(widget, interval=POLL_MS)
        self._widget, self._path, self._reading, self._then = widget, path, reading, then
        self._waited = 0
        self.timeout.connect(self._poll)
        self.start()

    def _poll(self) -> None:
        self._waited += POLL_MS
        if not self._reading.done():
            if self._waited == PATIENCE_MS:
                toast(
                    self._widget, _("Reading {file}… You can go on meanwhile.").format(file=self._path.name)
                )
            return
        self.stop()
        self.deleteLater()
        with reporting(self._widget):
            picture = _worker.result(self._reading, self._path)
            if picture.scaled_down:
                message = _("{file} was scaled down to {width} × {height} pixels")
                toast(self._widget, message.format(file=self._path.name, **picture._asdict()))
            self._then(picture)
