"""What the field and the stage's tabs tell each other."""

from dataclasses import MISSING, fields, replace
from typing import Any, NamedTuple

from coema_desktop.play.field_view import Circle
from coema_desktop.rules.action import Action


def retargeted(action: Action, id: str) -> Action:
    """The same on another figure. What was said of the first one goes back to its default."""
    about_target = ("distance", "cover", "shielded", "defence", "parry_points")
    defaults = {each.name: each.default for each in fields(action) if each.name in about_target}
    changes: dict[str, Any] = {"on": id} | {k: v for k, v in defaults.items() if v is not MISSING}
    return replace(action, **changes)


class Aim(NamedTuple):
    """The choices on the stage, as the field shows them."""

    actor: str = ""
    target: str = ""
    circle: Circle | None = None
