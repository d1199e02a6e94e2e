"""The screens, and the sections of the rail that lead to them."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NamedTuple

from coema_desktop.games import GAMES
from coema_desktop.i18n import N_
from coema_desktop.ui.kit.host import Host, Screen

# The screens that all games share. Each is imported and built when it is first shown.
_SHARED = {
    "characters": "screens.characters.screen:CharactersScreen",
    "parties": "screens.parties.screen:PartiesScreen",
    "adventures": "screens.adventures.screen:AdventuresScreen",
    "encounters": "screens.encounters.screen:EncountersScreen",
    "bestiary": "screens.bestiary.screen:BestiaryScreen",
    "rules": "screens.rules.screen:ReferenceScreen",
    "fight": "fight.screen:EncounterScreen",
    "welcome": "shell.welcome:WelcomeScreen",
}
HOME = "characters"


class Section(NamedTuple):
    name: str
    icon: str


SECTIONS = {
    "characters": Section(N_("Characters"), "person"),
    "parties": Section(N_("Parties"), "party"),
    "adventures": Section(N_("Adventures"), "flag"),
    "encounters": Section(N_("Encounters"), "swords"),
    "bestiary": Section(N_("Bestiary"), "beast"),
    "rules": Section(N_("Rules"), "book"),
}
_WITHIN = {"fight": "encounters"}


def screen_names() -> Iterator[str]:
    """The shared ones come first, so looking for one of them loads no game."""
    yield from _SHARED
    yield from (name for name, _build in _game_screens())


def section_of(screen: str) -> str:
    """A game's own screens belong to the first section."""
    return _WITHIN.get(screen, screen) if screen in _SHARED else HOME


def build_screen(screen: str, host: Host) -> Screen:
    if screen in _SHARED:
        module, name = _SHARED[screen].split(":")
        built: Screen = getattr(import_module(f"coema_desktop.ui.{module}"), name)(host)
        return built
    for name, build in _game_screens():
        if name == screen:
            return build(host)
    raise KeyError(screen)


def _game_screens() -> Iterator[tuple[str, Callable[[Host], Screen]]]:
    from coema_desktop.ui.kit.game import ui_of  # it loads the rules, which the first frame must not

    for game in GAMES:
        yield from ui_of(game).screens().items()
