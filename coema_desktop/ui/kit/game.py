"""What a game gives to the window. Its `ui/games/<id>/game.py` has a `GAME` of this kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from PySide6.QtWidgets import QWidget

from coema_desktop.games import load
from coema_desktop.i18n import _
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.host import Command, Host, Screen
from coema_desktop.ui.kit.house_rules import HouseRulesUi
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.words.bestiary import family_name
from coema_desktop.words.common import system_name

if TYPE_CHECKING:
    from coema_desktop.ui.kit.party import PartyView

# Stores a new sheet under a free name, and shows it.
AddSheet = Callable[[Sheet], None]


class GameUi(ABC):
    """Screens and the fight reach a game only through this. What is not abstract is optional."""

    id: ClassVar[str]

    @abstractmethod
    def fight_adapter(self, controller: Any) -> Any:
        """A `GameAdapter` for a `FightController`. Both are of the fight's floor, above this one."""

    def sheet_editor(self, host: Host, edit: Edit) -> SheetPage:
        """The page that shows and edits its sheets. The default has the name and the notes."""
        return SheetPage(host, edit)

    def sheet_row(self, sheet: Any) -> RowContent:
        """What the list of characters says of a sheet."""
        return RowContent(system_name(self.id), picture=BodyView())

    def sheet_facts(self, sheet: Any) -> RowContent:
        """What the bestiary and the lists of fighters say of a sheet."""
        return self.sheet_row(sheet)

    def blank_sheet(self) -> Sheet | None:
        """What a new character starts from. Without one, its characters can only be imported."""
        return None

    def new_commands(self, host: Host, add: AddSheet) -> list[Command]:
        """The ways to make a character, the usual one first."""
        blank = self.blank_sheet()
        if blank is None:
            return []
        text = _("New sheet: {system}").format(system=system_name(self.id))
        return [Command(text, lambda: add(blank), "note", group=_("Other rule sets"))]

    def sheet_commands(self, host: Host, widget: QWidget, record_id: int) -> list[Command]:
        """What a stored character can do between fights. The first two become buttons on its sheet."""
        return []

    def roll_check(self, host: Host, widget: QWidget, record_id: int, skill: str) -> None:
        """Rolls a check that the sheet's editor asked for."""
        self.open_check(host, widget, [record_id], CheckRequest(skill))

    def open_check(self, host: Host, widget: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
        """Offers a check to these characters of the library. The default opens the dice roller."""
        host.open_roller()

    def screens(self) -> Mapping[str, Callable[[Host], Screen]]:
        """What builds each of its own screens, by the name for `Host.go`. They count as Characters."""
        return {}

    def create_character(self, host: Host) -> None:
        """What “New character” does. The default shows the list, which offers `new_commands`."""
        host.go("characters")

    def house_rules(self) -> HouseRulesUi | None:
        return None

    def import_files(self, host: Host, parent: QWidget, paths: list[Path]) -> None:
        """Takes files that were dropped on the window or named at start-up, which its `takes_file` claims."""
        raise NotImplementedError

    def party_view(self, host: Host, parent: QWidget) -> "PartyView":
        from coema_desktop.ui.kit.party import PlainPartyView

        return PlainPartyView(host, parent, self.sheet_facts)

    def creature_family(self, family: str) -> str:
        """The heading of one group of its bestiary."""
        return family_name(family) if family in family_name else system_name(self.id)

    def sample_bodies(self) -> tuple[list[BodyView], BodyView]:
        """For the welcome screen's pictures: the sample heroes, and a foe."""
        return [BodyView()], BodyView()


def ui_of(game: str) -> GameUi:
    found: GameUi = load(game, "ui")
    return found
