"""The clock: minutes, hours and nights, for a party or for one character."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.passing_time import HOUR
from coema_desktop.ui.fight.between.rolling import RollingDialog
from coema_desktop.ui.kit.dialogs import Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ElidedLabel,
    Option,
    Segmented,
    Stepper,
    column,
    divider,
    label,
    row,
)
from coema_desktop.words.clock import duration

_USUAL_AND_MOST = {"minutes": (10, 999), "hours": (1, 99), "nights": (1, 30)}


class ClockDialog(RollingDialog):
    """A game says what each character needs, what the rule is, and which action it comes to."""

    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], party: int | None = None) -> None:
        super().__init__(host, parent, _("Time passes"), _("Let time pass"), ids, party)
        units = [Option("minutes", _("Minutes")), Option("hours", _("Hours")), Option("nights", _("Nights"))]
        self._unit = Segmented(_("Unit of time"), units)
        self._unit.set_value("nights")
        self._amount = Stepper(_("How long"), 1)
        self._rule = label("", "muted", wrap=True)
        self._watch: dict[str, Check] = {}
        people = column(spacing=6)
        for figure in self.living:
            who = column(
                ElidedLabel(figure.name, "strong"), ElidedLabel(self.needs(figure), "faint"), spacing=0
            )
            line = row((who, 1), *self.choices(figure), spacing=16)
            name = _("{name} keeps watch").format(name=figure.name)
            line.addWidget(self._watch.setdefault(figure.id, tick(_("Keeps watch"), name, False)))
            people.addWidget(divider())
            people.addLayout(line)
        self.form.addLayout(row(self._amount, self._unit, STRETCH))
        self.form.addWidget(self._rule)
        self.form.addWidget(Snug(people, 310))
        self._unit.chosen.connect(self._show_unit)
        self._show_unit()

    def _show_unit(self) -> None:
        usual, most = _USUAL_AND_MOST[self._unit.value()]
        self._amount.set_range(1, most)
        self._amount.set_value(usual)
        night = self._unit.value() == "nights"
        for watch in self._watch.values():
            watch.setEnabled(night)
        self.show_rule()

    def show_rule(self) -> None:
        self._rule.setText(self.rule(self._unit.value() == "nights"))

    def rule(self, night: bool) -> str:
        raise NotImplementedError

    def needs(self, figure: Any) -> str:
        raise NotImplementedError

    def choices(self, figure: Any) -> list[QWidget]:
        """Further questions on its line."""
        return []

    def time(self) -> dict[str, Any]:
        """The fields of `PassingTime`."""
        amount, unit = self._amount.value(), self._unit.value()
        return {
            "minutes": {"minutes": amount, "hours": amount * HOUR}.get(unit, 0),
            "nights": amount if unit == "nights" else 0,
            "watch": tuple(id for id, watch in self._watch.items() if watch.isChecked()),
        }

    def headline(self) -> str:
        time = self.time()
        if nights := time["nights"]:
            return ngettext("After {count} night", "After {count} nights", nights).format(count=nights)
        return _("After {time}").format(time=duration(time["minutes"]))


def tick(text: str, name: str, on: bool) -> Check:
    made = Check(text, on)
    made.setAccessibleName(name)
    return made
