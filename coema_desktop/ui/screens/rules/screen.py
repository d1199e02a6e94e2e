"""The contents beside the page."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Command, Host, Screen
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.screens.rules.index import Index
from coema_desktop.ui.screens.rules.page import Page
from coema_desktop.ui.theme import font, px
from coema_desktop.ui.widgets import EmptyState, SearchField, button, column, label, panel, row
from coema_desktop.words.reference.topics import Topic

FIND = "Ctrl+F"
_TOPIC = Qt.ItemDataRole.UserRole


class ReferenceScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._index, self._game = Index(), ""
        self._search = SearchField(_("Search the rules"), written(FIND))
        self._contents = QListWidget()
        self._contents.setAccessibleName(_("Topics"))
        self._contents.setProperty("flat", True)
        self._contents.setObjectName("contents")
        self._contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents.setWordWrap(True)
        self.page = Page()
        self._nothing = EmptyState(
            "search",
            _("No rule has those words"),
            _("Try fewer words, or only the start of one."),
            button(_("Show every rule"), self._search.clear),
        )
        top = column(label(_("Rules"), "heading"), self._search, spacing=12, margins=(6, 0))
        side = panel(column(top, self._contents, margins=(8, 20, 8, 8)), "panel", "right")
        side.setFixedWidth(px(236))
        row(side, (self.page, 1), (self._nothing, 1), spacing=0, on=self)
        self._search.textChanged.connect(self._list)
        self._search.returnPressed.connect(self.page.setFocus)
        self._search.installEventFilter(self)
        self._contents.currentItemChanged.connect(self._turn)
        self.page.followed.connect(self.show_topic)
        QShortcut(QKeySequence(FIND), self, self._start_search)
        self.setFocusProxy(self._search)
        self._list()

    def commands(self) -> list[Command]:
        return [Command(_("Search the rules"), self._start_search, "search", FIND)]

    def enter(self, id: int | None) -> None:
        if self._game != self.host.game_in_use():
            self._list()
        self._start_search()

    def show_topic(self, id: str) -> None:
        self._search.clear()
        self._select(id)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows move through what was found, without leaving the search."""
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return event.type() == QEvent.Type.KeyPress and QApplication.sendEvent(self._contents, event)
        return False

    def _start_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _list(self) -> None:
        text, game = self._search.text().strip(), self.host.game_in_use()
        reading = self.page.topic if game == self._game else None
        self._game = game
        self._contents.clear()
        if text:
            ours, others = self._index.search_in(self._game, text)
            self._add("", ours)
            self._add(_("Other rule sets"), others)
        else:
            own, *other_books = self._index.books_for(game)
            for chapter in own.chapters:
                self._add(chapter.title, chapter.topics)
            for book in other_books:
                self._add(book.title, book.topics)
        self.page.setVisible(bool(self._contents.count()))
        self._nothing.setVisible(not self._contents.count())
        self._select(reading.id if reading and not text else None)

    def _add(self, heading: str, topics: Sequence[Topic]) -> None:
        if heading and topics:
            item = QListWidgetItem(heading, self._contents)
            item.setFlags(Qt.ItemFlag.NoItemFlags)
            item.setFont(font("caption"))
        for topic in topics:
            QListWidgetItem(topic.title, self._contents).setData(_TOPIC, topic.id)

    def _select(self, id: str | None) -> None:
        """With no id, the first topic."""
        for item in map(self._contents.item, range(self._contents.count())):
            if item.data(_TOPIC) and id in (None, item.data(_TOPIC)):
                self._contents.setCurrentItem(item)
                return

    def _turn(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_TOPIC):
            self.page.show_topic(self._index.topics[item.data(_TOPIC)], self._search.text())
