"""A master's hands on the fight screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from coema_desktop.play import characters, encounters, samples
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.registry import SYSTEMS, system_of
from coema_desktop.ui.fight.log import LogList
from coema_desktop.ui.fight.roster import Roster
from tests.ui.driving import click_row, fill, press, settle, visible


class Master:
    def __init__(self, window):
        self.window = window

    @classmethod
    def opening(cls, window, party, foes):
        """A prepared encounter, whose party are library characters."""
        desk = window.desk
        encounter = Encounter(desk, encounters.create(desk, system=system_of([*party, *foes][0])))
        ids = [characters.create(desk, sheet) for sheet in party]
        arrivals = [Arrival(characters.load(desk, id), "party", character=id) for id in ids]
        action, links = encounter.joining(arrivals + [Arrival(sheet, "foes") for sheet in foes])
        encounter.perform(action, links=links)
        encounter.close()
        window.go("fight", encounter.id)
        settle()
        return cls(window)

    @classmethod
    def sample(cls, window, system):
        window.go("fight", samples.add_fight(window.desk, SYSTEMS[system]))
        settle()
        return cls(window)

    @property
    def controller(self):
        return self.window.current.board.controller

    @property
    def fight(self):
        return self.controller.fight

    @property
    def roster(self):
        (roster,) = visible(self.window, Roster)
        return roster

    def __getitem__(self, name):
        (found,) = (c for c in self.fight.combatants.values() if c.name == name)
        return found

    def pair(self):
        return self.controller.actor.name, self.controller.target.name

    def log(self):
        (log,) = visible(self.window, LogList)
        return [row.text() for row in log.rows]

    def row(self, name):
        return next(text for row in self.roster.rows if (text := row.text()).startswith(name))

    def keys(self, *keys):
        self.come_back()
        for each in keys:
            press(self.window, each)

    def enter(self, *faces):
        """The main action, with these faces on the application's dice."""
        self.window.dice.load(*faces)
        self.keys("Return")
        assert not self.window.dice.faces, "not every die was rolled"

    def add(self, wishes, *faces):
        """Such as "diper, 4 guard". Late arrivals roll `faces` for initiative."""
        self.keys("I")
        self.window.dice.load(*faces)
        fill(self.dialog(), "Number and name, such as 4 guards", f"{wishes}\n", leave=False)
        self.come_back()

    def aim_at(self, name):
        click_row(self.roster, name)

    def give_floor(self, name):
        viewport = self.roster.viewport()
        point = viewport.mapFromGlobal(self.roster.point_of(self[name].id))
        QTest.mouseDClick(viewport, Qt.LeftButton, pos=point)
        settle()

    def menu(self, name, *path):
        """Picks an entry of a combatant's menu."""
        acting = self.controller.actor is self[name]
        if not acting:
            self.aim_at(name)
        self.keys("M" if acting else "Shift+M")
        self.pick(*path)

    def pick(self, *path):
        """Walks the open menu with the arrows."""
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu), "no menu is open"
        for text in path:
            entries = {action.text().split("\t")[0]: action for action in menu.actions()}
            assert text in entries, f"{text!r} is not among {list(entries)}"
            assert entries[text].isEnabled(), f"{text!r} is disabled"
            while menu.activeAction() is not entries[text]:
                QTest.keyClick(menu, Qt.Key_Down)
            below = entries[text].menu()
            QTest.keyClick(menu, Qt.Key_Return)
            menu = below
        settle()

    def dialog(self):
        settle()
        dialog = QApplication.activeModalWidget()
        assert dialog, "no dialog is open"
        dialog.activateWindow()
        assert QTest.qWaitForWindowActive(dialog)
        return dialog

    def come_back(self):
        """With no window manager, nothing gives the focus back after a dialog."""
        settle()
        if not self.window.isActiveWindow() or QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)
            settle()
