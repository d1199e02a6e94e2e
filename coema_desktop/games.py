"""The list of games, and the one loader that finds a game's code in each layer."""

from importlib import import_module
from typing import Any, Literal

# Each game's id, and the package that has its folders. The first is the default.
GAMES = dict.fromkeys(("coema", "d20", "kairon", "rolemaster"), "coema_desktop")
DEFAULT_GAME = next(iter(GAMES))

Layer = Literal["rules", "words", "sheets", "play", "ui"]

# The module that holds a game's `GAME`, and where the layer says what that has to be.
_MODULES: dict[Layer, str] = {
    "rules": "rules.{game}.system",  # rules/system.py
    "words": "words.{game}.game",  # words/game.py
    "sheets": "sheets.{game}.game",  # sheets/layouts.py
    "play": "play.{game}.game",  # play/game.py
    "ui": "ui.games.{game}.game",  # ui/kit/game.py
}


def load(game: str, layer: Layer) -> Any:
    """What the game with this id gives to a layer. It is imported when first asked for."""
    return import_module(f"{GAMES[game]}.{_MODULES[layer].format(game=game)}").GAME
