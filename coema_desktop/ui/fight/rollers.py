"""Who makes a check, and whether the players may know of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.dialogs import Snug
from coema_desktop.ui.widgets import STRETCH, Check, Combo, Dialog, Option, column, row, set_tooltip
from coema_desktop.words.common import side_name

_SOME = ()


class Rollers(QWidget):
    changed = Signal()

    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self._controller = controller
        self._some: tuple[str, ...] = ()
        self._who = Combo(_("Who rolls"))
        self._secret = Check(_("Secret"))
        set_tooltip(self._secret, _("It stays off the players’ screen"))
        self._who.chosen.connect(self._chosen)
        self._secret.changed.connect(self.changed)
        row((self._who, 1), self._secret, on=self)

    def reset(self) -> None:
        self._some = ()
        self._offer("")
        self._secret.setChecked(False)

    def checks(self, check: Action) -> list[Action]:
        """One like it for each who rolls. In a group, whoever cannot make it is left out."""
        fight, who = self._controller.fight, self._who.value()
        check = replace(check, secret=self._secret.isChecked())
        ids = self._some if who == _SOME else [c.id for c in fight.combatants.values() if c.side == who]
        keys: list[dict[str, Any]] = [{"by": id} for id in ids]
        each = (replace(check, **by) for by in keys)
        return [one for one in each if not one.refusal(fight)] or [check]

    def _offer(self, chosen: object) -> None:
        fight = self._controller.fight
        sides = dict.fromkeys(c.side for c in fight.combatants.values() if c.able)
        some = ", ".join(map(fight.name_of, self._some)) or _("Several…")
        whole = (Option(side, _("All: {side}").format(side=side_name(side))) for side in sides)
        self._who.set_options([Option("", self._controller.actor.name), *whole, Option(_SOME, some)], chosen)

    def _chosen(self, who: object) -> None:
        if who != _SOME:
            self.changed.emit()
            return
        dialog = Dialog(self, _("Who rolls"), _("Choose"))
        ticks = {
            c.id: Check(c.name, c.id in (self._some or (self._controller.actor.id,)))
            for c in self._controller.fight.combatants.values()
            if c.able
        }
        dialog.body.addWidget(Snug(column(*ticks.values(), STRETCH, spacing=4)))
        dialog.accepted.connect(lambda: self._take([id for id, tick in ticks.items() if tick.isChecked()]))
        dialog.rejected.connect(lambda: self._take(self._some))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _take(self, ids: Sequence[str]) -> None:
        self._some = tuple(ids)
        self._offer(_SOME if ids else "")
        self.changed.emit()
