"""One character in a check: the chance before the roll, and then the sum."""

from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.ui.theme import Tone
from coema_desktop.ui.widgets import STRETCH, Check, Chip, Panel, column, label, row
from coema_desktop.words.common import outcome_name
from coema_desktop.words.log import describe

_TONES: dict[str, Tone] = {"success": "good", "fumble": "hurt"}
_LONGEST_NAME = 24


class CheckRow(Panel):
    def __init__(self, name: str, *after_roll: QWidget) -> None:
        super().__init__("card")
        self.attempt: Any = None
        self.tick = Check(name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…", True)
        self.chance, self.sum = label("", "strong", "chance"), label("", "muted", wrap=True)
        self._outcome, self._after_roll = Chip(), after_roll
        top = row(self.tick, self._outcome, STRETCH, self.chance, *after_roll)
        top.addStrut(max(each.sizeHint().height() for each in (self._outcome, *after_roll)))
        column(top, self.sum, spacing=2, margins=(12, 8), on=self)

    @property
    def takes_part(self) -> bool:
        return self.tick.isEnabled() and self.tick.isChecked()

    def foretell(self, text: str, chance: str = "", allowed: bool = True) -> None:
        """Before the roll. For somebody who is not allowed it, `text` says why."""
        self.attempt = None
        for control in (self._outcome, *self._after_roll):
            control.hide()
        self.tick.setEnabled(allowed)
        self.chance.setText(chance)
        self.chance.setVisible(bool(chance))
        self.sum.setText(text)

    def show_attempt(self, attempt: Any) -> None:
        """It has the `played` action, and the `company` that played it."""
        self.attempt = attempt
        outcome, told = attempt.played.result.outcome, describe(attempt.played, attempt.company)
        self.sum.setText(
            "\n".join([*map(str, told.sums), *(each.text for each in told.remarks if each.text)])
        )
        self._outcome.setText(outcome_name(outcome))
        self._outcome.set_tone(_TONES.get(outcome, "muted"))
        self._outcome.show()
        self.chance.hide()
