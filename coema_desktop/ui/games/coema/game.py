"""What CoeMa gives to the window. Each part is imported when it is first shown."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import SUGGESTED_SPREAD
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.wounds import with_points
from coema_desktop.ui.games.coema.house.entry import CoemaHouseRules
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.games.coema.sheet.rows import character_facts, character_row
from coema_desktop.ui.kit.game import AddSheet, GameUi
from coema_desktop.ui.kit.host import Command, Host, Screen
from coema_desktop.ui.kit.house_rules import HouseRulesUi
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.silhouette import BodyView

if TYPE_CHECKING:
    from coema_desktop.ui.kit.party import PartyView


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
            command(_("Create a character"), partial(self.create_character, host), "person"),
            command(_("Type in an existing character"), partial(host.go, "typing"), "edit"),
            command(_("Blank non-player character"), lambda: add(self.blank_sheet()), "note"),
        ]

    def sheet_commands(self, host: Host, widget: QWidget, record_id: int) -> list[Command]:
        from coema_desktop.ui.games.coema.campaign import commands as campaign
        from coema_desktop.ui.games.coema.magic import commands as magic

        return [
            *campaign.sheet_commands(host, widget, record_id),
            *magic.sheet_commands(host, widget, record_id),
        ]

    def open_check(self, host: Host, widget: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
        from coema_desktop.ui.games.coema.campaign.commands import open_check

        open_check(host, widget, ids, request)

    def screens(self) -> Mapping[str, Callable[[Host], Screen]]:
        return {"wizard": _wizard, "typing": _typing}

    def create_character(self, host: Host) -> None:
        host.go("wizard")

    def house_rules(self) -> HouseRulesUi:
        return CoemaHouseRules()

    def party_view(self, host: Host, parent: QWidget) -> "PartyView":
        from coema_desktop.ui.games.coema.campaign.party import CoemaPartyView

        return CoemaPartyView(host, parent)

    def sample_bodies(self) -> tuple[list[BodyView], BodyView]:
        from coema_desktop.play.coema.samples import foes, heroes

        wounded = with_points(foes()["guard_1"], "left_arm", 1)
        return [body_view(Figure.of(hero)) for hero in heroes().values()], body_view(Figure.of(wounded))


def _wizard(host: Host) -> Screen:
    from coema_desktop.ui.games.coema.wizard.screen import WizardScreen

    return WizardScreen(host)


def _typing(host: Host) -> Screen:
    from coema_desktop.ui.games.coema.typing_in.screen import TypingScreen

    return TypingScreen(host)


GAME = CoemaUi()
