"""The skills, weapons and spells that a sheet defines for itself."""

from collections.abc import Mapping
from typing import Any

from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.kit.editing.entries import Entry, at, without


def definition(topic: str, name: str, built_in: Mapping[str, Any]) -> Entry:
    """One of the `skills`, `weapons` or `spells`. Altering a built-in one affects this sheet alone."""

    def put(sheet: Character, made: Any) -> Character:
        own = {each.name: each for each in getattr(sheet, f"custom_{topic}")} | {name: made}
        kept = without(own, name) if made == built_in.get(name) else own
        changed: Character = at(f"custom_{topic}").put(sheet, tuple(kept.values()))
        return changed

    return Entry(lambda sheet: getattr(sheet, f"known_{topic}")[name], put)
