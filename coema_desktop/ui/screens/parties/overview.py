"""One party on one screen: its name, its clock, its buttons and a card for each member."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import characters, parties
from coema_desktop.play.adventures import course
from coema_desktop.ui.dialogs.printing import print_sheets
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.giving import give_command
from coema_desktop.ui.kit.host import Command, Host, offer_undo, perform, reporting
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.kit.texts import NameField
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.kit.tv_button import TvButton
from coema_desktop.ui.screens.parties.members import MembersDialog
from coema_desktop.ui.screens.parties.roster import Roster
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Button,
    Check,
    ElidedLabel,
    EmptyState,
    button,
    column,
    icon_button,
    row,
    set_tooltip,
    toast,
)


class Overview(QWidget):
    """It shows any party of one game."""

    def __init__(self, host: Host, game: str, more: Callable[[], list[Command]]) -> None:
        super().__init__()
        self._host, self.id = host, 0
        self._view = ui_of(game).party_view(host, self)
        playing = self._view.commands([], None)
        self._members: list[int] = []
        self.name = NameField()
        self.name.setAccessibleName(_("Name of the party"))
        self.name.committed.connect(self._rename)
        self._summary = ElidedLabel("", "muted")
        self._adventure = button(_("Open the adventure"), self._open_adventure, "link")
        self._choose = button(_("Members…"), self.choose_members, icon="party")
        start = partial(self._run, len(playing))
        self._start = button(_("New encounter"), start, "primary", icon="swords")
        self._more = icon_button("more", _("More"), lambda: self._offer_the_rest(more()))
        self._buttons: list[Button] = [
            button(command.text, partial(self._run, place), icon=command.icon)
            for place, command in enumerate(playing)
        ]
        self.secrets = Check(self._view.secrets_label())
        self.secrets.changed.connect(self.redraw)
        self._trouble = Banner()
        self.roster = Roster(self._view, self._member_commands)
        self.roster.opened.connect(self._open)
        add = button(_("Choose the members"), self.choose_members, "primary")
        self._nobody = EmptyState("party", _("The party has no members yet"), "", add)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.roster)
        self._pages.addWidget(self._nobody)
        tv = TvButton(host.tv, lambda: [(_("Show the party"), self._on_tv())], self._on_tv)
        title = row(self.name, STRETCH, tv, self._choose, self._start, self._more)
        title.addStrut(self.name.sizeHint().height())
        head = column(title, row(4, self._summary, self._adventure, STRETCH), spacing=0)
        tools = row(*self._buttons, STRETCH, self.secrets)
        column(head, tools, self._trouble, (self._pages, 1), spacing=10, margins=(24, 12), on=self)
        self.secrets.setVisible(bool(self._view.secrets_label()))

    def show_party(self, id: int) -> None:
        if id != self.id:
            self.commit()
            self.id = id
            self.secrets.setChecked(False)
        self.redraw()

    def commit(self) -> None:
        self.name.commit()

    def redraw(self) -> None:
        desk, troubles, members = self._host.desk, [], dict[int, Any]()
        try:
            party = parties.load(desk, self.id)
        except UserError as error:
            party = parties.Party(desk.record(self.id).name)
            troubles.append(str(error))
        for id in parties.present(desk, party, desk.record(self.id).system):
            try:
                members[id] = self._view.load_member(id)
            except UserError as error:
                troubles.append(str(error))
        self._members = list(members)
        self._trouble.say("", "\n".join(troubles), "hurt", "warning")
        self.name.set_text(party.name)
        self._summary.setText(self._view.summary(party, list(members.values())))
        self._adventure.setVisible(bool(party.adventure) or self._current_adventure() is not None)
        self.roster.set_members(self._members)
        for id, member in members.items():
            fighting = characters.fight_of(desk, id) is not None
            self.roster.cards[id].show_member(member, fighting, self.secrets.isChecked())
        self._pages.setCurrentWidget(self.roster if members else self._nobody)
        for control, command in zip((*self._buttons, self._start), self.commands(), strict=False):
            control.setEnabled(not command.refusal)
            set_tooltip(control, command.refusal)

    def commands(self) -> list[Command]:
        playing = self._view.commands(self._members, self.id)
        nobody = "" if self._members else _("The party has no members yet")
        command = partial(Command, group=self.name.text(), refusal=nobody)
        return [
            *playing,
            command(_("New encounter"), self._start_encounter, "swords"),
            command(_("Members…"), self.choose_members, "party", refusal=""),
            command(_("Print the party…"), self._print, "print", "Ctrl+P"),
            command(_("Send everybody their sheet…"), self._send, "export"),
        ]

    def choose_members(self) -> None:
        show(self, partial(MembersDialog, self._host, self, self.id))

    def _offer_the_rest(self, commands: list[Command]) -> None:
        """Those that have no button."""
        shown = {each.accessibleName() for each in (*self._buttons, self._start, self._choose)}
        pop_menu_under(self._more, [each for each in commands if each.text not in shown])

    def _on_tv(self) -> Showing:
        return Showing("party", self.id)

    def _run(self, place: int) -> None:
        perform(self, self.commands()[place])

    def _member_commands(self, id: int) -> list[Command]:
        return [
            Command(_("Open the sheet"), partial(self._open, id), "person"),
            *self._view.member_commands(id),
            give_command(self._host, self, id),
            Command(_("Remove from the party"), partial(self._remove, id), "close"),
        ]

    def _open(self, id: int) -> None:
        with reporting(self):
            self._host.go("characters", id)

    def _current_adventure(self) -> int | None:
        with contextlib.suppress(UserError), self._host.desk.reading() as operation:
            return record.id if (record := course.current(operation, self.id)) else None
        return None

    def _open_adventure(self) -> None:
        with reporting(self):
            self._host.go("adventures", self._current_adventure())

    def _remove(self, id: int) -> None:
        desk = self._host.desk
        parties.change_members(desk, self.id, remove=[id])
        told = _("{name} has left the party").format(name=desk.record(id).name)
        offer_undo(self, told, partial(parties.change_members, desk, self.id, [id]))

    def _rename(self, name: str) -> None:
        with reporting(self):
            parties.rename(self._host.desk, self.id, name)
            self.name.set_text(self._host.desk.record(self.id).name)

    def _send(self) -> None:
        from coema_desktop.ui.dialogs.printing.sending import send_sheets

        desk = self._host.desk
        if players := [id for id in self._members if desk.record(id).kind == "pc"]:
            send_sheets(desk, self, players)
        else:
            toast(self, _("The party has no players’ characters"))

    def _print(self) -> None:
        with reporting(self):
            print_sheets(self, self._host.desk, self._members)

    def _start_encounter(self) -> None:
        self._host.go("fight", parties.start_encounter(self._host.desk, self.id))
