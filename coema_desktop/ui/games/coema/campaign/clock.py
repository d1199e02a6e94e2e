"""What time heals in CoeMa."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.rules.coema.campaign.rest import PassTime, is_asleep
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.fight.between import clock
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Check
from coema_desktop.words.coema.campaign.state import needs


class ClockDialog(clock.ClockDialog):
    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], party: int | None = None) -> None:
        self._wake: dict[str, Check] = {}
        super().__init__(host, parent, ids, party)

    def rule(self, night: bool) -> str:
        if night:
            return _("A night with no watch heals d4 ÷ 2 in each wounded part. VOL returns at d3 an hour.")
        return _("VOL returns at d3 for each full hour; the minutes left over count next time.")

    def needs(self, figure: Figure) -> str:
        return needs(figure)

    def choices(self, figure: Figure) -> list[QWidget]:
        if not is_asleep(figure):
            return []
        self._wake[figure.id] = clock.tick(_("Wake"), _("Wake {name}").format(name=figure.name), True)
        return [self._wake[figure.id]]

    def action(self) -> PassTime:
        woken = tuple(id for id, tick in self._wake.items() if tick.isChecked())
        return PassTime(**self.time(), woken=woken, date=today())

    def quiet(self, figure: Figure) -> str:
        return _("Nothing changes") if figure.wounds or figure.drain else _("Nothing to recover")
