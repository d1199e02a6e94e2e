"""The whole forecast, with its tactics and Balance."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.fight.forecast.balancing import BalancePanel
from coema_desktop.ui.fight.forecast.live import LiveForecast
from coema_desktop.ui.fight.forecast.results import Results
from coema_desktop.ui.fight.forecast.tactics import TacticsPanel
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Check, Dialog, ElidedLabel, button, column, divider, holder, row
from coema_desktop.words.forecast.outlook import simulations


class ForecastDialog(Dialog):
    def __init__(self, parent: QWidget, forecast: LiveForecast) -> None:
        super().__init__(parent, _("Forecast"), width=900)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._forecast = forecast
        self.results, self._tactics, self.balance = Results(), TacticsPanel(forecast), BalancePanel(forecast)
        choices = holder(column((self._tactics, 1), divider(), self.balance, spacing=10))
        choices.setFixedWidth(px(400))
        self.body.addLayout(row((self.results, 1), divider(vertical=True), choices, spacing=20), 1)
        self._on_request = Check(_("Forecast only on request"), forecast.on_request)
        self._on_request.changed.connect(self._set_on_request)
        self._go = button(_("Stop"), self._start_or_stop)
        self._progress = ElidedLabel("", "muted")
        self.extras.setSpacing(16)
        for widget in (self._on_request, self._go, self._progress):
            self.extras.addWidget(widget)
        self.take_room(940, 630)
        forecast.changed.connect(self._refresh)
        forecast.study(True)

    def done(self, result: int) -> None:
        self.balance.forget()
        self._forecast.study(False)
        super().done(result)

    def _refresh(self) -> None:
        forecast = self._forecast
        self.results.show_outlook(forecast)
        self._tactics.refresh()
        self.balance.refresh()
        self._go.set_text(_("Stop") if forecast.running else _("Play them all"))
        self._go.setVisible(not forecast.complete and not forecast.obstacle)
        done = simulations(forecast.tally.runs) if forecast.tally else ""
        self._progress.setText(forecast.error or (_("out of date") if done and forecast.outdated else done))

    def _start_or_stop(self) -> None:
        if self._forecast.running:
            self._forecast.stop()
        else:
            self._forecast.run()

    def _set_on_request(self, on_request: bool) -> None:
        with reporting(self):
            self._forecast.set_on_request(on_request)
