"""One stored sheet, in the editor of its rule set, with its buttons."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.desk import Notice
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.rules.registry import system_of
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.records.commands import delete_record
from coema_desktop.ui.kit.sheet_page import SheetPage
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.widgets import Banner, EmptyState, button


class RecordSheet(QStackedWidget):
    """It saves each edit and follows the library. `empty` shows while there is no record.

    `tools` is put in the header of whichever editor is in view.
    """

    def __init__(self, host: Host, empty: QWidget, tools: QWidget | None = None) -> None:
        super().__init__()
        self._host, self._empty, self._tools = host, empty, tools
        self.id: int | None = None
        self.page: SheetPage | None = None
        self._pages: dict[str, SheetPage] = {}
        self._fight: int | None = None
        self._banner = Banner()
        self._banner.add_action(button(_("Go to the fight"), self._go_to_fight, "link"))
        remedies = (
            button(_("Restore from a backup…"), self._repair, "primary"),
            button(_("Delete"), self._delete),
        )
        self._damaged = EmptyState("warning", _("This sheet is damaged"), "", *remedies)
        self.addWidget(empty)
        self.addWidget(self._damaged)
        self._watcher = Watcher(self, host.desk, self._matters, self._redraw)

    def show_record(self, id: int | None) -> None:
        if id != self.id:
            self.commit()
            self.id = id
            self._redraw()
        self._watcher.catch_up()

    def commit(self) -> None:
        """Saves whatever is half typed."""
        if self.page:
            self.page.commit()

    def _matters(self, notice: Notice) -> bool:
        return self.id in notice.records or notice.concerns(ENCOUNTER)

    def _edit(self, change: Callable[[Any], Any], merge: object = None) -> None:
        if self.id is not None:
            characters.edit(self._host.desk, self.id, change, merge=merge)
            self._watcher.catch_up()

    def _redraw(self) -> None:
        if self.id is None:
            self._show_instead(self._empty)
            return
        try:
            sheet = characters.load(self._host.desk, self.id)
            fight = characters.fight_of(self._host.desk, self.id)
        except UserError as error:
            self._damaged.text.setText(str(error))
            self._show_instead(self._damaged)
            return
        page = self._page_for(system_of(sheet).id)
        if page is not self.page:
            self.page = page
            page.banners.insertWidget(0, self._banner)
            if self._tools:
                page.tools.addWidget(self._tools)
            page.order_tabs()
        page.show_sheet(sheet)
        self._fight = fight.id if fight else None
        told = _("Fighting in “{fight}”. What you change here happens in the fight too.")
        self._banner.say("", told.format(fight=fight.name) if fight else "", "party", "swords")
        self.setCurrentWidget(page)

    def _page_for(self, system: str) -> SheetPage:
        if system not in self._pages:
            self._pages[system] = ui_of(system).sheet_editor(self._host, self._edit)
            self.addWidget(self._pages[system])
        return self._pages[system]

    def _show_instead(self, widget: QWidget) -> None:
        self.page = None
        self.setCurrentWidget(widget)

    def _go_to_fight(self) -> None:
        with reporting(self):
            self._host.go("fight", self._fight)

    def _repair(self) -> None:
        if self.id is not None:
            with reporting(self):
                self._host.offer_repair(self.id)

    def _delete(self) -> None:
        if self.id is not None:
            with reporting(self):
                delete_record(self._host, self, self.id)
