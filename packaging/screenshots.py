"""Takes the docs' pictures, all or those named: `.venv/bin/python packaging/screenshots.py [NAME...]`."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from coema_desktop.i18n import _, pgettext
from coema_desktop.play import characters, samples
from coema_desktop.play.adventures import store
from coema_desktop.play.coema.creation.archetypes import ARCHETYPES
from coema_desktop.play.desk import Desk
from coema_desktop.play.samples.adventure import add_adventure
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.fight.forecast.card import ForecastCard
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.shell.preferences import speak
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import Mode, apply_theme

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 11
PATIENCE = 120  # seconds
FORD, MILL = 1, 2  # the sample adventure's scenes with a map, and with treasure and a handout


def press(
    window: MainWindow, key: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
) -> None:
    QTest.keyClick(window.focusWidget(), key, modifier)
    QApplication.processEvents()


def click(window: MainWindow, text: str) -> None:
    buttons = (each for each in window.findChildren(QAbstractButton) if each.isVisible())
    next(each for each in buttons if text in (each.text(), each.accessibleName())).click()
    QApplication.processEvents()


def picture(window: MainWindow) -> QImage:
    QTest.qWait(100)
    return window.grab().toImage()


def wait_until(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("A forecast did not finish")
        QApplication.processEvents()
        time.sleep(0.05)


def wait_for_forecast(window: MainWindow) -> None:
    if card := window.findChild(ForecastCard):
        card.forecast.run()  # in mid-round it would stay out of date
        wait_until(lambda: card.forecast.complete)


def fight(window: MainWindow) -> QImage:
    window.go("fight", samples.add_fight(window.desk))
    QApplication.processEvents()
    for _turn in range(4):
        press(window, Qt.Key.Key_Return)
    for _foe in range(2):  # back to the wounded guard
        press(window, Qt.Key.Key_T, Qt.KeyboardModifier.ShiftModifier)
    press(window, Qt.Key.Key_6)
    wait_for_forecast(window)
    return picture(window)


def open_scene(window: MainWindow, place: int) -> None:
    id = add_adventure(window.desk)
    with window.desk.reading() as operation:
        scene = store.read(operation.get(id)).scenes[place]
    window.go("adventures", id).reveal(scene.uid)
    QApplication.processEvents()


def adventure(window: MainWindow) -> QImage:
    open_scene(window, MILL)
    wait_until(lambda: not any(each.is_busy for each in window.findChildren(Forecasts)))
    return picture(window)


def field(window: MainWindow) -> QImage:
    open_scene(window, FORD)
    click(window, _("Start the fight"))
    for _turn in range(4):
        press(window, Qt.Key.Key_Return)
    wait_for_forecast(window)
    return picture(window)


def play(window: MainWindow) -> QImage:
    window.go("characters", samples.add_characters(window.desk)[0])
    QApplication.processEvents()
    click(window, pgettext("a sheet", "Play"))
    click(window, _("Initiative"))
    for key in (Qt.Key.Key_Q, Qt.Key.Key_9, Qt.Key.Key_Return):
        press(window, key)
    return picture(window)


def library(window: MainWindow) -> QImage:
    window.go("characters", samples.add_characters(window.desk)[0])
    return picture(window)


def wizard(window: MainWindow) -> QImage:
    window.go("wizard")
    click(window, _(ARCHETYPES["knight"].name))
    press(window, Qt.Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    return picture(window)


def rolemaster(window: MainWindow) -> QImage:
    window.go("fight", samples.add_fight(window.desk, SYSTEMS["rolemaster"]))
    QApplication.processEvents()
    for _step in range(4):
        press(window, Qt.Key.Key_Return)
    wait_for_forecast(window)
    return picture(window)


def sheet(window: MainWindow) -> QImage:
    mage = characters.load(window.desk, samples.add_characters(window.desk)[2])
    with closing(Pages(character_sheets([mage]))) as pages:
        return pages.image(0, 900)


def take(name: str, scene: Callable[[MainWindow], QImage], language: str, theme: Mode) -> None:
    speak(language)
    apply_theme(theme)
    with tempfile.TemporaryDirectory() as folder, closing(Desk(Path(folder, "library.sqlite"))) as desk:
        window = MainWindow(desk, RandomDice(Random(SEED)))
        window.setGeometry(50, 50, 1366, 740)  # away from the pointer
        window.show()
        QTest.qWaitForWindowActive(window)
        scene(window).save(str(IMAGES / f"{name}.png"))
        window.close()


PICTURES: dict[str, tuple[Callable[[MainWindow], QImage], str, Mode]] = {
    "fight": (fight, "en", "dark"),
    "scontro": (fight, "it", "light"),
    "field": (field, "en", "dark"),
    "campo": (field, "it", "light"),
    "adventure": (adventure, "en", "light"),
    "avventura": (adventure, "it", "light"),
    "play": (play, "en", "light"),
    "gioca": (play, "it", "light"),
    "rolemaster": (rolemaster, "en", "dark"),
    "library": (library, "en", "light"),
    "wizard": (wizard, "en", "light"),
    "sheet": (sheet, "en", "light"),
}


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication([])
    for name in sys.argv[1:] or PICTURES:
        take(name, *PICTURES[name])


if __name__ == "__main__":
    main()
