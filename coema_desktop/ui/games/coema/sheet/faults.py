"""The warning on a sheet that is outside the creation rules. A click says what to mend."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import budget_faults, within_budgets
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.widgets import Banner, button, column, holder, label
from coema_desktop.words.coema.mending import Mend, mends


class FaultsBanner(Banner):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._mends: list[Mend] = []
        self.add_action(button(_("What to mend"), self._explain, "link"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_sheet(self, sheet: Character) -> None:
        self._mends = list(mends(sheet, self._editing.house.races if sheet.profile.race else ()))
        faults = " · ".join(mend.warning for mend in self._mends)
        told = _("Outside the creation rules, which the master may allow: {faults}").format(faults=faults)
        self.say("", told if faults else "", "chance", "warning")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._explain()

    def _explain(self) -> None:
        editing = self._editing
        form = editing.form(self, _("What to mend"))
        for mend in self._mends:
            words = label(mend.warning, "strong", wrap=True), label(mend.remedy, wrap=True)
            form.add("", holder(column(*words, spacing=2)))
        if budget_faults(editing.sheet):
            form.action(_("Turn the excess into advances"), lambda: editing.change(within_budgets), "primary")
        form.open()
