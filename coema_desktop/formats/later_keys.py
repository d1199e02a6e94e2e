"""Keys that a release kept as unknown and that have a meaning now, so that old data may hold anything there.

A field added to a class with `extra` belongs here; tests/stored/test_later_keys.py says when one is missing.
"""

import dataclasses
from typing import Any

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


def later_keys(kind: type[Any]) -> frozenset[str]:
    fields = getattr(kind, "__dataclass_fields__", {})
    if "extra" not in fields:
        return frozenset()
    return frozenset(key for base in kind.__mro__ for key in _LATER.get(base.__name__, ()) if key in fields)


def unread_keys(value: Any) -> set[str]:
    """The later keys, anywhere in a sheet, whose values were kept without being understood."""
    if isinstance(value, (tuple, list)):
        return {key for item in value for key in unread_keys(item)}
    if not dataclasses.is_dataclass(value) or not hasattr(value, "extra"):
        return set()
    return (set(value.extra) & later_keys(type(value))) | unread_keys(list(vars(value).values()))


def all_but_unread(value: Any) -> set[str]:
    """The later keys in which a wrong value would be a new mistake."""
    return {key for keys in _LATER.values() for key in keys} - unread_keys(value)
