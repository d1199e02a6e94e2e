"""One encounter at a glance, where it can be named, annotated and, until it starts, peopled."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.play import encounters
from coema_desktop.play.adventures.fights import ended_on
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.custody import Links
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.ledger import Ledger, Phase
from coema_desktop.rules.action import Action
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.master import Configure, Leave
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.ui.fight.arrivals.dialog import choose_arrivals
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.texts import NameField
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.encounters.roster import Roster
from coema_desktop.ui.theme import Tone, px
from coema_desktop.ui.widgets import STRETCH, Chip, TextArea, button, card, column, label, row, scrolling
from coema_desktop.words.common import system_name
from coema_desktop.words.diary import day_text
from coema_desktop.words.naming import Names, dotted

PHASE_TONES: dict[Phase, Tone] = {"running": "accent", "prepared": "party", "ended": "muted"}
_phase_name = Names(running=N_("Under way"), prepared=N_("Not started"), ended=N_("Fought"))


def standing(fight: AnyFight) -> str:
    """“Round 3 · 4 against 6”. It counts as the fight's own screen does, but for an ended one, everybody."""
    counted = [each for each in fight.combatants.values() if fight.ended or each.takes_turns]
    party = sum(combatant.side == PARTY for combatant in counted)
    sides = _("{party} against {others}").format(party=party, others=len(counted) - party)
    return dotted(
        "" if fight.system is DEFAULT_SYSTEM else system_name(fight.system.id),
        _("Round {number}").format(number=fight.round) if fight.round else "",
        sides if fight.combatants else _("Nobody yet"),
    )


class Overview(QWidget):
    """Its changes go into the fight's own history; `done` and `undone` name those made here."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.encounter: Encounter | None = None
        self.done: list[str] = []
        self.undone: list[str] = []
        self._acting = False
        self.name, self._phase, self._standing = NameField(), Chip(), label("", "muted")
        self.add = button(_("Add combatants"), self.ask_arrivals, icon="plus")
        self.tools = row()
        self._roster = Roster()
        self.notes = TextArea(_("Notes"), _("The place, the foes’ plan, the loot. Players never see this."))
        self.notes.setMinimumHeight(px(96))
        title = row(self.name, self._phase, STRETCH, self.tools)
        title.addStrut(px(44))  # or the buttons set the height, and cut the name’s descenders
        header = column(title, row(4, self._standing), spacing=0, margins=(20, 14, 24, 12))
        notes = card(label(_("Notes"), "section"), self.notes)
        column(
            header,
            (
                scrolling(
                    column(
                        self._roster, row(self.add, STRETCH), (notes, 1), spacing=12, margins=(24, 0, 24, 16)
                    )
                ),
                1,
            ),
            spacing=0,
            on=self,
        )
        self.name.committed.connect(self._rename)
        self.notes.committed.connect(lambda text: self._perform(_("Edit the notes"), Configure(notes=text)))
        self._watcher = Watcher(self, host.desk, self._noticed, self._redraw)

    def show_encounter(self, id: int | None) -> None:
        """Raises `UserError` if it is damaged."""
        if self.encounter and self.encounter.id == id:
            return
        self.commit()
        if self.encounter:
            self.encounter.close()
        self.encounter, self.done, self.undone = None, [], []
        if id is not None:
            self.encounter = Encounter(self._host.desk, id, self._host.dice)
            self._redraw()

    def commit(self) -> None:
        self.name.commit()
        self.notes.commit()

    def ask_arrivals(self) -> None:
        self.commit()
        if self.encounter and self.encounter.phase == "prepared":
            choose_arrivals(self._host, self, self.encounter, self._admit)

    def turn_back(self, undo: bool) -> None:
        source, sink = (self.done, self.undone) if undo else (self.undone, self.done)
        if self.encounter:
            self._acting = True
            try:
                (self.encounter.undo if undo else self.encounter.redo)()
                sink.append(source.pop())
            finally:
                self._acting = False

    def _noticed(self, _notice: object) -> bool:
        if not self._acting:  # something newer was done elsewhere, and Undo must take that back first
            self.done, self.undone = [], []
        return self.encounter is not None

    def _admit(self, arrivals: list[Arrival]) -> None:
        if self.encounter:
            with reporting(self):
                self._perform(_("Add combatants"), *self.encounter.joining(arrivals))

    def _remove(self, id: str) -> None:
        if self.encounter:
            self._perform(_("Remove {name}").format(name=self.encounter.fight.name_of(id)), Leave(on=id))

    def _perform(self, what: str, action: Action, links: Links | None = None) -> None:
        if self.encounter is None:
            return
        # The step is named first, since the window asks what Undo would do as soon as it hears of it.
        before = self.done, self.undone
        self.done, self.undone, self._acting = [*self.done, what], [], True
        try:
            with reporting(self):
                self.encounter.perform(action, links=links)
                before = self.done, self.undone
        finally:
            (self.done, self.undone), self._acting = before, False

    def _rename(self, name: str) -> None:
        if self.encounter:
            with reporting(self):
                encounters.rename(self._host.desk, self.encounter.id, name)
            self.name.set_text(self.encounter.name)

    def _day(self, encounter: Encounter) -> str:
        if encounter.phase != "ended":
            return ""
        with self._host.desk.reading() as operation:
            record = operation.get(encounter.id)
            return day_text(ended_on(operation, record, Ledger.stored(record)))

    def _redraw(self) -> None:
        if self.encounter is None:
            return
        fight, phase = self.encounter.fight, self.encounter.phase
        self.name.set_text(self.encounter.name)
        self._phase.setText(_phase_name(phase))
        self._phase.set_tone(PHASE_TONES[phase])
        turn = fight.current if phase == "running" else None
        self._standing.setText(
            dotted(
                self._day(self.encounter),
                standing(fight),
                _("next: {name}").format(name=turn.name) if turn else "",
            )
        )
        self.add.setVisible(phase == "prepared")
        self._roster.show_fight(fight, self._remove if phase == "prepared" else None)
        self.notes.set_text(fight.notes)
        self.notes.setReadOnly(phase == "ended")
