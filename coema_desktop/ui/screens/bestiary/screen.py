"""The bestiary: our creatures and the master's, each on a live sheet."""

import textwrap
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import bestiary
from coema_desktop.play.adventures.naming import name_creature
from coema_desktop.play.bestiary import CREATURE, Key
from coema_desktop.play.desk import Notice
from coema_desktop.play.my_game import my_game
from coema_desktop.rules.registry import system_of
from coema_desktop.ui.dialogs.printing import print_creatures
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.game_choice import GameChoice
from coema_desktop.ui.kit.host import Command, Host, Screen, reporting
from coema_desktop.ui.kit.house_rules import HouseRulesUi
from coema_desktop.ui.kit.naming import naming_command
from coema_desktop.ui.kit.records.commands import DELETE_KEYS, delete_record, pop_menu, pop_menu_under
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.sheet_page import Change, SheetPage
from coema_desktop.ui.kit.shelf import Item, Shelf
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    EmptyState,
    Option,
    SearchField,
    button,
    column,
    icon_button,
    label,
    panel,
    row,
)


class BestiaryScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._key: Key | None = None
        self._game = my_game(host.desk)  # whose creatures are listed
        self._games = GameChoice(host.desk, _("Rule set"))
        self._games.chosen.connect(self._choose_game)
        new = icon_button("plus", _("New creature"), self._create, "framed", token="text")
        self.search = SearchField(_("Search by name"), "Ctrl+F")
        self.shelf = Shelf(_("Creatures"))
        self.shelf.steer_from(self.search)
        self.shelf.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._nothing = label(_("Nothing matches. Try fewer letters."), "muted", wrap=True, align="center")
        heading = row(2, label(_("Bestiary"), "heading"), STRETCH, new, spacing=0)
        top = column(heading, self._games, self.search, self._nothing, spacing=12, margins=(14, 18, 14, 0))
        self._rules = button("", self._open_house_rules, icon="book")
        rules = column(self._rules, margins=(14, 0, 14, 14))
        side = panel(column(top, (row(self.shelf, margins=(8, 0, 4, 0)), 1), rules, spacing=6), edge="right")
        side.setFixedWidth(px(236))

        self._pages, self._about = QStackedWidget(), Banner()
        self._editors: dict[str, SheetPage] = {}
        self._use_editor(self._game)
        self._damaged = EmptyState(
            "warning", _("This sheet is damaged"), "", button(_("Delete"), self._delete)
        )
        self._pages.addWidget(self._damaged)
        row(side, (self._pages, 1), spacing=0, on=self)
        self._turn_to(self._game)

        self.search.textChanged.connect(self._redraw)
        self.search.returnPressed.connect(self.shelf.setFocus)
        self.shelf.moved.connect(lambda: self._show(self.shelf.key))
        self.shelf.customContextMenuRequested.connect(self._menu)
        for keys, action in (
            ("Ctrl+N", self._create),
            ("Ctrl+F", self._start_search),
            ("Ctrl+P", self._print),
        ):
            QShortcut(QKeySequence(keys), self, action)
        deleting = QShortcut(QKeySequence(DELETE_KEYS), self.shelf, self._delete)
        deleting.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._watcher = Watcher(self, host.desk, self._matters, self._redraw)

    @property
    def record(self) -> int | None:
        return self._key if isinstance(self._key, int) else None

    def enter(self, id: int | None) -> None:
        self._turn_to(bestiary.game_of(self.host.desk, id) if id else my_game(self.host.desk))
        self._select(id or self._key)
        self.shelf.setFocus()

    def reveal(self, key: str) -> None:
        self._turn_to(bestiary.game_of(self.host.desk, key))
        self._select(key)

    def leave(self) -> None:
        self.editor.commit()

    def undo(self) -> None:
        self.editor.commit()
        super().undo()

    def commands(self) -> list[Command]:
        new = Command(_("New creature"), self._create, "plus", "Ctrl+N", group=_("Bestiary"))
        return [*self._creature_commands(), new]

    def _creature_commands(self) -> list[Command]:
        name = self.editor.name.text()
        one, every = partial(Command, group=name), partial(Command, group=_("Bestiary"))
        own = self.record is not None
        removal = _("Back to the original") if own and bestiary.original_of(name, self._game) else _("Delete")
        sharing = self._house.file_commands(self.host, self) if self._house else []
        return [
            replace(self._naming(name), group=name),
            one(_("Duplicate"), self._duplicate, "copy"),
            one(_("Print cards"), self._print, "print", "Ctrl+P"),
            one(
                removal, self._delete, "trash", DELETE_KEYS, "" if own else _("Only your own can be deleted")
            ),
            every(_("Print the cards of all those listed"), partial(self._print, True), "print"),
            *(replace(command, group=_("Bestiary")) for command in sharing),
        ]

    def _commands_without_a_button(self) -> list[Command]:
        return [each for each in self._creature_commands() if each.run not in (self._duplicate, self._print)]

    @property
    def _house(self) -> HouseRulesUi | None:
        return ui_of(self._game).house_rules()

    def _open_house_rules(self) -> None:
        if self._house:
            self._house.open(self.host, self)

    def _turn_to(self, game: str) -> None:
        if game != self._game:
            self.editor.commit()
            self._game, self._key = game, None
            self._use_editor(game)
        self._games.setVisible(self._games.show_game(game))
        self._rules.setVisible(bool(self._house))
        self._rules.set_text(self._house.title() if self._house else "")

    def _choose_game(self, game: str) -> None:
        self._games.remember()
        self._turn_to(game)
        self._select(self._key)

    def _naming(self, name: str) -> Command:
        def make(key: Key, called: str) -> int:
            self.editor.commit()
            return name_creature(self.host.desk, bestiary.load(self.host.desk, key), called)

        command = naming_command(self.host, self, [Option(self._key, name)], make)
        return replace(command, refusal=_("Choose a creature") if self._key is None else "")

    def _matters(self, notice: Notice) -> bool:
        return notice.concerns(CREATURE) or bool(self._house and self._house.changed_in(notice))

    def _use_editor(self, game: str) -> None:
        if game not in self._editors:
            self._editors[game] = self._new_editor(game)
            self._pages.addWidget(self._editors[game])
        self.editor = self._editors[game]
        if self.editor.banners.indexOf(self._about) < 0:
            self.editor.banners.insertWidget(0, self._about)

    def _new_editor(self, game: str) -> SheetPage:
        editor = ui_of(game).sheet_editor(self.host, self._edit)
        more = icon_button("more", _("More"), lambda: pop_menu_under(more, self._commands_without_a_button()))
        editor.tools.addWidget(button(_("Duplicate"), self._duplicate, icon="copy"))
        editor.tools.addWidget(button(_("Print cards"), self._print, "primary", icon="print"))
        editor.tools.addWidget(more)
        editor.order_tabs()
        return editor

    def _menu(self, point: QPoint) -> None:
        pop_menu(self, self._creature_commands(), self.shelf.viewport().mapToGlobal(point))

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _select(self, key: Key | None) -> None:
        self.editor.commit()
        self._key = key
        self.search.clear()
        self._redraw()

    def _redraw(self) -> None:
        listed = bestiary.listing(self.host.desk, self.search.text(), self._game)
        heading = ui_of(self._game).creature_family
        items = [
            Item(each.key, each.name, heading(each.family), partial(self._facts, each.key)) for each in listed
        ]
        # Ours and the master's version of it take each other's place.
        namesakes = [each.key for each in listed if each.name == self.editor.name.text()]
        gone = self._key not in [each.key for each in listed]
        self.shelf.show_items(items, namesakes[0] if gone and namesakes else self._key)
        self._nothing.setVisible(not items)
        self._show(self.shelf.key)

    def _facts(self, key: Key) -> RowContent:
        return sheet_facts(bestiary.load(self.host.desk, key))

    def _show(self, key: Key | None) -> None:
        if key is not None and key != self._key:
            self.editor.commit()
            self.editor.forget()
            self._key = key
        if self._key is None:
            return
        try:
            sheet = bestiary.load(self.host.desk, self._key)
        except UserError as error:
            self._damaged.text.setText(str(error))
            self._pages.setCurrentWidget(self._damaged)
            return
        self._use_editor(system_of(sheet).id)
        # No uid, or the editor would take our creature and the master's version of it for two.
        self.editor.show_sheet(replace(sheet, uid=""))
        self._pages.setCurrentWidget(self.editor)
        # The banner stays when one of ours becomes the master's, or the sheet would jump under the pointer.
        if self.record is None:
            whose = _("It comes with the application. Change anything, and it becomes one of yours.")
        elif bestiary.original_of(sheet.name, self._game):
            whose = _("Your version. The original comes back if you delete or rename it.")
        else:
            self._about.hide()
            return
        self._about.say(textwrap.shorten(sheet.notes, 140, placeholder="…"), whose, "muted")

    def _edit(self, change: Change, merge: object = None) -> None:
        if self._key is not None:
            self._key = bestiary.edit(self.host.desk, self._key, change, merge)
            self._show(self._key)

    def _create(self) -> None:
        self.editor.commit()
        with reporting(self):
            self._select(bestiary.create(self.host.desk, self._game))
            self._games.remember()
            self.editor.rename()

    def _duplicate(self) -> None:
        self.editor.commit()
        if self._key is not None:
            with reporting(self):
                self._select(bestiary.duplicate(self.host.desk, self._key))
                self.editor.rename()

    def _delete(self) -> None:
        self.editor.commit()
        with reporting(self):
            if self.record is None:
                raise UserError(_("Only your own can be deleted"))
            delete_record(self.host, self, self.record, self._select)

    def _print(self, every: bool = False) -> None:
        self.editor.commit()
        keys = self.shelf.offered() if every else [self._key]
        with reporting(self):
            sheets = [bestiary.load(self.host.desk, key) for key in keys if key is not None]
            print_creatures(self, self.host.desk, sheets)
