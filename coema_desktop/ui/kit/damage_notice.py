"""The banner on a sheet of any game, shown while something is broken or worn."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Banner, button
from coema_desktop.words.breakage.marks import damage_lines

if TYPE_CHECKING:
    from coema_desktop.ui.kit.belongings import BelongingsDialog


class DamageNotice(Banner):
    def __init__(self, host: Host, edit: Callable[[Callable[[Any], Any]], object]) -> None:
        super().__init__()
        self._host, self._edit = host, edit
        self._sheet: Sheet | None = None
        self._dialog: BelongingsDialog | None = None
        self.add_action(button(_("Repair or throw away…"), self._open, "link"))

    def show_sheet(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.say(
            "", "\n".join(f"{title}: {things}" for title, things in damage_lines(sheet)), "hurt", "warning"
        )
        if self._dialog:
            self._dialog.show_sheet(sheet)

    def _open(self) -> None:
        from coema_desktop.play.breakage.usual import usual_tables
        from coema_desktop.ui.kit.belongings import BelongingsDialog

        if self._sheet:
            self._dialog = BelongingsDialog(
                self.window(), self._sheet, usual_tables(self._host.desk), self._edit
            )
            self._dialog.finished.connect(self._closed)
            self._dialog.open()

    def _closed(self) -> None:
        self._dialog = None
