"""What CoeMa gives to the window. Each part is imported when it is first shown."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import SUGGESTED_SPREAD
from coema_desktop.ui.games.coema.sheet.rows import character_facts, character_row
from coema_desktop.ui.kit.game import AddSheet, GameUi
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.rows import RowContent


class CoemaUi(GameUi):
    id = "coema"

    def fight_adapter(self, controller: Any) -> Any:
        from coema_desktop.ui.games.coema.fight.adapter import CoemaAdapter

        return CoemaAdapter(controller)

    def sheet_editor(self, host: Host, edit: Edit) -> SheetPage:
        from coema_desktop.ui.games.coema.sheet.editor import SheetEditor

        return SheetEditor(host, edit)

    def sheet_row(self, sheet: Character) -> RowContent:
        return character_row(sheet)

    def sheet_facts(self, sheet: Character) -> RowContent:
        return character_facts(sheet)

    def blank_sheet(self) -> Character:
        scores = dict.fromkeys(CHARACTERISTICS, min(SUGGESTED_SPREAD))
        return Character(name="", kind="npc", characteristics=scores)

    def new_commands(self, host: Host, add: AddSheet) -> list[Command]:
        command = partial(Command, group=_("Characters"))
        return [
            command(_("Create a character"), partial(host.go, "wizard"), "person"),
            command(_("Blank non-player character"), lambda: add(self.blank_sheet()), "note"),
        ]

    def sheet_commands(self, host: Host, widget: QWidget, record_id: int) -> list[Command]:
        from coema_desktop.ui.games.coema.campaign import commands as campaign
        from coema_desktop.ui.games.coema.magic import commands as magic

        return [
            *campaign.sheet_commands(host, widget, record_id),
            *magic.sheet_commands(host, widget, record_id),
        ]

    def roll_check(self, host: Host, widget: QWidget, record_id: int, skill: str) -> None:
        from coema_desktop.ui.games.coema.campaign.commands import open_check

        open_check(host, widget, record_id, skill)


GAME = CoemaUi()
