"""The fight screen, which holds the board of whichever encounter is open."""

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.ui.fight.board import Board
from coema_desktop.ui.kit.host import Command, Host, Screen
from coema_desktop.ui.widgets import column, toast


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
        if encounter.gone:
            encounter.close()
            raise UserError(_("“{name}” is no longer in the library").format(name=encounter.name))
        self._drop_board()
        self.board = Board(self.host, encounter)
        unfollow = self.host.tv.follow(encounter)
        self.board.destroyed.connect(lambda: (unfollow(), encounter.close()))
        encounter.listeners.append(self._leave_if_gone)
        self._column.addWidget(self.board)
        self.setFocusProxy(self.board)

    def _drop_board(self) -> None:
        if self.board:
            self.board.controller.encounter.close()
            self.board.hide()
            self.board.deleteLater()
            self.board = None

    def _leave_if_gone(self) -> None:
        """Its import was undone, or another window deleted it."""
        if not (self.board and (encounter := self.board.controller.encounter).gone):
            return
        if self.isVisible():
            self.host.go("encounters")
            toast(self, _("“{name}” is no longer in the library").format(name=encounter.name))
        self._drop_board()

    def leave(self) -> None:
        if typing := self.focusWidget():
            typing.clearFocus()
        if self.board:
            self.board.controller.cancel()

    def commands(self) -> list[Command]:
        return self.board.commands.for_palette() if self.board else []

    def commands_for(self, words: list[str]) -> list[Command]:
        return self.board.commands.of_the_named(words) if self.board else []

    def key_hints(self) -> list[tuple[str, str]]:
        return [
            (_("The main action"), "Return"),
            *(self.board.key_hints() if self.board else []),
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
