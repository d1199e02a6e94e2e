"""Tables from ids to names."""

from collections.abc import Iterator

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


def dotted(*parts: str | None) -> str:
    """Those that say something, between dots."""
    return " · ".join(filter(None, parts))
