"""The side panel that lists one type of record."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from coema_desktop.i18n import _
from coema_desktop.play.desk import Row
from coema_desktop.ui.kit.host import Command, Host, Screen, perform
from coema_desktop.ui.kit.records import LIST_WIDTH
from coema_desktop.ui.kit.records.commands import DELETE_KEYS, pop_menu
from coema_desktop.ui.kit.records.model import Index, RecordModel
from coema_desktop.ui.kit.records.view import RecordView
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Panel, SearchField, column, label, row

_DELETING = (QKeySequence(DELETE_KEYS), QKeySequence("Del"))


class RecordList(Panel):
    """It follows the library by itself, and keeps one record chosen while there is any.

    `groups` gives the heading of each record kind, in order. `content` reads a record for its row, and
    `commands` fills the context menu; Delete runs the one with that key.
    `header` and `footer` take buttons.
    """

    selected = Signal(object)  # a record's id, or None when the last one has gone
    activated = Signal(int)  # by Enter or a double click

    def __init__(
        self,
        host: Host,
        type: str,
        title: str = "",
        *,
        content: Callable[[int], RowContent],
        groups: Mapping[str, str] | None = None,
        commands: Callable[[int], list[Command]] = lambda _id: [],
        empty: str = "",
    ) -> None:
        super().__init__("panel", "right")
        self._desk, self._type, self._groups = host.desk, type, groups or {}
        self._commands, self._empty = commands, empty
        self.current: int | None = None
        self._marking = False
        self.model = RecordModel(self, content)
        self.view = RecordView(title or _("Library"), self.model)
        self.search = SearchField(_("Search by name"), "Ctrl+F")
        self._nothing = label("", "muted", wrap=True, align="center")
        self._nothing.setMargin(16)
        self.header = row(label(title, "heading"), STRETCH, margins=(2, 0, 0, 0))
        self.footer = column(margins=(14, 0, 14, 14))
        top = column(self.header, self.search, spacing=12, margins=(14, 18, 14, 0))
        column(top, self._nothing, (self.view, 1), self.footer, spacing=6, on=self)
        self.setFixedWidth(px(LIST_WIDTH))

        self.search.textChanged.connect(self._searched)
        self.search.installEventFilter(self)
        self.view.installEventFilter(self)
        self.view.selectionModel().selectionChanged.connect(self._picked)
        self.view.doubleClicked.connect(self._activate)
        self.view.customContextMenuRequested.connect(self._menu)
        QShortcut(QKeySequence("Ctrl+F"), self, self.start_search)
        self._watcher = Watcher(self, host.desk, lambda notice: notice.concerns(type), self.refresh)
        self._fill()

    def rows(self) -> list[Row]:
        """Those that the search lets through, from the top."""
        self._watcher.catch_up()
        return [entry for entry in self.model.entries if isinstance(entry, Row)]

    def select(self, id: int | None = None) -> None:
        """Chooses that record; failing that the present one stays, or else the first. `selected` follows."""
        self._watcher.catch_up()
        if id is not None and id not in self.model.places:
            self.search.clear()
        if id not in self.model.places:
            id = self.current or next(iter(self.model.places), None)
        self._choose(id)
        self.view.scrollTo(self.view.currentIndex())

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def refresh(self) -> None:
        """Reads the list again. If the chosen record has gone, its neighbour takes its place."""
        before = self.model.places.get(self.current or 0, 0)
        self._fill()
        places = self.model.places
        if self.current in places or self._only_filtered_out():
            return
        below = (id for id, place in places.items() if place >= before)
        self._choose(next(below, next(reversed(places), None)))

    def _only_filtered_out(self) -> bool:
        return bool(self.search.text()) and any(r.id == self.current for r in self._desk.rows(self._type))

    def _searched(self) -> None:
        self._fill()
        self.view.scrollToTop()

    def _fill(self) -> None:
        search, scrolled = self.search.text(), self.view.verticalScrollBar().value()
        self.model.fill(self._desk.rows(self._type, search), self._groups)
        self.view.size_rows()
        self._mark()
        self.view.verticalScrollBar().setValue(scrolled)
        self._nothing.setText(_("Nothing matches. Try fewer letters.") if search else self._empty)
        self._nothing.setVisible(not self.model.entries)

    def _mark(self) -> None:
        self._marking = True
        if self.current in self.model.places:
            self.view.setCurrentIndex(self.model.index(self.model.places[self.current]))
        self._marking = False

    def _choose(self, id: int | None) -> None:
        self.current = id
        self._mark()
        self.selected.emit(id)

    def _picked(self) -> None:
        if self._marking:
            return
        id = next(map(self.model.id_at, self.view.selectedIndexes()), None)
        if id in (None, self.current):
            self._mark()
        else:
            self._choose(id)

    def _activate(self, index: Index) -> None:
        if id := self.model.id_at(index):
            self.activated.emit(id)

    def _menu(self, point: QPoint) -> None:
        if id := self.model.id_at(self.view.indexAt(point)) or self.current:
            self.select(id)
            pop_menu(self, self._commands(id), self.view.viewport().mapToGlobal(point))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if watched is self.search and (enter or event.key() == Qt.Key.Key_Down) and self.model.places:
            self.select(next(iter(self.model.places)))
            self.view.setFocus()
        elif watched is self.view and enter:
            self._activate(self.view.currentIndex())
        elif (
            watched is self.view
            and QKeySequence(event.key()) in _DELETING
            and self.current in self.model.places
        ):
            for command in self._commands(self.current):
                if command.keys == DELETE_KEYS:
                    perform(self, command)
        else:
            return False
        return True


class ListScreen(Screen):
    """A list of records beside the chosen one."""

    list: RecordList

    @property
    def record(self) -> int | None:
        return self.list.current

    def enter(self, id: int | None) -> None:
        self.list.select(id)
        self.list.view.setFocus()

    def ask_import(self) -> None:
        self.host.ask_import()
