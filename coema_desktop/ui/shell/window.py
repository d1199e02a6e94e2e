"""The main window: a rail, and one screen at a time."""

import importlib

from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from coema_desktop.play.desk import Desk
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.ui.host import Screen, reporting
from coema_desktop.ui.widgets import column, holder, panel, row

# Each is imported and built when it is first shown.
SCREENS = {
    "characters": "library.screen:CharactersScreen",
    "parties": "campaign.screen:PartiesScreen",
    "encounters": "preparation.encounters:EncountersScreen",
    "bestiary": "preparation.bestiary:BestiaryScreen",
    "rules": "reference.screen:ReferenceScreen",
    "wizard": "wizard.screen:WizardScreen",
    "fight": "encounter.screen:EncounterScreen",
}


class MainWindow(QMainWindow):
    def __init__(self, desk: Desk, dice: Dice | None = None) -> None:
        super().__init__()
        self.desk = desk
        self.dice = dice or RandomDice()
        self.current: Screen | None = None
        self._screens: dict[str, Screen] = {}
        self._stack = QStackedWidget()
        self._rail = panel(column(), "rail")
        self._rail.setFixedWidth(84)
        self.setCentralWidget(holder(row(self._rail, (self._stack, 1), spacing=0)))
        QShortcut(QKeySequence("Ctrl+Z"), self, self._undo)
        QShortcut(QKeySequence("Ctrl+Shift+Z"), self, self._redo)

    def go(self, screen: str, id: int | None = None) -> Screen:
        if screen not in self._screens:
            module, name = SCREENS[screen].split(":")
            self._screens[screen] = getattr(importlib.import_module(f"coema_desktop.ui.{module}"), name)(self)
            self._stack.addWidget(self._screens[screen])
        if self.current:
            self.current.leave()
        self.current = self._screens[screen]
        self.current.enter(id)
        self._rail.setVisible(not self.current.immersive)
        self._stack.setCurrentWidget(self.current)
        return self.current

    def open_palette(self) -> None:
        pass

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current:
            self.current.leave()

    def _undo(self) -> None:
        with reporting(self):
            if self.current:
                self.current.undo()

    def _redo(self) -> None:
        with reporting(self):
            if self.current:
                self.current.redo()
