"""The rule sets of the listed games."""

from collections.abc import Iterator, Mapping

from coema_desktop.games import DEFAULT_GAME, GAMES, load
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System


class _Systems(Mapping[str, System]):
    def __getitem__(self, id: str) -> System:
        system: System = load(id, "rules")
        return system

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


SYSTEMS: Mapping[str, System] = _Systems()
DEFAULT_SYSTEM = SYSTEMS[DEFAULT_GAME]


def system_of(sheet: Sheet) -> System:
    return next(system for system in SYSTEMS.values() if isinstance(sheet, system.sheet))
