"""One party on one screen: its name, its clock, its buttons and a card for each member."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _, ngettext
from coema_desktop.play import characters, parties
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.dialogs.printing import print_characters
from coema_desktop.ui.games.coema.campaign.commands import company_commands, sheet_commands
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.host import Command, Host, offer_undo, reporting
from coema_desktop.ui.kit.records.commands import pop_menu_under, run
from coema_desktop.ui.kit.texts import NameField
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
)
from coema_desktop.words.coema.campaign.history import duration
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number

_BUTTONS = 4  # the first commands; the next is the main action


class Overview(QWidget):
    def __init__(self, host: Host, more: Callable[[], list[Command]]) -> None:
        super().__init__()
        self._host, self.id = host, 0
        self._members: list[int] = []
        self.name = NameField()
        self.name.setAccessibleName(_("Name of the party"))
        self.name.committed.connect(self._rename)
        self._summary = ElidedLabel("", "muted")
        members = button(_("Members…"), self.choose_members, icon="party")
        start = partial(self._run, _BUTTONS)
        self._start = button(_("New encounter"), start, "primary", icon="swords")
        self._more = icon_button("more", _("More"), lambda: pop_menu_under(self._more, more()))
        self._buttons: list[Button] = [
            button(command.text, partial(self._run, place), icon=command.icon)
            for place, command in enumerate(company_commands(host, self, []))
        ]
        self.luck = Check(_("Show luck"))
        self.luck.changed.connect(self.redraw)
        self._trouble = Banner()
        self.roster = Roster(self._member_commands)
        self.roster.opened.connect(self._open)
        add = button(_("Choose the members"), self.choose_members, "primary")
        self._nobody = EmptyState("party", _("The party has no members yet"), "", add)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.roster)
        self._pages.addWidget(self._nobody)
        title = row(self.name, STRETCH, members, self._start, self._more)
        title.addStrut(self.name.sizeHint().height())
        head = column(title, row(4, self._summary), spacing=0)
        tools = row(*self._buttons, STRETCH, self.luck)
        column(head, tools, self._trouble, (self._pages, 1), spacing=10, margins=(24, 12), on=self)

    def show_party(self, id: int) -> None:
        if id != self.id:
            self.commit()
            self.id = id
            self.luck.setChecked(False)
        self.redraw()

    def commit(self) -> None:
        self.name.commit()

    def redraw(self) -> None:
        desk, troubles, figures = self._host.desk, [], dict[int, Figure]()
        try:
            party = parties.load(desk, self.id)
        except UserError as error:
            party = parties.Party(desk.record(self.id).name)
            troubles.append(str(error))
        for id in parties.present(desk, party):
            try:
                figures[id] = company_of(desk, [id])[str(id)]
            except UserError as error:
                troubles.append(str(error))
        self._members = list(figures)
        self._trouble.say("", "\n".join(troubles), "hurt", "warning")
        self.name.set_text(party.name)
        self._summary.setText(_summary(party, list(figures.values())))
        self.roster.set_members(self._members)
        for id, figure in figures.items():
            fighting = characters.fight_of(desk, id) is not None
            self.roster.cards[id].show_figure(figure, fighting, self.luck.isChecked())
        self._pages.setCurrentWidget(self.roster if figures else self._nobody)
        for control, command in zip((*self._buttons, self._start), self.commands(), strict=False):
            control.setEnabled(not command.refusal)
            set_tooltip(control, command.refusal)

    def commands(self) -> list[Command]:
        playing = company_commands(self._host, self, self._members, self.id)
        command = partial(Command, group=self.name.text(), refusal=playing[0].refusal)
        return [
            *playing,
            command(_("New encounter"), self._start_encounter, "swords"),
            command(_("Members…"), self.choose_members, "party", refusal=""),
            command(_("Print the party…"), self._print, "print", "Ctrl+P"),
        ]

    def choose_members(self) -> None:
        show(self, partial(MembersDialog, self._host, self, self.id))

    def _run(self, place: int) -> None:
        run(self, self.commands()[place])

    def _member_commands(self, id: int) -> list[Command]:
        return [
            Command(_("Open the sheet"), partial(self._open, id), "person"),
            *sheet_commands(self._host, self, id),
            Command(_("Remove from the party"), partial(self._remove, id), "close"),
        ]

    def _open(self, id: int) -> None:
        with reporting(self):
            self._host.go("characters", id)

    def _remove(self, id: int) -> None:
        desk = self._host.desk
        parties.change_members(desk, self.id, remove=[id])
        told = _("{name} has left the party").format(name=desk.record(id).name)
        offer_undo(self, told, partial(parties.change_members, desk, self.id, [id]))

    def _rename(self, name: str) -> None:
        with reporting(self):
            parties.rename(self._host.desk, self.id, name)
            self.name.set_text(self._host.desk.record(self.id).name)

    def _print(self) -> None:
        print_characters(self, [characters.load(self._host.desk, id) for id in self._members])

    def _start_encounter(self) -> None:
        self._host.go("encounters", parties.start_encounter(self._host.desk, self.id))


def members_text(count: int) -> str:
    return ngettext("{count} member", "{count} members", count).format(count=count)


def _summary(party: parties.Party, figures: list[Figure]) -> str:
    clock = _("Day {day}").format(day=party.day)
    if party.minutes:
        clock = _("Day {day}, {time} since waking").format(day=party.day, time=duration(party.minutes))
    gold = _("gold in all: {gold}").format(gold=number(sum(figure.sheet.gold for figure in figures)))
    return dotted(party.adventure, clock, members_text(len(figures)), gold)
