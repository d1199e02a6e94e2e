"""Tables from ids to names."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from coema_desktop.i18n import _


class Names:
    """Called with an id, gives its name in the present language. Anything else is the user's own text."""

    def __init__(self, **messages: str) -> None:
        self._messages = messages

    def __call__(self, id: str) -> str:
        return _(self._messages[id]) if id in self._messages else id

    def __iter__(self) -> Iterator[str]:
        return iter(self._messages)

    def __contains__(self, id: object) -> bool:
        return id in self._messages

    def but(self, **messages: str) -> "Names":
        return Names(**(self._messages | messages))


# By a key of an action: what it can hold for a given sheet, with a name for each value.
Choices = Mapping[str, Callable[[Any], Mapping[Any, str]]]


def all_of(*tables: Names) -> Callable[[Any], Mapping[Any, str]]:
    """Choices that are the same for every sheet."""
    return lambda _sheet: {id: names(id) for names in tables for id in names}


def dotted(*parts: str | None) -> str:
    """Those that say something, between dots."""
    return " · ".join(filter(None, parts))
