"""One line of those about to join a fight: how many, on which side, and how."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.candidates import MOST_COPIES, Candidate
from coema_desktop.ui.kit.keys import keys_written_in
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    ElidedLabel,
    Panel,
    Stepper,
    column,
    icon_button,
    options_of,
    row,
    set_tooltip,
)
from coema_desktop.words.common import side_name


class Pick(Panel):
    changed = Signal()
    removed = Signal()

    def __init__(self, candidate: Candidate, arrival: Arrival, sides: Sequence[str], may_link: bool) -> None:
        super().__init__("card")
        self.candidate, self._arrival, self._sides = candidate, arrival, sides
        self.setAccessibleName(candidate.name)
        self.count = Stepper(_("How many"), 1, MOST_COPIES, size="small")
        self.count.set_value(arrival.copies)
        self.count.changed.connect(self.changed)
        self.side = Combo(_("Side"), options_of(side_name, sides))
        self.side.setEditable(True)
        self.side.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.side.set_value(arrival.side)
        self.side.setFixedWidth(px(128))
        set_tooltip(self.side, _("Choose a side, or type the name of a new one"))
        remove = icon_button("close", _("Leave out"), self.removed.emit, "small")
        self.hidden = Check(_("Unseen"))
        set_tooltip(self.hidden, keys_written_in(_("Kept off the players’ screen (Ctrl+I)")))
        self.real_dice = Check(_("Real dice"), arrival.real_dice)
        set_tooltip(
            self.real_dice,
            keys_written_in(_("The application asks for each face rolled at the table (Ctrl+D)")),
        )
        self.copy = Check(_("As a copy"), arrival.character is None)
        self.copy.setEnabled(may_link)
        set_tooltip(self.copy, _("A rehearsal: nothing that happens touches the sheet"))
        self.copy.changed.connect(self._show_count)
        top = row((ElidedLabel(candidate.name, "strong"), 1), self.count, self.side, remove)
        options = row(self.hidden, self.real_dice, self.copy, STRETCH, spacing=16)
        column(top, options, spacing=2, margins=(12, 8, 8, 6), on=self)
        self.copy.setVisible(candidate.source == "character")
        self._show_count()

    def _show_count(self) -> None:
        self.count.setVisible(self.copy.isChecked())
        self.changed.emit()

    def add(self, copies: int) -> None:
        if self.copy.isChecked():
            self.count.set_value(self.count.value() + copies)

    def arrival(self) -> Arrival:
        typed = clean_text(self.side.currentText())
        known = {side_name(side).casefold(): side for side in self._sides}
        linked = not self.copy.isChecked()
        return Arrival(
            self._arrival.sheet,
            known.get(typed.casefold(), typed) or self._arrival.side,
            1 if linked else self.count.value(),
            int(self.candidate.key) if linked else None,
            self.hidden.isChecked(),
            self.real_dice.isChecked(),
        )
