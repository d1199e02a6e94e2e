"""What the games with freeform sheets have in common in the window."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from coema_desktop.play.check_request import CheckRequest
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.dialogs.history_command import history_command
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.game import GameUi
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.party import PartyView
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform import health, status_name
from coema_desktop.words.freeform.forms import form_of, new_sheet
from coema_desktop.words.naming import dotted

if TYPE_CHECKING:
    from coema_desktop.play.freeform.checks import Checks


class FreeformUi(GameUi):
    def sheet_editor(self, host: Host, edit: Edit) -> SheetPage:
        from coema_desktop.ui.games.freeform.sheet.editor import FreeformEditor

        return FreeformEditor(host, edit)

    def sheet_row(self, sheet: FreeformSheet) -> RowContent:
        status = "" if sheet.status == "able" else status_name(sheet.status)
        return RowContent(
            detail=dotted(status, system_name(self.id)),
            aside=f"{sheet.left}/{sheet.hp}",
            tone="hurt" if sheet.is_hurt else "muted",
            picture=BodyView(sheet.outline),
            dimmed=sheet.dead,
        )

    def sheet_facts(self, sheet: FreeformSheet) -> RowContent:
        line = dotted(*(f"{name} {value}" for name, value in form_of(sheet).facts))
        return RowContent(line, health(sheet), BodyView(sheet.outline))

    def blank_sheet(self) -> Sheet:
        return new_sheet(self.id, "")

    def create_character(self, host: Host) -> None:
        from coema_desktop.ui.screens.characters.screen import CharactersScreen

        if isinstance(screen := host.go("characters"), CharactersScreen):
            screen.add(self.blank_sheet())

    def checks(self) -> "Checks":
        raise NotImplementedError

    def open_check(self, host: Host, widget: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
        from coema_desktop.ui.games.freeform.campaign.checks import CheckDialog

        show(widget, partial(CheckDialog, host, widget, self.checks(), ids, request))

    def party_view(self, host: Host, parent: QWidget) -> PartyView:
        from coema_desktop.ui.games.freeform.campaign.party import FreeformPartyView

        return FreeformPartyView(host, parent, self)

    def sheet_commands(self, host: Host, widget: QWidget, record_id: int) -> list[Command]:
        return [
            *self.party_view(host, widget).commands([record_id], None),
            history_command(host, widget, record_id),
        ]
