"""What a game gives to the window. Its `ui/games/<id>/game.py` has a `GAME` of this kind."""

from abc import ABC, abstractmethod
from typing import Any

from coema_desktop.games import load


class GameUi(ABC):
    """Screens and the fight reach a game only through this. What is not abstract is optional."""

    @abstractmethod
    def fight_adapter(self, controller: Any) -> Any:
        """A `GameAdapter` for a `FightController`. Both are of the fight's floor, above this one."""


def ui_of(game: str) -> GameUi:
    found: GameUi = load(game, "ui")
    return found
