"""Takes the pictures of the README and the docs: `.venv/bin/python packaging/screenshots.py`."""

import os
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from coema_desktop.i18n import _
from coema_desktop.play import characters, samples
from coema_desktop.play.coema.creation.archetypes import ARCHETYPES
from coema_desktop.play.desk import Desk
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.fight.forecast.card import ForecastCard
from coema_desktop.ui.shell.preferences import speak
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import Mode, apply_theme

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 11


def press(
    window: MainWindow, key: Qt.Key, modifier: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
) -> None:
    QTest.keyClick(window.focusWidget(), key, modifier)
    QApplication.processEvents()


def picture(window: MainWindow) -> QImage:
    QTest.qWait(100)
    return window.grab().toImage()


def fight(window: MainWindow) -> QImage:
    window.go("fight", samples.add_fight(window.desk))
    QApplication.processEvents()
    for _turn in range(6):
        press(window, Qt.Key.Key_Return)
    press(window, Qt.Key.Key_T)
    press(window, Qt.Key.Key_6)
    card = window.findChild(ForecastCard)
    while card and not card.forecast.complete:
        QTest.qWait(50)
    return picture(window)


def library(window: MainWindow) -> QImage:
    window.go("characters", samples.add_characters(window.desk)[0])
    return picture(window)


def wizard(window: MainWindow) -> QImage:
    window.go("wizard")
    next(
        each
        for each in window.findChildren(QAbstractButton)
        if each.accessibleName() == _(ARCHETYPES["knight"].name)
    ).click()
    press(window, Qt.Key.Key_Right, Qt.KeyboardModifier.AltModifier)
    return picture(window)


def rolemaster(window: MainWindow) -> QImage:
    window.go("fight", samples.add_fight(window.desk, SYSTEMS["rolemaster"]))
    QApplication.processEvents()
    for _step in range(4):
        press(window, Qt.Key.Key_Return)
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


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication([])
    take("fight", fight, "en", "dark")
    take("scontro", fight, "it", "light")
    take("rolemaster", rolemaster, "en", "dark")
    for scene in (library, wizard, sheet):
        take(scene.__name__, scene, "en", "light")


if __name__ == "__main__":
    main()
