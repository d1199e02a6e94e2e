"""The parties: their list, and the overview of the chosen one."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play import my_game, parties
from coema_desktop.play.desk import Notice
from coema_desktop.play.operation import CHARACTER, ENCOUNTER
from coema_desktop.ui.kit.host import Command, Host, perform, reporting
from coema_desktop.ui.kit.party import members_text
from coema_desktop.ui.kit.records.commands import DELETE_KEYS, delete_record, pop_menu_under
from coema_desktop.ui.kit.records.record_list import ListScreen, RecordList
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.parties.overview import Overview
from coema_desktop.ui.widgets import EmptyState, button, icon_button, row
from coema_desktop.words.common import system_name
from coema_desktop.words.naming import dotted


class PartiesScreen(ListScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.list = RecordList(
            host,
            parties.PARTY,
            _("Parties"),
            content=self._row_of,
            commands=self._party_commands,
            empty=_("Press + to create the first party."),
        )
        self._new = icon_button("plus", _("New party"), self._offer_new, "framed", token="text")
        self.list.header.addWidget(self._new)
        self._pages, self._overviews = QStackedWidget(), dict[str, Overview]()
        self.overview = self._overview_of(self._games()[0])
        self._everybody = button(_("Make a party of all the players"), self._add_everybody, "primary")
        self._empty = EmptyState(
            "party",
            _("No parties yet"),
            _("A party shows everybody on one screen, and rolls, rests and advances together."),
            self._everybody,
            button(_("Choose the members"), self._add_empty),
        )
        self._pages.addWidget(self._empty)
        self._pages.setCurrentWidget(self._empty)
        row(self.list, (self._pages, 1), spacing=0, on=self)
        self.list.selected.connect(self._show)
        QShortcut(QKeySequence("Ctrl+N"), self, self._offer_new)
        QShortcut(QKeySequence("Ctrl+P"), self, self._print)
        self._watcher = Watcher(self, host.desk, _matters, self._redraw)

    def leave(self) -> None:
        self.overview.commit()
        self.overview.secrets.setChecked(False)

    def undo(self) -> None:
        self.overview.commit()
        super().undo()

    def commands(self) -> list[Command]:
        own = self._party_commands(self.record) if self.record else []
        return [*own, *self._new_commands()]

    def _party_commands(self, id: int) -> list[Command]:
        self._watcher.catch_up()
        delete = partial(delete_record, self.host, self, id, self.list.select)
        command = partial(Command, group=self.overview.name.text())
        return [
            *self.overview.commands(),
            command(_("Rename"), self._rename, "edit"),
            command(_("Delete"), delete, "trash", DELETE_KEYS),
        ]

    def _row_of(self, id: int) -> RowContent:
        record = self.host.desk.record(id)
        members = parties.present(self.host.desk, parties.read(record), record.system)
        game = "" if record.system == DEFAULT_GAME else system_name(record.system)
        return RowContent(dotted(members_text(len(members)), game), picture="party")

    def _redraw(self) -> None:
        self.list.model.content.cache_clear()  # a member may have gone to the bin
        self.list.view.viewport().update()
        self.list.select()

    def _show(self, id: int | None) -> None:
        if id is None:
            self._everybody.setVisible(bool(self._players()))
        else:
            overview = self._overview_of(self.host.desk.record(id).system)
            if overview is not self.overview:
                self.leave()
                self.overview = overview
            overview.show_party(id)
        self._pages.setCurrentWidget(self._empty if id is None else self.overview)

    def _overview_of(self, game: str) -> Overview:
        if game not in self._overviews:
            self._overviews[game] = Overview(self.host, game, lambda: self._party_commands(self.overview.id))
            self._pages.addWidget(self._overviews[game])
        return self._overviews[game]

    def _games(self) -> list[str]:
        """Those that have characters, the user's own first."""
        desk = self.host.desk
        games, peopled = my_game.mine_first(desk), {each.system for each in desk.rows(CHARACTER)}
        return [game for game in games if game in peopled] or games[:1]

    def _new_commands(self) -> list[Command]:
        games = self._games()
        text, keys = (_("New party: {system}"), "") if len(games) > 1 else (_("New party"), "Ctrl+N")
        command = partial(Command, icon="plus", keys=keys, group=_("Parties"))
        return [command(text.format(system=system_name(id)), partial(self._add_in, id)) for id in games]

    def _offer_new(self) -> None:
        if len(commands := self._new_commands()) > 1:
            pop_menu_under(self._new, commands)
        else:
            self._add_empty()

    def _players(self) -> list[int]:
        return [each.id for each in parties.candidates(self.host.desk, self._games()[0]) if each.kind == "pc"]

    def _create(self, game: str, members: list[int]) -> None:
        my_game.remember(self.host.desk, game)
        self.list.select(parties.create(self.host.desk, members, system=game))
        self.list.view.setFocus()

    def _add_everybody(self) -> None:
        with reporting(self):
            self._create(self._games()[0], self._players())

    def _add_empty(self) -> None:
        self._add_in(self._games()[0])

    def _add_in(self, game: str) -> None:
        with reporting(self):
            self._create(game, [])
            self.overview.choose_members()

    def _rename(self) -> None:
        self.overview.name.setFocus()
        self.overview.name.selectAll()

    def _print(self) -> None:
        for command in self.commands():
            if command.keys == "Ctrl+P":
                perform(self, command)


def _matters(notice: Notice) -> bool:
    return any(map(notice.concerns, (parties.PARTY, CHARACTER, ENCOUNTER)))
