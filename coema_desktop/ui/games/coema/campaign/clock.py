"""The clock: minutes, hours and nights, for a party or for one character."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.rules.coema.campaign.rest import HOUR, PassTime, is_asleep
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.campaign.rolling import RollingDialog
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
from coema_desktop.words.coema.campaign.history import duration
from coema_desktop.words.coema.campaign.state import needs

_USUAL_AND_MOST = {"minutes": (10, 999), "hours": (1, 99), "nights": (1, 30)}


class ClockDialog(RollingDialog):
    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], party: int | None = None) -> None:
        super().__init__(host, parent, _("Time passes"), _("Let time pass"), ids, party)
        units = [Option("minutes", _("Minutes")), Option("hours", _("Hours")), Option("nights", _("Nights"))]
        self._unit = Segmented(_("Unit of time"), units)
        self._unit.set_value("nights")
        self._amount = Stepper(_("How long"), 1)
        self._rule = label("", "muted", wrap=True)
        self._watch: dict[str, Check] = {}
        self._wake: dict[str, Check] = {}
        people = column(spacing=6)
        for figure in self.living:
            who = column(ElidedLabel(figure.name, "strong"), ElidedLabel(needs(figure), "faint"), spacing=0)
            line = row((who, 1), spacing=16)
            if is_asleep(figure):
                name = _("Wake {name}").format(name=figure.name)
                line.addWidget(self._wake.setdefault(figure.id, _tick(_("Wake"), name, True)))
            name = _("{name} keeps watch").format(name=figure.name)
            line.addWidget(self._watch.setdefault(figure.id, _tick(_("Keeps watch"), name, False)))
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
        for tick in self._watch.values():
            tick.setEnabled(night)
        self._rule.setText(
            _("A night with no watch heals d4 ÷ 2 in each wounded part. VOL returns at d3 an hour.")
            if night
            else _("VOL returns at d3 for each full hour; the minutes left over count next time.")
        )

    def action(self) -> PassTime:
        amount, unit = self._amount.value(), self._unit.value()
        return PassTime(
            minutes={"minutes": amount, "hours": amount * HOUR}.get(unit, 0),
            nights=amount if unit == "nights" else 0,
            watch=tuple(id for id, tick in self._watch.items() if tick.isChecked()),
            woken=tuple(id for id, tick in self._wake.items() if tick.isChecked()),
            date=today(),
        )

    def headline(self) -> str:
        time = self.action()
        if time.nights:
            return ngettext("After {count} night", "After {count} nights", time.nights).format(
                count=time.nights
            )
        return _("After {time}").format(time=duration(time.minutes))

    def quiet(self, figure: Figure) -> str:
        return _("Nothing changes") if figure.wounds or figure.drain else _("Nothing to recover")


def _tick(text: str, name: str, on: bool) -> Check:
    tick = Check(text, on)
    tick.setAccessibleName(name)
    return tick
