"""The characters: their list, and the live sheet of the chosen one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play import characters, my_game
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.dialogs.printing import print_sheets
from coema_desktop.ui.kit.facts import sheet_row
from coema_desktop.ui.kit.finishing import finish
from coema_desktop.ui.kit.game import GameUi, ui_of
from coema_desktop.ui.kit.game_choice import remembering
from coema_desktop.ui.kit.host import Command, Host, perform, reporting
from coema_desktop.ui.kit.records.commands import pop_menu_under, record_commands
from coema_desktop.ui.kit.records.record_list import ListScreen, RecordList
from coema_desktop.ui.kit.records.record_sheet import RecordSheet
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.characters.modes import MODE_KEY, Modes
from coema_desktop.ui.widgets import EmptyState, button, clear, holder, icon_button, row
from coema_desktop.words.common import system_name

_HEADER_BUTTONS = 2
_PRINT_KEYS = "Ctrl+P"


class CharactersScreen(ListScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.list = RecordList(
            host,
            CHARACTER,
            _("Characters"),
            content=lambda id: sheet_row(characters.load(host.desk, id)),
            groups={"pc": _("Players"), "npc": _("Non-players")},
            commands=self._record_commands,
            empty=_("Press + to create the first character."),
        )
        self._new = icon_button("plus", _("New character"), self._offer_new, "framed", token="text")
        self.list.header.addWidget(self._new)
        self.list.footer.addWidget(button(_("Import a character"), self.ask_import))

        self._shortcuts, self._offered = row(), [("", "")]
        self._more = icon_button("more", _("More"), self._offer_more, "quiet")
        editing = QWidget()
        self.modes = Modes(host, editing, self._play_commands)
        tools = row(
            self.modes.play_button,
            self._shortcuts,
            button(_("Print/PDF"), self._print, "primary", icon="print"),
            self._more,
        )
        empty = EmptyState(
            "person",
            _("No characters yet"),
            _("The wizard makes one in a minute. A file from another player can be imported."),
            button(_("Create a character"), self._create, "primary"),
            button(_("Import…"), self.ask_import),
        )
        self.sheet = RecordSheet(host, empty, holder(tools))
        row(self.list, (self.sheet, 1), spacing=0, on=editing)
        row(self.modes, on=self)
        QShortcut(QKeySequence(MODE_KEY), self, self.modes.switch)
        self.list.selected.connect(self._show)
        QShortcut(QKeySequence(_PRINT_KEYS), self, self._print)
        Watcher(self, host.desk, lambda notice: self.record in notice.records, self._show_shortcuts)

    @property
    def record(self) -> int | None:
        return self.sheet.id

    def leave(self) -> None:
        self.sheet.commit()

    def undo(self) -> None:
        self.sheet.commit()
        if page := self.modes.playing:
            page.undo()
        else:
            super().undo()

    def redo(self) -> None:
        if page := self.modes.playing:
            page.redo()
        else:
            super().redo()

    def undo_label(self) -> str:
        return page.session.undo_label if (page := self.modes.playing) else super().undo_label()

    def redo_label(self) -> str:
        return page.session.redo_label if (page := self.modes.playing) else super().redo_label()

    def commands(self) -> list[Command]:
        return [
            *self.modes.commands(),
            *(self._record_commands(self.record) if self.record else []),
            *self._new_commands()[1:],  # the first is the window’s own “New character”
            Command(_("Search by name"), self.list.start_search, "search", "Ctrl+F", group=_("Characters")),
        ]

    def _new_commands(self, *between: Command) -> list[Command]:
        """Those of the user's game come first, and those of the other games last."""
        mine, *others = my_game.mine_first(self.host.desk)
        usual = (replace(command, group=_("Characters")) for command in self._ways_in(mine))
        return [*usual, *between, *chain.from_iterable(map(self._other_ways_in, others))]

    def _ways_in(self, game: str) -> list[Command]:
        return remembering(self.host.desk, game, ui_of(game).new_commands(self.host, self.add))

    def _other_ways_in(self, game: str) -> Iterator[Command]:
        """Only the default game's commands do not name it."""
        for command in self._ways_in(game):
            text = f"{command.text}: {system_name(game)}" if game == DEFAULT_GAME else command.text
            yield replace(command, text=text, group=_("Other rule sets"))

    def _game_of(self, id: int) -> GameUi:
        return ui_of(self.host.desk.record(id).system)

    def _play_commands(self, id: int) -> list[Command]:
        return self._game_of(id).sheet_commands(self.host, self, id) if self.sheet.page else []

    def _record_commands(self, id: int) -> list[Command]:
        from coema_desktop.ui.kit.giving import give_command

        printing = Command(
            _("Print/PDF"), self._print, "print", _PRINT_KEYS, group=self.host.desk.record(id).name
        )
        commands = [
            *self._play_commands(id),
            *([give_command(self.host, self, id)] if self.sheet.page else []),
            printing,
            *record_commands(self.host, self, id, self.list.select),
        ]
        return [replace(command, run=partial(self._run, command)) for command in commands]

    def _run(self, command: Command) -> None:
        self.sheet.commit()
        perform(self, command)

    def _show(self, id: int | None) -> None:
        self.sheet.show_record(id)
        if self.modes.was_playing(id):
            self._show_mode()
        else:
            finish(self, self._show_mode)
        if self.sheet.page:
            self.sheet.page.roll_check = self._roll_check
        finish(self, self._show_shortcuts)

    def _show_mode(self) -> None:
        self.modes.show_record(self.record if self.sheet.page else None)

    def _show_shortcuts(self) -> None:
        commands = self._play_commands(self.record)[:_HEADER_BUTTONS] if self.record else []
        offered = [(command.text, command.refusal) for command in commands]
        if offered != self._offered:  # or the button that has the focus would lose it
            self._offered = offered
            clear(self._shortcuts)
            for place, command in enumerate(commands):
                made = button(
                    command.text, partial(self._run_shortcut, place), icon=command.icon, tip=command.refusal
                )
                made.setEnabled(not command.refusal)
                self._shortcuts.addWidget(made)
            if self.sheet.page:
                self.sheet.page.order_tabs()

    def _run_shortcut(self, place: int) -> None:
        if self.record:
            perform(self, self._record_commands(self.record)[place])

    def _roll_check(self, skill: str) -> None:
        if self.record:
            with reporting(self):
                self._game_of(self.record).roll_check(self.host, self, self.record, skill)

    def _offer_more(self) -> None:
        if self.record:
            commands = self._record_commands(self.record)[len(self._offered) :]
            pop_menu_under(self._more, [command for command in commands if command.keys != _PRINT_KEYS])

    def _offer_new(self) -> None:
        importing = Command(_("Import a character"), self.ask_import, "import", group=_("Characters"))
        pop_menu_under(self._new, self._new_commands(importing))

    def _create(self) -> None:
        ui_of(my_game.my_game(self.host.desk)).create_character(self.host)

    def add(self, sheet: Sheet) -> None:
        desk = self.host.desk
        name = characters.unused_name(_("Stranger"), {row.name for row in desk.rows(CHARACTER)})
        self.list.select(characters.create(desk, replace(sheet, name=name)))
        if self.sheet.page:
            self.sheet.page.rename()

    def _print(self) -> None:
        self.sheet.commit()
        if self.record:
            with reporting(self):
                print_sheets(self, self.host.desk, [self.record])
