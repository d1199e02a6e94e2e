"""The rule sets of the listed games."""

from coema_desktop.games import DEFAULT_GAME, GAMES, load
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System

SYSTEMS: dict[str, System] = {game: load(game, "rules") for game in GAMES}
DEFAULT_SYSTEM = SYSTEMS[DEFAULT_GAME]


def system_of(sheet: Sheet) -> System:
    return next(system for system in SYSTEMS.values() if isinstance(sheet, system.sheet))
