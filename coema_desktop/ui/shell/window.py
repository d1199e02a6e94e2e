"""The main window: a rail, and one screen at a time."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.dice import Dice, RandomDice
from coema_desktop.ui.kit.host import Screen, reporting
from coema_desktop.ui.kit.records import LIST_WIDTH
from coema_desktop.ui.shell.menus import Menus
from coema_desktop.ui.shell.places import SECTIONS, build_screen, section_of
from coema_desktop.ui.shell.rail import Rail
from coema_desktop.ui.shell.undoing import UndoKeys
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, column, holder, label, panel, row, scrolling
from coema_desktop.ui.widgets.messages import Toast

if TYPE_CHECKING:
    from coema_desktop.play.desk import Desk
    from coema_desktop.ui.fight.players_screen.window import PlayersWindow
    from coema_desktop.ui.kit.tv import Tv
    from coema_desktop.ui.shell.roller import Roller

TITLE = "CoeMa Desktop"


class _Stack(QStackedWidget):
    """It asks room for the screen in view alone, and is scrolled so that no window outgrows its display."""

    def minimumSizeHint(self) -> QSize:
        return shown.minimumSizeHint() if (shown := self.currentWidget()) else QSize()


class MainWindow(QMainWindow):
    navigated = Signal()
    closing = Signal()

    desk: "Desk"

    def __init__(self, desk: "Desk | None" = None, dice: Dice | None = None) -> None:
        """With no desk it can be shown at once, and waits for `attach`."""
        super().__init__()
        self.dice = dice or RandomDice()
        self.current: Screen | None = None
        self.place = ""
        self._last_record: int | None = None
        self.stack = _Stack()
        self.rail = Rail(self)
        self._screens: dict[str, Screen] = {}
        self._roller: Roller | None = None
        self._row = row(self.rail, (scrolling(self.stack), 1), spacing=0)
        self.setCentralWidget(holder(self._row))
        self.setWindowTitle(TITLE)
        self.setMinimumSize(640, 400)
        self.stack.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.stack.setFocus()
        if desk:
            self.attach(desk)

    def show_opening(self, section: str) -> None:
        """Stands in for the first screen while the library loads."""
        title, words = label(_(SECTIONS[section].name), "heading"), label(_("Opening the library…"), "muted")
        side = panel(column(title, words, STRETCH, margins=(14, 20)), "panel", "right")
        side.setFixedWidth(px(LIST_WIDTH))
        self.stack.addWidget(holder(row(side, STRETCH)))
        self.rail.mark(section)

    def attach(self, desk: "Desk") -> None:
        self.desk = desk
        self.menus = Menus(self)
        UndoKeys(self)
        self.setAcceptDrops(True)

    @cached_property
    def tv(self) -> "Tv":
        from coema_desktop.ui.kit.tv import Tv

        tv = Tv(self.desk, self)
        tv.changed.connect(self._show_players)
        return tv

    @cached_property
    def players(self) -> "PlayersWindow":
        from coema_desktop.ui.fight.players_screen.window import PlayersWindow

        return PlayersWindow(self.tv, self)

    def _show_players(self) -> None:
        self.players.obey()

    def go(self, screen: str, id: int | None = None) -> Screen:
        wanted = self._screen(screen)
        before = self.place, self.current
        if self.current:
            self._last_record = self.current.record or self._last_record
            self.current.leave()
        self.place, self.current = screen, wanted
        try:
            wanted.enter(id)
        except UserError:
            self.place, self.current = before
            if self.current:
                self.current.enter(self.current.record)
            raise
        self.rail.mark(section_of(self.place))
        self.rail.setVisible(not self.current.immersive)
        self.stack.setCurrentWidget(self.current)
        self.stack.updateGeometry()
        self.navigated.emit()
        return self.current

    def game_in_use(self) -> str:
        from coema_desktop.play.my_game import my_game

        record = (self.current.record if self.current else None) or self._last_record
        with suppress(UserError):  # it may have been deleted since
            if record and (system := self.desk.record(record).system):
                return system
        return my_game(self.desk)

    def visit(self, screen: str, id: int | None = None) -> None:
        """Goes there for the user, who is told if it cannot be opened."""
        self.rail.mark(section_of(self.place))
        with reporting(self):
            self.go(screen, id)

    def rebuild(self) -> None:
        """Makes everything anew and in the same place, after a change of language or text size."""
        record = self.current.record if self.current else None
        if self.current:
            self.current.leave()
        for old in (self.rail, self._roller, *self._screens.values(), *self.findChildren(Toast)):
            if old:
                old.hide()
                old.deleteLater()
        for screen in self._screens.values():
            self.stack.removeWidget(screen)
        self._screens, self.current, self._roller = {}, None, None
        self.rail = Rail(self)
        self._row.insertWidget(0, self.rail)
        self.menus.rebuild()
        if self.place:
            self.visit(self.place, record)

    def open_menu(self) -> None:
        corner = QPoint(self.rail.width() - 4, 8) if self.rail.isVisible() else QPoint(8, 8)
        self.menus.popup(self.mapToGlobal(corner))

    def open_palette(self) -> None:
        from coema_desktop.ui.shell.palette import Palette

        Palette(self).open()

    def open_roller(self, expression: str = "") -> None:
        from coema_desktop.ui.shell.roller import Roller

        self._roller = self._roller or Roller(self, self.dice)
        self._roller.open()
        if expression:
            self._roller.roll(expression)

    def open_options(self) -> None:
        from coema_desktop.ui.shell.options import OptionsDialog

        OptionsDialog(self).open()

    def ask_import(self) -> None:
        from coema_desktop.ui.dialogs.exchange.importing import ask_and_import

        ask_and_import(self, self)

    def export_record(self, id: int, for_player: bool = False) -> None:
        from coema_desktop.ui.dialogs.exchange.exporting import export_record

        export_record(self, self, id, for_player)

    def offer_repair(self, id: int) -> None:
        from coema_desktop.ui.dialogs.library.monitor import offer_repair

        offer_repair(self.desk, self, id, self.desk.record(id).name)

    def import_paths(self, paths: list[Path]) -> None:
        from coema_desktop.ui.dialogs.exchange.importing import import_paths

        import_paths(self, self, paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        # A file manager would delete a file that it believed moved.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.import_paths(_files(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current:
            self.current.leave()
        self.closing.emit()

    def _screen(self, screen: str) -> Screen:
        if screen not in self._screens:
            self._screens[screen] = build_screen(screen, self)
            self.stack.addWidget(self._screens[screen])
        return self._screens[screen]


def _files(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
