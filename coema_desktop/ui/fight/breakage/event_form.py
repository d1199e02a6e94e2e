"""The event that calls for saves. Only the fields that matter to it are shown."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakage.triggers import (
    ALWAYS_A_FALL,
    CAUSES,
    FROM_A_PLANE,
    HIGHEST_FALL,
    SIZES,
    SOFTEST,
    USUAL_HARM,
    Cause,
)
from coema_desktop.rules.breakage_tables import LOCATIONS
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ChoiceGroup,
    Combo,
    DecimalField,
    FlowLayout,
    Option,
    Stepper,
    captioned,
    column,
    holder,
    label,
    options_of,
    with_caption,
)
from coema_desktop.words.breakage.names import cause_name, harm_name, location_name, size_name
from coema_desktop.words.numbers import signed

MOST_DAMAGE = 9999


def _hint(cause: Cause) -> str:
    return {
        "fall": _("A fall that costs hit points. Tumbling or jumping on purpose changes nothing."),
        "impact": _("Of a body half a metre or more across. Give the damage before any resistance."),
        "elemental": _("Aimed at the figure. Give the damage before any resistance."),
        "area": _("What counts is the most that it could deal. Armour loses what it did deal."),
        "critical": _("Tick the things that the critical names. With none, one is picked at random."),
        "immersion": _("Everything saves. Only a watertight container keeps water out."),
        "soaking": _("Everything saves. Water may seep into a container that holds."),
        "effect": _("Tick the things that the effect names. With none, everything saves."),
    }[cause]


class EventForm(QWidget):
    changed = Signal()

    def __init__(self, start: BreakageCheck) -> None:
        super().__init__()
        self._cause = ChoiceGroup(_("Event"), options_of(cause_name), columns=2)
        self._hint = label("", "small", "muted", wrap=True)
        self.metres = DecimalField(_("Metres"), 0, HIGHEST_FALL)
        self._damage, self._maximum = (Stepper(name, 0, MOST_DAMAGE) for name in (_("Damage"), _("Maximum")))
        self._harm = Combo(_("Kind of harm"), options_of(harm_name))
        self._soft = Stepper(_("Soft ground"), 0, SOFTEST, signed=True)
        sizes = [Option(size, size_name(size), signed(bonus)) for size, bonus in SIZES.items()]
        self._size = Combo(_("Attacker’s size"), sizes)
        places = [Option(None, _("All of it")), *(Option(each, location_name(each)) for each in LOCATIONS)]
        self._location = Combo(_("Armour struck"), places)
        self._modifier = Stepper(_("Modifier"), -30, 30, signed=True)
        self._plane = Check(_("From an inner plane"), start.inner_plane)
        but_falls = tuple(cause for cause in CAUSES if cause != "fall")
        uses: dict[QWidget, tuple[Cause, ...]] = {
            self.metres: ("fall",),
            self._soft: ("fall",),
            self._maximum: ("area",),
            self._damage: but_falls,
            self._harm: tuple(cause for cause in CAUSES if cause not in ALWAYS_A_FALL),
            self._size: ("critical",),
            self._location: but_falls,
            self._modifier: CAUSES,
        }
        self._fields = {holder(with_caption(control)): causes for control, causes in uses.items()}
        for field in self._fields:
            field.setFixedWidth(px(138))
        fields = holder(FlowLayout(*self._fields, spacing=10))
        fields.setMinimumHeight(px(122))
        self._hint.setMinimumHeight(px(34))
        column(captioned(_("Event"), self._cause), self._hint, fields, self._plane, STRETCH, on=self)
        self._show(start)
        self._cause.chosen.connect(self._take_cause)
        self.metres.textEdited.connect(self.changed)
        for combo in (self._harm, self._size, self._location):
            combo.chosen.connect(self.changed)
        for control in (self._damage, self._maximum, self._soft, self._modifier, self._plane):
            control.changed.connect(self.changed)

    @property
    def cause(self) -> Cause:
        cause: Cause = self._cause.value()
        return cause

    def keys(self) -> dict[str, Any]:
        """Those of the action that describe the event."""
        cause = self.cause
        keys: dict[str, Any] = {"event": cause, "modifier": self._modifier.value()}
        if cause == "fall":
            return keys | {"metres": self.metres.value(), "soft_ground": self._soft.value()}
        keys |= {"damage": self._damage.value(), "location": self._location.value()}
        keys["harm"] = None if cause in ALWAYS_A_FALL else self._harm.value()
        keys["inner_plane"] = cause in FROM_A_PLANE and self._plane.isChecked()
        if cause == "area":
            keys |= {"maximum": self._maximum.value(), "damage": self._damage.value() or None}
        return keys | ({"attacker": self._size.value()} if cause == "critical" else {})

    def _show(self, start: BreakageCheck) -> None:
        self._cause.set_value(start.event)
        self.metres.set_value(start.metres)
        self._damage.set_value(int(start.damage or 0))
        self._maximum.set_value(int(start.measured))
        self._size.set_value(start.attacker)
        self._location.set_value(start.location)
        self._take_cause()
        self._harm.set_value(start.harm or USUAL_HARM[start.event])

    def _take_cause(self) -> None:
        cause = self.cause
        self._hint.setText(_hint(cause))
        self._harm.set_value(USUAL_HARM[cause])
        self._plane.setVisible(cause in FROM_A_PLANE)
        for field, causes in self._fields.items():
            field.setVisible(cause in causes)
        self.changed.emit()
