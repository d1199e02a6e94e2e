"""The forecast's tactics, and what they assume."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.forecast.tactics import ALL_STYLES, FARTHEST, FASTEST, FLIGHTS
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    Segmented,
    Stepper,
    column,
    holder,
    label,
    options_of,
    row,
    scrolling,
    with_caption,
)
from coema_desktop.words.forecast.outlook import assumptions, flight_name, style_name


class TacticsPanel(QWidget):
    def __init__(self, forecast: LiveForecast) -> None:
        super().__init__()
        self._forecast = forecast
        self._style = Segmented(_("Tactics"), options_of(style_name, ALL_STYLES))
        self._distance = Stepper(_("Opening distance, m"), 0, FARTHEST)
        self._speed = Stepper(_("Closing, m a round"), 1, FASTEST)
        self._flight = Combo(_("Who flees"), options_of(flight_name, FLIGHTS))
        self._spread = Check(_("Each foe takes its own opponent"))
        self._assumed = label("", "faint", "muted", wrap=True)
        self._style.chosen.connect(lambda style: self._change(style=style))
        self._distance.changed.connect(lambda metres: self._change(distance=metres))
        self._speed.changed.connect(lambda metres: self._change(speed=metres))
        self._flight.chosen.connect(lambda flight: self._change(flight=flight))
        self._spread.changed.connect(lambda spread: self._change(spread=spread))
        self._opening = holder(with_caption(self._distance))
        self._closing = holder(with_caption(self._speed))
        approach = row((self._opening, 1), (self._closing, 1), spacing=12)
        flight = row(label(_("Who flees"), "caption"), (self._flight, 1), spacing=12)
        self._settings = holder(column(flight, self._spread, spacing=8))
        assumed = scrolling(column(self._assumed, STRETCH))
        column(
            self._style,
            approach,
            self._settings,
            label(_("What it assumes"), "caption"),
            (assumed, 1),
            on=self,
        )

    def refresh(self) -> None:
        tactics, encounter = self._forecast.tactics, self._forecast.encounter
        system = encounter.fight.system if encounter else DEFAULT_SYSTEM
        self._style.set_value(tactics.style)
        self._style.setVisible("best" in system.styles)
        best = tactics.style == "best" and system.approaches
        unplaced = tactics.style == "table" and not (encounter and has_field(encounter.fight))
        self._opening.setVisible(best or unplaced)
        self._closing.setVisible(best)
        self._settings.setVisible(best)
        self._distance.set_value(tactics.distance)
        self._speed.set_value(tactics.speed)
        self._flight.set_value(tactics.flight)
        self._spread.setChecked(tactics.spread)
        self._assumed.setText(" ".join(assumptions(tactics, system.id)))

    def _change(self, **changes: object) -> None:
        with reporting(self):
            self._forecast.change_tactics(**changes)
