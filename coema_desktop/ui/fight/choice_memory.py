"""Keeps the master's choices and a half-rolled action, so that a restart finds the turn as it was left."""

import contextlib
from typing import Any

from PySide6.QtCore import QTimer

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import read_step, write_action
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import NOWHERE
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.ui.fight.controller import HalfRolled
from coema_desktop.ui.fight.stage import Stage

CHOICES, HALF_ROLLED = "fight.choices", "fight.half_rolled"
PAUSE_MS = 400  # so that the click which chooses does not wait for the disk


class ChoiceMemory(QTimer):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, singleShot=True, interval=PAUSE_MS)
        self._stage, self._controller = stage, stage.controller
        self._noted = {key: self._controller.host.desk.setting(key) for key in (CHOICES, HALF_ROLLED)}
        self._to_resume = self._noted[HALF_ROLLED]
        match self._noted[CHOICES]:
            case [list(moment), str(actor), str(target), dict(choices)] if moment == self._moment():
                self._controller.choose(actor, target)
                stage.restore(choices)
        self.timeout.connect(self._note_choices)
        self._controller.changed.connect(self.start)
        self._controller.chose.connect(self.start)
        self._controller.asked.connect(self._note_half_rolled)

    def resume(self) -> None:
        """Asks again for the die that was awaited. Draw the stage first: a choice would cancel it."""
        noted, self._to_resume = self._to_resume, None
        match noted:
            case [list(moment), list(actions), list(faces), bool(ends_choice)] if moment == self._moment():
                reading = Reading(self._controller.fight.system)
                with contextlib.suppress(UserError):
                    steps = tuple(read_step(action, NOWHERE, reading).action for action in actions)
                    dice = dict(reading.read(tuple[tuple[Ask, Die], ...], faces))
                    self._controller.resume(HalfRolled(steps, dice, ends_choice))

    def _moment(self) -> list[int]:
        encounter = self._controller.encounter
        return [encounter.id, encounter.position]

    def _note_choices(self) -> None:
        if self._stage.isVisible():  # off the screen, the library may be closed by now
            picked, choices = self._controller.picked, self._stage.choices()
            self._note(CHOICES, [self._moment(), *picked, choices] if any(picked) or choices else None)

    def _note_half_rolled(self) -> None:
        noted = None
        if half := self._controller.half_rolled:
            actions, faces = [*map(write_action, half.actions)], encode([*half.faces.items()])
            noted = [self._moment(), actions, faces, half.ends_choice]
        self._note(HALF_ROLLED, noted)

    def _note(self, key: str, value: list[Any] | None) -> None:
        if value != self._noted[key]:
            self._noted[key] = value
            with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
                self._controller.host.desk.set_setting(key, value)
