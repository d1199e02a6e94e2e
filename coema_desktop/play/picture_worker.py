"""Takes picture files in, in another process: in a thread, a huge one would still hold up the window."""

import multiprocessing
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from coema_desktop.formats.pictures import METRES_A_SQUARE, read_picture
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _, language, speaking
from coema_desktop.play.forecast import worker
from coema_desktop.storage import pictures


class Picture(NamedTuple):
    id: str
    width: int  # in pixels, as it is stored
    height: int
    name: str = ""  # of the file that it came from
    scaled_down: bool = False
    squares: float | None = None  # across its width, from a Universal VTT file

    @property
    def metres_wide(self) -> float | None:
        return self.squares and self.squares * METRES_A_SQUARE


def store_file(folder: Path, path: Path, spoken: str) -> Picture:
    with speaking(spoken):
        file = read_picture(path)
        id = pictures.write(folder, file.data)
    return Picture(id, file.width, file.height, path.stem, file.scaled_down, file.squares)


class PictureWorker:
    """One file at a time, since a huge map takes a gigabyte. The process ends with the last of them."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._last: Future[Picture] | None = None

    def submit(self, folder: Path, path: Path) -> Future[Picture]:
        self.rest()
        context = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(1, context, worker.start, (True,))
        self._last = self._pool.submit(store_file, folder, path, language())
        return self._last

    def result(self, reading: Future[Picture], path: Path) -> Picture:
        try:
            return reading.result()
        except BrokenExecutor:
            raise Place(str(path)).error(_("reading it was cut short, perhaps for lack of memory")) from None
        finally:
            self.rest()

    def rest(self) -> None:
        if self._pool and self._last and self._last.done():
            self._pool.shutdown(wait=False)
            self._pool = None
