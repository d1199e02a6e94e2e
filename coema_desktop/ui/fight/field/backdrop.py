"""The picture under the field, decoded away from the window's thread."""

import io
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil, floor

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk
from coema_desktop.rules.field import Map
from coema_desktop.ui.kit.pictures import POLL_MS

SMALLEST_SIDE = 512
PLAYERS_SIDE = 4096  # no TV shows more

_worker = ThreadPoolExecutor(1, "pictures")


def sizes_of(data: bytes, ground: Map, for_players: bool) -> list[QImage]:
    """Each is half the one before, so that a redraw never has to read more pixels than it shows."""
    from PIL import Image

    try:
        opened = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
        clear = opened.has_transparency_data
        image = opened.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        raise UserError(_("this picture is damaged, or was cut short")) from None
    del opened
    if for_players and (frame := ground.frame):
        across, down = image.width / frame.width, image.height / frame.height
        for area in ground.hidden:  # before any scaling, which would smear them into their neighbours
            left, top = (area.left - frame.left) * across, (area.top - frame.top) * down
            box = max(0, floor(left)), max(0, floor(top))
            ends = (
                min(image.width, ceil(left + area.width * across)),
                min(image.height, ceil(top + area.height * down)),
            )
            if box[0] < ends[0] and box[1] < ends[1]:
                image.paste((0, 0, 0, 255), (*box, *ends))
        image = image.reduce(ceil(max(image.size) / PLAYERS_SIDE))
    kind = QImage.Format.Format_ARGB32_Premultiplied if clear else QImage.Format.Format_RGB32
    sizes = []
    while True:
        sizes.append(QImage(image.tobytes("raw", "BGRa"), image.width, image.height, kind).copy())
        if max(image.size) <= SMALLEST_SIDE:
            return sizes
        image = image.reduce(2)


class Backdrop(QObject):
    """The players' one never holds a pixel of a hidden area."""

    changed = Signal()

    def __init__(self, parent: QObject, desk: Desk, for_players: bool = False) -> None:
        super().__init__(parent)
        self.sizes: list[QImage] = []
        self.trouble = ""
        self._desk, self._for_players = desk, for_players
        self._wanted = Map()
        self._job: Future[list[QImage]] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def loading(self) -> bool:
        return self._job is not None

    def follow(self, ground: Map) -> None:
        usable = ground.picture and ground.frame and ground.frame.width and ground.frame.height
        wanted = Map() if not usable else ground if self._for_players else Map(ground.picture)
        before, self._wanted = self._wanted, wanted
        if wanted == before:
            return
        only_reveals = wanted.frame == before.frame and set(wanted.hidden) <= set(before.hidden)
        if wanted.picture != before.picture or not only_reveals:
            self.sizes = []
        if self._job:
            self._job.cancel()
        self._job, self.trouble = None, ""
        if wanted.picture:
            try:
                data = pictures.load(self._desk, wanted.picture)
            except UserError as error:
                self.trouble = str(error)
            else:
                self._job = _worker.submit(sizes_of, data, wanted, self._for_players)
                self._timer.start()

    def at_width(self, pixels: float) -> QImage | None:
        """The smallest that still has so many pixels across."""
        enough = [each for each in self.sizes if each.width() >= pixels] or self.sizes[:1]
        return enough[-1] if enough else None

    def _poll(self) -> None:
        if self._job and not self._job.done():
            return
        job, self._job = self._job, None
        self._timer.stop()
        try:
            self.sizes = job.result() if job else []
        except UserError as error:
            self.trouble = str(error)
        self.changed.emit()
