"""Starting an encounter, which is when its rule set is chosen."""

from collections.abc import Callable
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play import encounters, my_game
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS
from coema_desktop.rules.system import System
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.words.common import system_name


def start(host: Host, system: System | None = None) -> None:
    """By default, in the user's game."""
    system = system or SYSTEMS[my_game.my_game(host.desk)]
    my_game.remember(host.desk, system.id)
    host.go("fight", encounters.create(host.desk, system=system))


def start_sample(host: Host, system: System = DEFAULT_SYSTEM) -> None:
    from coema_desktop.play import samples

    my_game.remember(host.desk, system.id)
    host.go("fight", samples.add_fight(host.desk, system))


def other_rule_sets(host: Host) -> list[Command]:
    others = my_game.mine_first(host.desk)[1:]
    return _for_each(others, _("New encounter: {system}"), partial(start, host), "swords")


def other_samples(host: Host) -> list[Command]:
    others = [game for game in my_game.mine_first(host.desk) if game != DEFAULT_SYSTEM.id]
    return _for_each(others, _("Sample fight: {system}"), partial(start_sample, host), "flag")


def _for_each(games: list[str], text: str, run: Callable[[System], None], icon: str) -> list[Command]:
    return [Command(text.format(system=system_name(id)), partial(run, SYSTEMS[id]), icon) for id in games]
