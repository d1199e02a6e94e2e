"""The fight screen, which holds the board of whichever encounter is open."""

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.ui.fight.board import Board
from coema_desktop.ui.kit.host import Command, Host, Screen
from coema_desktop.ui.widgets import column


class EncounterScreen(Screen):
    immersive = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.board: Board | None = None
        self._column = column(on=self)

    @property
    def record(self) -> int | None:
        return self.board.controller.encounter.id if self.board else None

    def enter(self, id: int | None) -> None:
        if id is None or id == self.record:
            return
        encounter = Encounter(self.host.desk, id, self.host.dice)
        if self.board:
            self.board.controller.encounter.close()
            self.board.hide()
            self.board.deleteLater()
        self.board = Board(self.host, encounter)
        unfollow = self.host.tv.follow(encounter)
        self.board.destroyed.connect(lambda: (unfollow(), encounter.close()))
        self._column.addWidget(self.board)
        self.setFocusProxy(self.board)

    def leave(self) -> None:
        if typing := self.focusWidget():
            typing.clearFocus()
        if self.board:
            self.board.controller.cancel()

    def commands(self) -> list[Command]:
        return self.board.commands.for_palette() if self.board else []

    def key_hints(self) -> list[tuple[str, str]]:
        return [
            (_("The main action"), "Return"),
            *(self.board.adapter.key_hints() if self.board else []),
            (_("Follow up the last action"), "F"),
            (_("Back to whoever’s turn it is"), "Esc"),
        ]

    def undo_label(self) -> str:
        return _("Last action") if self.board and self.board.controller.encounter.can_undo else ""

    def redo_label(self) -> str:
        return _("Last action") if self.board and self.board.controller.encounter.can_redo else ""

    def undo(self) -> None:
        if self.board and self.board.controller.question:
            self.board.controller.cancel()
        elif self.board:
            self.board.controller.undo()

    def redo(self) -> None:
        if self.board:
            self.board.controller.redo()
