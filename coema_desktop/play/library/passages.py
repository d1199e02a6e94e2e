"""What a record of any type is found by: what people wrote in it, without the program's codes."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from coema_desktop.i18n import LANGUAGES, speaking
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.words.game import words_of

# Keys that hold ids, codes, dates and pictures. Whatever is under any other key is text.
_CODES = frozenset(
    """
    acted by category characteristic code cursor date declared departed difficulty encounters evening format
    gifts group id intent kind lineage marks on options order party people phase picture played portrait
    primary roster rows scope secondary severed shape side source stance status system target type uid wounds
    """.split()  # noqa: SIM905 (a list of them would take a page)
)
_BY_ID = ("combatants",)  # tables whose keys are ids that a user may choose, and so may look like a code


def passages(value: Any, system: str, key: str = "") -> Iterator[str]:
    if isinstance(value, str):
        yield from _spellings(system, key, value) if key in _named_fields(system) else (value,)
    elif isinstance(value, list):
        for item in value:
            yield from passages(item, system, key)
    elif isinstance(value, dict):
        for name, item in value.items():
            if key == "skills":
                yield from passages(name, system, key)
            elif key in _BY_ID or name not in _CODES:
                yield from passages(item, system, key if key == "armour" else name)


@cache
def _named_fields(system: str) -> frozenset[str]:
    return frozenset(words_of(system).values if system in SYSTEMS else ())


@cache
def _spellings(system: str, key: str, id: str) -> tuple[str, ...]:
    """A built-in weapon, spell or skill is found by its name in either language."""
    names = []
    for code in LANGUAGES:
        with speaking(code):
            names.append(words_of(system).values[key](id))
    return tuple(names)
