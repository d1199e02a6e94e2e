"""Keys that a release kept as unknown and that have a meaning now, so that old data may hold anything there.

A field added to a class with `extra` belongs here; tests/stored/test_later_keys.py says when one is missing.
"""

from functools import cache
from typing import Any, cast

# By the name of a class, which stands for its subclasses and for its namesakes in other games.
_LATER = {
    "Sheet": ("private_notes", "portrait_crop", "lineage"),
    "FreeformSheet": ("gold", "history", "equipment", "lasting", "shape"),
    "KaironSheet": ("skills", "lasting_ailments"),
    "RolemasterSheet": ("skills", "injuries", "beyond", "dying"),
    "Weapon": ("notes", "critical", "ignores_defence"),
    "Item": ("gear", "damage", "type", "ignores_defence"),
    "Options": ("pace",),
    "CoemaOptions": ("wounds_weaken_bare", "breakage_doubles_areas"),
    "Action": ("secret",),
    "Arrange": ("alias",),
    "Attack": ("critical_type", "alternative"),
    "BeginRitual": ("at",),
    "CarryOn": ("at",),
    "Cast": ("at",),
    "Check": (
        *("on", "against", "skill", "supernatural", "sustain"),
        *("defence_skill", "defence_item", "defence_modifier"),
    ),
    "End": ("treasure",),
    "EndFight": ("treasure", "kept"),
    "Manoeuvre": ("defence",),
    "NextTurn": ("of",),
    "ReadScroll": ("at",),
    "Use": ("damage", "type", "ignores_defence"),
    "Wound": ("type", "ignores_defence"),
}
OF_A_COMBATANT = ("at", "cover", "alias")
OF_AN_ENCOUNTER = ("map",)
_PLAIN = {str, int, float, bool, type(None), dict}  # which hold no record


@cache
def later_keys(kind: type[Any]) -> frozenset[str]:
    fields = getattr(kind, "__dataclass_fields__", {})
    if "extra" not in fields:
        return frozenset()
    return frozenset(key for base in kind.__mro__ for key in _LATER.get(base.__name__, ()) if key in fields)


def unread_keys(value: Any) -> set[str]:
    """The later keys, anywhere in a sheet, whose values were kept without being understood."""
    found: set[str] = set()
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, (tuple, list)):
            waiting += part
        elif hasattr(part, "extra"):
            if part.extra:
                found |= part.extra.keys() & later_keys(cast(Any, type(part)))
            waiting += [inner for inner in vars(part).values() if type(inner) not in _PLAIN]
    return found


def all_but_unread(value: Any) -> set[str]:
    """The later keys in which a wrong value would be a new mistake."""
    return {key for keys in _LATER.values() for key in keys} - unread_keys(value)
