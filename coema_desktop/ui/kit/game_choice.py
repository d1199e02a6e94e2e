"""Offering the games, the one that the user plays first."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from coema_desktop.play import my_game
from coema_desktop.play.desk import Desk
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.widgets import Combo, Option
from coema_desktop.words.common import system_name


def remembering(desk: Desk, game: str, commands: Iterable[Command]) -> list[Command]:
    """Making something of a game makes that game the user's."""
    return [replace(command, run=partial(_choose, desk, game, command.run)) for command in commands]


def _choose(desk: Desk, game: str, run: Callable[[], object]) -> None:
    my_game.remember(desk, game)
    run()


class GameChoice(Combo):
    """The games that the library has. It is hidden while that is only one."""

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(name)
        self._desk = desk

    def show_game(self, game: str) -> bool:
        """Says whether there is anything to choose."""
        games = sorted({*my_game.played(self._desk), game})
        self.set_options([Option(each, system_name(each)) for each in games], game)
        return len(games) > 1

    def remember(self) -> None:
        with reporting(self):
            my_game.remember(self._desk, self.value())
