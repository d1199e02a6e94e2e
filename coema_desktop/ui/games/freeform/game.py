"""What the games with freeform sheets have in common in the window."""

from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.game import GameUi
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform import health, status_name
from coema_desktop.words.freeform.forms import form_of, new_sheet
from coema_desktop.words.naming import dotted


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
            picture=BodyView(),
            dimmed=sheet.dead,
        )

    def sheet_facts(self, sheet: FreeformSheet) -> RowContent:
        line = dotted(*(f"{name} {value}" for name, value in form_of(sheet).facts))
        return RowContent(line, health(sheet), BodyView())

    def blank_sheet(self) -> Sheet:
        return new_sheet(self.id, "")

    def create_character(self, host: Host) -> None:
        from coema_desktop.ui.screens.characters.screen import CharactersScreen

        if isinstance(screen := host.go("characters"), CharactersScreen):
            screen.add(self.blank_sheet())
