"""The base of the dialogs that change one character between fights."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.interlude import company_of
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import button


class SheetDialog(CampaignDialog):
    """For one character. Each change is saved at once, and can be taken back from here."""

    def __init__(self, host: Host, parent: QWidget, title: str, id: int, width: int = 520) -> None:
        self.id = id
        self.sheet = company_of(host.desk, [id])[str(id)].sheet
        super().__init__(host, parent, f"{title} · {self.sheet.name}", width=width)
        self._steps = 0
        self._undo = button(_("Take back"), self._take_back, "quiet", icon="undo")
        self._undo.setEnabled(False)
        self.extras.addWidget(self._undo)

    def redraw(self) -> None:
        raise NotImplementedError

    def change(self, step: Callable[[], object], counts: int = 1) -> bool:
        """Whether the sheet is different for it."""
        before = self.sheet
        with self.trying():
            step()
            self.sheet = company_of(self.host.desk, [self.id])[str(self.id)].sheet
        changed: bool = self.sheet != before
        if changed:
            self._steps += counts
            self._undo.setEnabled(self._steps > 0)
            self.redraw()
        return changed

    def _take_back(self) -> None:
        self.change(self.host.desk.undo, -1)
