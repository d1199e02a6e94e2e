"""The room that maps take, and huge ones on their way in: `python -m tests.benchmarks.pictures`.

It needs a display (or QT_QPA_PLATFORM=offscreen), and 2 GB of memory.
"""

import contextlib
import itertools
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from coema_desktop.play import encounters, pictures
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.placing import SetMap
from coema_desktop.storage import backups
from coema_desktop.ui.kit.pictures import take_picture
from tests.pictures import encoded, noise, universal_vtt


def room(desk):
    own = 0
    for seed in range(20):
        own += len(data := noise((2000, 1500), "JPEG", seed))
        with contextlib.closing(Encounter(desk, encounters.create(desk))) as encounter:
            encounter.perform(SetMap(map=Map(pictures.add(desk, data).id, Area(0, 0, 40, 30))))
    for _backup in range(50):
        backups.take(desk.library.path, "manual")
    taken = sum(path.stat().st_size for path in desk.library.path.parent.rglob("*") if path.is_file())
    print(f"20 maps of {own / 20e6:.1f} MB and 50 backups: {taken / own:.2f} times the maps (target 1.5)")


def huge_maps():
    tile, ground = Image.effect_noise((250, 250), 60).convert("RGB"), Image.new("RGB", (12_500, 8000), "tan")
    for corner in itertools.product(range(0, 12_500, 1000), range(0, 8000, 1000)):
        ground.paste(tile, corner)
    yield "100 megapixels.jpg", encoded(ground, "JPEG")
    yield "100 megapixels.png", encoded(ground, compress_level=1)
    yield "100 megapixels.webp", encoded(ground, "WEBP", method=0)
    yield "100 MB.dd2vtt", universal_vtt(noise((5200, 5000), compress_level=0)).encode()


def arrival(desk, widget, path):
    """A pause is by the clock, between two ticks of a timer in the window's thread."""
    loop, ticks, timer = QEventLoop(), [time.perf_counter()], QTimer(interval=5)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    take_picture(desk, widget, path, lambda _picture: loop.quit())
    loop.exec()
    pause = max(after - before for before, after in itertools.pairwise(ticks))
    print(f"{path.name}: in after {ticks[-1] - ticks[0]:.1f} s, longest pause {1000 * pause:.0f} ms")


if __name__ == "__main__":
    application, widget = QApplication(), QWidget()
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.closing(Desk(Path(scratch, "library.sqlite"))) as desk,
    ):
        room(desk)
        for name, data in huge_maps():
            Path(scratch, name).write_bytes(data)
            arrival(desk, widget, Path(scratch, name))
