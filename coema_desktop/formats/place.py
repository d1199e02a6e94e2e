"""Where in a file something is wrong."""

from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.i18n import _


class Place(NamedTuple):
    """`place / "skills" / 2` goes further in. Lists are counted from 1, as people count."""

    file: str = ""
    path: tuple[str | int, ...] = ()

    def __truediv__(self, step: str | int) -> "Place":
        return tuple.__new__(Place, (self.file, (*self.path, step)))  # done for every value that is read

    def __str__(self) -> str:
        path, parts = self.path, [self.file]
        if len(path) > 1 and isinstance(path[1], int) and path[0] in ("actions", "combatants"):
            counted = _("action {number}") if path[0] == "actions" else _("combatant {number}")
            parts.append(counted.format(number=path[1] + 1))
            path = path[2:]
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{_printable(step[:60])}" for step in path)
        return ": ".join(filter(None, (*parts, "".join(steps).removeprefix("."))))

    def say(self, message: str) -> str:
        return f"{self}: {message}" if self.file or self.path else message

    def error(self, message: str) -> UserError:
        return UserError(self.say(message))

    def missing(self, key: str) -> UserError:
        return self.error(_("“{key}” is missing").format(key=key))


def _printable(key: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in key)


NOWHERE = Place()
