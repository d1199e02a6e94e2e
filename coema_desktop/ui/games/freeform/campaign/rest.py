"""A rest in a freeform game, at rates that the master can change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.freeform.recovery import rates_of, set_rates
from coema_desktop.rules.freeform.character import FreeformCombatant
from coema_desktop.rules.freeform.rest import Recovery, Rest
from coema_desktop.ui.fight.between.clock import ClockDialog, tick
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import STRETCH, Check, Stepper, button, captioned, column, holder, row
from coema_desktop.words.freeform import condition_name, state_of
from coema_desktop.words.freeform.between import healing_rule

_LONGEST_NAME = 18


class RestDialog(ClockDialog):
    rolls = False

    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], party: int | None = None) -> None:
        self._game = host.desk.record(ids[0]).system
        self._rates = rates_of(host.desk, self._game)
        self._ends: list[tuple[str, str, Check]] = []
        super().__init__(host, parent, ids, party)
        names = {"hour": _("An hour heals, %"), "night": _("A night heals, %")}
        if self._has_penalties():
            names["penalty"] = _("Penalty lost in a night")
        self._steppers = {key: Stepper(name, 0, 100) for key, name in names.items()}
        for key, stepper in self._steppers.items():
            stepper.set_value(getattr(self._rates, key))
            stepper.changed.connect(partial(self._set_rate, key))
        ours = button(_("Back to our version"), partial(self._keep, Recovery()), "link")
        fields = (captioned(names[key], stepper) for key, stepper in self._steppers.items())
        self._editor = holder(column(row(*fields, STRETCH, spacing=16), row(ours, STRETCH)))
        self._opener = button(_("Change the rates"), self._open_rates, "link")
        self.form.insertLayout(2, row(self._opener, STRETCH))
        self.form.insertWidget(3, self._editor)
        self._editor.hide()

    def rule(self, night: bool) -> str:
        return healing_rule(self._rates, night, self._has_penalties())

    def needs(self, figure: FreeformCombatant[Any]) -> str:
        return state_of(figure.sheet)

    def choices(self, figure: FreeformCombatant[Any]) -> list[QWidget]:
        ticks = column(spacing=2)
        for source in figure.lasting:
            name = condition_name(source, figure.sheet)
            told = _("{who}: “{condition}” ends").format(who=figure.name, condition=name)
            short = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
            ticks.addWidget(ends := tick(_("“{condition}” ends").format(condition=short), told, False))
            self._ends.append((figure.id, source, ends))
        return [holder(ticks)] if figure.lasting else []

    def action(self) -> Rest:
        ended: dict[str, tuple[str, ...]] = {}
        for id, source, ends in self._ends:
            if ends.isChecked():
                ended[id] = (*ended.get(id, ()), source)
        return Rest(**self.time(), rates=self._rates, ended=ended)

    def quiet(self, figure: FreeformCombatant[Any]) -> str:
        return _("Nothing to recover") if figure.sheet == figure.sheet.healed() else _("Nothing changes")

    def _has_penalties(self) -> bool:
        return "penalty" in self.company.system.sheet.wound_fields

    def _open_rates(self) -> None:
        self._editor.show()
        self._steppers["hour"].setFocus()
        self._opener.hide()
        self.refit()

    def _set_rate(self, key: str, value: int) -> None:
        self._keep(replace(self._rates, **{key: value}))

    def _keep(self, rates: Recovery) -> None:
        with self.trying():
            set_rates(self.host.desk, self._game, rates)
            self._rates = rates
        for key, stepper in self._steppers.items():
            if stepper.value() != getattr(self._rates, key):
                stepper.set_value(getattr(self._rates, key))
        self.show_rule()
