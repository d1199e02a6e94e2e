"""The game that the library's owner plays. Whatever makes something new offers it first."""

from collections import Counter

from coema_desktop.games import DEFAULT_GAME, GAMES
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import CHARACTER
from coema_desktop.storage.places import LIVE

_SETTING = "game"


def my_game(desk: Desk) -> str:
    """The one last chosen. Until one is, the one with most characters."""
    chosen = desk.setting(_SETTING)
    if isinstance(chosen, str) and chosen in GAMES:
        return chosen
    characters = _records(desk, CHARACTER)
    return max(GAMES, key=lambda game: characters[game])


def remember(desk: Desk, game: str) -> None:
    if desk.setting(_SETTING) != game:
        desk.set_setting(_SETTING, game)


def mine_first(desk: Desk) -> list[str]:
    mine = my_game(desk)
    return sorted(GAMES, key=lambda game: game != mine)


def played(desk: Desk) -> list[str]:
    """Mine, the default and any that the library has something of. The rest stay out of sight."""
    (mine, *others), records = mine_first(desk), _records(desk)
    return [mine, *(game for game in others if records[game] or game == DEFAULT_GAME)]


def _records(desk: Desk, type: str = "") -> Counter[str]:
    query = "SELECT system, count(*) FROM record WHERE place = ? AND ? IN ('', type) GROUP BY system"
    return Counter(dict(desk.library.select(query, LIVE, type)))
