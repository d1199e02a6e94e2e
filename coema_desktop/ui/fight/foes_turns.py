"""Play the foes' turns: Enter on each proposal, up to the next player's turn."""

from PySide6.QtWidgets import QApplication

from coema_desktop.i18n import _
from coema_desktop.play.choices import is_decided
from coema_desktop.rules.cup import Ask
from coema_desktop.rules.fight import PARTY
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.stage import Stage
from coema_desktop.ui.kit.host import Command


class FoesTurns:
    """Each stretch between real dice is one undo step."""

    def __init__(self, adapter: GameAdapter, stage: Stage) -> None:
        self._controller, self._adapter, self._stage = adapter.controller, adapter, stage
        self.playing = False
        self._round = 0
        self._asked: list[Ask] = []  # the real dice of the action at which it stopped

    def command(self) -> Command:
        return Command(_("Play the foes’ turns"), self._start, "play", "Ctrl+Return", self._refusal())

    def answer(self, face: int) -> None:
        """Gives the controller a real die, and goes on if it had stopped for that one."""
        controller, before = self._controller, self._controller.fight
        ours = any(ask is controller.question for ask in self._asked)
        controller.answer(face)
        if ours and controller.question:
            self._asked.append(controller.question)
        elif ours and controller.fight is not before:
            self._play()

    def _refusal(self) -> str:
        fight = self._controller.fight
        if fight.ended or is_decided(fight) or fight.current is None or fight.current.side == PARTY:
            return _("It is not a foe’s turn")
        return self._adapter.unfinished()

    def _start(self) -> None:
        self._round = self._controller.fight.round
        self._stage.start_over()
        self._play()

    def _play(self) -> None:
        controller, self.playing = self._controller, True
        try:
            while controller.fight.round == self._round and not self._refusal():
                before = controller.fight
                self._stage.run_main()
                if controller.fight is before or QApplication.activeModalWidget():
                    break
                controller.joins_steps = True
        finally:
            self.playing = controller.joins_steps = False
        self._asked = [controller.question] if controller.question else []
        controller.changed.emit()
