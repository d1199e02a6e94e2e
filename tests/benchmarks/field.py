"""Sixty figures on a 24-megapixel map: `python -m tests.benchmarks.field`. It counts processor time."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PIL import Image
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.placing import PlaceFigure, SetMap
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.pictures import encoded
from tests.table import guard
from tests.ui.driving import press, settle
from tests.ui.fight.field.hands import canvas, move
from tests.ui.fight.steps import Master

PAIRS, FRAMES, ATTACKS = 30, 100, 100
TOUGH = {"COS": 40}  # so that the fight outlasts the measurement


def opened(path, size):
    desk = Desk(path)
    desk.set_setting(ON_REQUEST, True)
    window = MainWindow(desk, RandomDice(Random(1)))
    window.resize(*size)
    window.show()
    QTest.qWaitForWindowActive(window)
    body = guard().characteristics | TOUGH
    party = [guard(name=f"Knight {n}", characteristics=body) for n in range(PAIRS)]
    return Master.opening(window, party, [guard(characteristics=body)] * PAIRS)


def lay_field(master):
    """Thirty duels, all in view."""
    image = Image.effect_noise((1500, 1000), 60).convert("RGB").resize((6000, 4000))
    ground = Map(pictures.add(master.window.desk, encoded(image, "JPEG")).id, Area(0, 0, 90, 60))
    places = [
        PlaceFigure(on=id, at=(8 + n % PAIRS % 6 * 14 + n // PAIRS, 6 + n % PAIRS // 6 * 12))
        for n, id in enumerate(master.fight.combatants)
    ]
    master.controller.do_all([SetMap(map=ground), *places])
    settle()
    while canvas(master).backdrop.loading:
        QTest.qWait(50)


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Paint
        return False


def timed(step):
    start = time.thread_time()
    step()
    QApplication.processEvents()
    return 1000 * (time.thread_time() - start)


def redraws(master, button, everybody=False):
    field = canvas(master)
    start = next(iter(field.spots().values())).toPoint()
    field.select(set(master.fight.combatants) if everybody else set())
    QTest.mousePress(field, button, pos=start)
    field.installEventFilter(painted := Paints())
    steps = (start + QPoint(10 + n % 40, 10 + n % 7) for n in range(FRAMES))
    times = [timed(lambda to=to: move(field, to, button)) for to in steps]
    assert painted.count >= FRAMES, "a step was timed without its redraw"
    field.removeEventFilter(painted)
    field.carry(None)
    QTest.mouseRelease(field, button, pos=start)
    field.select(set())
    return (
        f"median {statistics.median(times):.1f} ms, 95% within {statistics.quantiles(times, n=20)[-1]:.1f} ms"
    )


def attacks(master, count):
    master.come_back()
    times = []
    while len(times) < count:
        took = timed(lambda: press(master.window, "Return"))
        if master.controller.last.action.do == "melee":
            times.append(took)
    return times


def main():
    _application = QApplication([])
    apply_theme("dark")
    with tempfile.TemporaryDirectory() as folder:
        bare, mapped = (opened(Path(folder) / f"{name}.sqlite", (1366, 690)) for name in ("bare", "mapped"))
        lay_field(mapped)
        without, within = [], []
        for _turn in range(ATTACKS // 10):  # in turns, so that both meet the same load
            without += attacks(bare, 10)
            within += attacks(mapped, 10)
        without, within = statistics.median(without), statistics.median(within)
        print(f"attack: {without:.1f} ms with no field, {within:.1f} ms with: {within / without:.2f} times")
        for size in ((1366, 690), (1920, 1080)):
            mapped.window.resize(*size)
            settle()
            canvas(mapped).fit(picture=True)
            print(f"{size}, dragging one: {redraws(mapped, Qt.LeftButton)}")
            print(f"{size}, dragging all: {redraws(mapped, Qt.LeftButton, everybody=True)}")
            print(f"{size}, panning: {redraws(mapped, Qt.MiddleButton)}")
        for master in (bare, mapped):
            master.window.close()
            master.window.desk.close()


if __name__ == "__main__":
    main()
