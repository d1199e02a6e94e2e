"""The encounters: running, prepared and ended."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _, pgettext
from coema_desktop.play import encounters
from coema_desktop.play.adventures.fights import ended_on
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.ui.dialogs.printing import print_encounter
from coema_desktop.ui.kit.host import Command, Host, perform, reporting
from coema_desktop.ui.kit.records.commands import DELETE_KEYS, delete_record, pop_menu_under
from coema_desktop.ui.kit.records.record_list import ListScreen, RecordList
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.encounters import starting
from coema_desktop.ui.screens.encounters.overview import PHASE_TONES, Overview, standing
from coema_desktop.ui.widgets import EmptyState, button, icon_button, row
from coema_desktop.words.diary import day_text
from coema_desktop.words.naming import Names, dotted

_ICONS = {"running": "swords", "prepared": "note", "ended": "flag"}
_opening = Names(running=N_("Resume"), prepared=N_("Open"), ended=N_("Review"))


class EncountersScreen(ListScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        groups = {
            "running": pgettext("encounters", "Under way"),
            "prepared": pgettext("encounters", "Not started"),
            "ended": pgettext("encounters", "Fought"),
        }
        self.list = RecordList(
            host,
            ENCOUNTER,
            _("Encounters"),
            groups=groups,
            content=self._content,
            commands=self._record_commands,
            empty=_("Press + to create the first encounter."),
        )
        self._others = icon_button("chevron-down", _("Other rule sets"), self._offer_others, "small")
        self.list.header.setSpacing(2)
        self.list.header.addWidget(
            icon_button("plus", _("New encounter"), self._ask_new, "framed", token="text")
        )
        self.list.header.addWidget(self._others)
        self.list.footer.addWidget(button(_("Import an encounter"), self.ask_import))

        self.overview = Overview(host)
        self._opener = button("", self._open, "primary", icon="play")
        self._more = icon_button("more", _("More"), self._offer_more)
        printer = button(_("Print/PDF"), self._print, icon="print")
        for tool in (printer, self._opener, self._more):
            self.overview.tools.addWidget(tool)
        for first, second in pairwise(
            (self.overview.name, printer, self._opener, self._more, self.overview.add)
        ):
            self.setTabOrder(first, second)
        self._empty = EmptyState(
            "swords",
            _("No encounters yet"),
            _("Prepare one before the evening, or start one as the swords come out."),
            button(_("Start an encounter"), self._ask_new, "primary"),
        )
        self._damaged = EmptyState(
            "warning", _("This encounter is damaged"), "", button(_("Delete"), self._delete)
        )
        self._pages = QStackedWidget()
        for page in (self._empty, self.overview, self._damaged):
            self._pages.addWidget(page)
        row(self.list, (self._pages, 1), spacing=0, on=self)

        self.list.selected.connect(self._show)
        self.list.activated.connect(self._open)
        for keys, action in (("Ctrl+N", self._ask_new), ("Ctrl+P", self._print), ("F2", self._rename)):
            QShortcut(QKeySequence(keys), self, action)
        Watcher(self, host.desk, lambda notice: self.record in notice.records, self._show)

    def leave(self) -> None:
        self.overview.show_encounter(None)  # or it would reload after every action of the fight

    def undo_label(self) -> str:
        return self.overview.done[-1] if self.overview.done else super().undo_label()

    def redo_label(self) -> str:
        return self.overview.undone[-1] if self.overview.undone else super().redo_label()

    def undo(self) -> None:
        self.overview.commit()
        if self.overview.done:
            self.overview.turn_back(undo=True)
        else:
            super().undo()

    def redo(self) -> None:
        if self.overview.undone:
            self.overview.turn_back(undo=False)
        else:
            super().redo()

    def commands(self) -> list[Command]:
        command = partial(Command, group=_("Encounters"))
        return [
            *(self._record_commands(self.record) if self.record else []),
            command(_("New encounter"), self._ask_new, "plus", "Ctrl+N"),
            *(replace(each, group=_("Encounters")) for each in starting.other_samples(self.host)),
        ]

    def _record_commands(self, id: int) -> list[Command]:
        record = self.host.desk.record(id)
        command = partial(Command, group=record.name)
        adding = [command(_("Add combatants"), self.overview.ask_arrivals, "plus")]
        commands = [
            command(_opening(record.kind), self._open, "play"),
            *(adding if record.kind == "prepared" else []),
            command(_("Rename"), self._rename, "edit", "F2"),
            command(
                _("Duplicate"), lambda: self.list.select(encounters.duplicate(self.host.desk, id)), "copy"
            ),
            command(_("Print/PDF"), self._print, "print", "Ctrl+P"),
            command(_("Export…"), partial(self._export, id), "export"),
            command(_("Delete"), self._delete, "trash", DELETE_KEYS),
        ]
        return [replace(each, run=partial(self._run, each)) for each in commands]

    def _run(self, command: Command) -> None:
        self.overview.commit()
        perform(self, command)

    def _offer_more(self) -> None:
        if self.record:
            buttons = _opening(self.host.desk.record(self.record).kind), _("Add combatants"), _("Print/PDF")
            commands = self._record_commands(self.record)
            pop_menu_under(self._more, [each for each in commands if each.text not in buttons])

    def _content(self, id: int) -> RowContent:
        with self.host.desk.reading() as operation:
            record = operation.get(id)
            ledger = Ledger.load(operation, record)
            day = day_text(ended_on(operation, record, ledger))
        phase = ledger.phase
        return RowContent(
            dotted(day, standing(ledger.state.fight)), tone=PHASE_TONES[phase], picture=_ICONS[phase]
        )

    def _show(self) -> None:
        try:
            self.overview.show_encounter(self.record)
        except UserError as error:
            self._damaged.text.setText(str(error))
            self._pages.setCurrentWidget(self._damaged)
            return
        if self.overview.encounter:
            self._opener.set_text(_opening(self.overview.encounter.phase))
        self._pages.setCurrentWidget(self.overview if self.record else self._empty)

    def _ask_new(self) -> None:
        self._run(Command("", partial(starting.start, self.host)))

    def _offer_others(self) -> None:
        self.overview.commit()
        samples = (replace(each, group="samples") for each in starting.other_samples(self.host))
        pop_menu_under(self._others, [*starting.other_rule_sets(self.host), *samples])

    def _open(self) -> None:
        if self.overview.encounter:
            with reporting(self):
                self.host.go("fight", self.record)

    def _rename(self) -> None:
        self.overview.name.setFocus()
        self.overview.name.selectAll()

    def _print(self) -> None:
        self.overview.commit()
        if encounter := self.overview.encounter:
            with reporting(self):
                print_encounter(self, encounter.name, encounter.fight, encounter.log(), self.host.desk)

    def _delete(self) -> None:
        if self.record:
            with reporting(self):
                delete_record(self.host, self, self.record, self.list.select)

    def _export(self, id: int) -> None:
        from coema_desktop.ui.dialogs.exchange.exporting import export_record

        export_record(self.host, self, id)
