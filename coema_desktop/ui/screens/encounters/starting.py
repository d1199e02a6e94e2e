"""Starting an encounter, which is when its rule set is chosen."""

from collections.abc import Callable
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS
from coema_desktop.rules.system import System
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.words.common import system_name


def start(host: Host, system: System = DEFAULT_SYSTEM) -> None:
    host.go("fight", encounters.create(host.desk, system=system))


def start_sample(host: Host, system: System = DEFAULT_SYSTEM) -> None:
    from coema_desktop.play import samples

    host.go("fight", samples.add_fight(host.desk, system))


def other_rule_sets(host: Host) -> list[Command]:
    return _for_each(_("New encounter: {system}"), partial(start, host), "swords")


def other_samples(host: Host) -> list[Command]:
    return _for_each(_("Sample fight: {system}"), partial(start_sample, host), "flag")


def _for_each(text: str, run: Callable[[System], None], icon: str) -> list[Command]:
    others = (system for system in SYSTEMS.values() if system is not DEFAULT_SYSTEM)
    return [Command(text.format(system=system_name(each.id)), partial(run, each), icon) for each in others]
