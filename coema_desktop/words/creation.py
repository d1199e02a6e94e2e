"""The creation rules that a sheet breaks, in words."""

from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.speaker import Speaker


def broken_rules(sheet: Sheet) -> list[str]:
    system = system_of(sheet)
    return [Speaker(system=system.id).refusal(rule) for rule in system.broken_rules(sheet)]
