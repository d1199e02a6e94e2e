"""Editing a sheet and playing from it, of which only one is in view."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.ui.kit.host import Command, Host, reporting
from coema_desktop.ui.kit.keys import with_keys
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.widgets import button, holder, icon_button, row

if TYPE_CHECKING:
    from coema_desktop.ui.screens.characters.play.page import PlayPage

MODE_KEY = "F5"
_PLAYED = "characters.played"  # the record that was left in play


class Modes(QStackedWidget):
    """`between_fights` gives what a record in play offers in its menu."""

    def __init__(self, host: Host, editing: QWidget, between_fights: Callable[[int], list[Command]]) -> None:
        super().__init__()
        self._host, self._editing, self._between_fights = host, editing, between_fights
        self._page: PlayPage | None = None
        self._id: int | None = None
        text = pgettext("a sheet", "Play")
        self.play_button = button(
            text, self.switch, icon="swords", tip=with_keys(_("Play from the sheet"), MODE_KEY)
        )
        self.addWidget(editing)

    @property
    def playing(self) -> "PlayPage | None":
        return self._page if self.currentWidget() is self._page else None

    def was_playing(self, id: int | None) -> bool:
        return bool(id and self._host.desk.setting(_PLAYED) == id)

    def show_record(self, id: int | None) -> None:
        """A sheet opens in play only if it was left so."""
        from coema_desktop.play.game import play_of

        desk = self._host.desk
        self._id = id if id and play_of(desk.record(id).system).has_playbook else None
        self.play_button.setVisible(self._id is not None)
        self._set_playing(self.was_playing(self._id))

    def commands(self) -> list[Command]:
        if self._id is None:
            return []
        text, icon = (_("Edit the sheet"), "edit") if self.playing else (_("Play from the sheet"), "swords")
        own = Command(text, self.switch, icon, MODE_KEY, group=_("Characters"))
        return [own, *(self.playing.commands() if self.playing else ())]

    def switch(self) -> None:
        if self._id is not None:
            self.setFocus()  # which saves whatever is half typed
            self._set_playing(not self.playing)

    def _set_playing(self, playing: bool) -> None:
        from coema_desktop.play.game import play_of

        desk, id = self._host.desk, self._id if playing else None
        with reporting(self):
            if id is None:
                self.setCurrentWidget(self._editing)
            elif playbook := play_of(desk.record(id).system).playbook(desk):
                page = self._page or self._build_page()
                page.show_record(id, playbook)
                self.setCurrentWidget(page)
                page.setFocus()
            if desk.setting(_PLAYED) != id:
                desk.set_setting(_PLAYED, id)

    def _build_page(self) -> "PlayPage":
        from coema_desktop.ui.screens.characters.play.page import PlayPage

        def offer_more() -> None:
            if self._id is not None:
                pop_menu_under(more, [each for each in self._between_fights(self._id) if not each.in_play])

        more = icon_button("more", _("More"), offer_more, "quiet")
        edit = button(
            _("Edit the sheet"), self.switch, icon="edit", tip=with_keys(_("Edit the sheet"), MODE_KEY)
        )
        self._page = PlayPage(self._host, holder(row(edit, more)))
        self.addWidget(self._page)
        return self._page
