"""Keeps what the master has chosen and not yet rolled, so that a restart finds the turn as it was left."""

import contextlib
from typing import Any

from PySide6.QtCore import QTimer

from coema_desktop.errors import UserError
from coema_desktop.ui.fight.stage import Stage

SETTING = "fight.choices"
PAUSE_MS = 400  # so that the click which chooses does not wait for the disk


class ChoiceMemory(QTimer):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, singleShot=True, interval=PAUSE_MS)
        self._stage, self._controller = stage, stage.controller
        self._noted = self._controller.host.desk.setting(SETTING)
        match self._noted:
            case [list(moment), str(actor), str(target), dict(choices)] if moment == self._moment():
                self._controller.choose(actor, target)
                stage.restore(choices)
        self.timeout.connect(self._note)
        self._controller.changed.connect(self.start)
        self._controller.chose.connect(self.start)

    def _moment(self) -> list[int]:
        encounter = self._controller.encounter
        return [encounter.id, encounter.position]

    def _present(self) -> list[Any] | None:
        picked, choices = self._controller.picked, self._stage.choices()
        return [self._moment(), *picked, choices] if any(picked) or choices else None

    def _note(self) -> None:
        # Off the screen, the library may be closed by now.
        if self._stage.isVisible() and (present := self._present()) != self._noted:
            self._noted = present
            with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
                self._controller.host.desk.set_setting(SETTING, present)
