"""Keeps whom the master picked to act and to be hit, so that a restart finds the turn as it was left."""

import contextlib
from typing import Any

from PySide6.QtCore import QTimer

from coema_desktop.errors import UserError
from coema_desktop.ui.fight.controller import FightController

SETTING = "fight.pair"
PAUSE_MS = 400  # so that the click which picks does not wait for the disk


class PairMemory(QTimer):
    def __init__(self, controller: FightController) -> None:
        super().__init__(controller, singleShot=True, interval=PAUSE_MS)
        self._controller = controller
        self._noted = controller.host.desk.setting(SETTING)
        match self._noted:
            case [*turn, str(actor), str(target)] if turn == self._turn():
                controller.choose(actor, target)
        self.timeout.connect(self._note)
        controller.changed.connect(self._changed)

    def _turn(self) -> list[int]:
        fight = self._controller.fight
        return [self._controller.encounter.id, fight.round, len(fight.acted)]

    def _present(self) -> list[Any] | None:
        picked = self._controller.picked
        return [*self._turn(), *picked] if any(picked) else None

    def _changed(self) -> None:
        if self._present() != self._noted:
            self.start()

    def _note(self) -> None:
        if self._controller.widget.isVisible():  # or the library may be closed by now
            self._noted = self._present()
            with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
                self._controller.host.desk.set_setting(SETTING, self._noted)
