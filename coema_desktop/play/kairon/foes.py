"""Foes for Kairon, of our own making."""

from typing import Any

from coema_desktop.rules.freeform.character import Gear
from coema_desktop.rules.kairon.character import CHARACTERISTICS, Item, KaironSheet, Weapon
from coema_desktop.words.freeform.foes import thing_name


def foes() -> dict[str, KaironSheet]:
    """Hit points, defence, the characteristics in their order, and a weapon with its damage and level."""
    draught, rope = Item(name=thing_name("draught"), heals=6), Gear(name=thing_name("rope"))
    dagger, bow = (
        _arm("dagger", 3, "piercing", 1, "acumen", light=True),
        _arm("bow", 4, "piercing", 1, "acumen", range=30),
    )
    staff = _arm("staff", 5, "fire", 2, "spirit", range=18)
    greatsword = _arm("greatsword", 7, "slashing", 3, heavy=True)
    return {
        "pickpocket": _foe(10, 0, (1, 3, 1, 4), dagger, abilities={"sneak_attack": 1}, gold=6),
        "watchman": _foe(16, 2, (3, 2, 2, 2), _arm("spear", 4, "piercing", 1), gold=4),
        "poacher": _foe(12, 1, (2, 3, 1, 3), bow, abilities={"far_shot": 1}, equipment=(rope,), gold=2),
        "raider": _foe(
            20, 1, (4, 1, 1, 3), _arm("axe", 5, "slashing", 1), abilities={"power_attack": 1}, gold=8
        ),
        "veteran": _foe(26, 4, (4, 2, 2, 2), _arm("sword", 5, "slashing", 2), items=(draught,), gold=12),
        "warlock": _foe(16, 0, (1, 3, 5, 2), staff, resistances=("fire",), items=(draught,), gold=30),
        "warlord": _foe(42, 5, (5, 2, 3, 2), greatsword, abilities={"heavy_weapons": 1}, gold=60),
        "wolf": _foe(11, 0, (3, 2, 1, 4), _arm("bite", 3, "piercing", 0)),
        "bear": _foe(34, 1, (6, 1, 1, 2), _arm("claws", 6, "slashing", 1)),
        "spider": _foe(14, 1, (2, 2, 1, 5), _arm("bite", 4, "poison", 0), weaknesses=("fire",)),
        "skeleton": _foe(
            12,
            1,
            (3, 1, 0, 2),
            _arm("sword", 4, "slashing", 0),
            resistances=("piercing", "poison"),
            weaknesses=("bludgeoning",),
        ),
        "wraith": _foe(
            20, 0, (1, 3, 5, 3), _arm("claws", 5, "cold", 1, "spirit"), resistances=("slashing", "piercing")
        ),
        "golem": _foe(44, 6, (7, 0, 0, 1), _arm("fists", 8, "bludgeoning", 0), weaknesses=("lightning",)),
        "drake": _foe(
            60,
            4,
            (6, 3, 3, 2),
            _arm("bite", 7, "piercing", 3),
            resistances=("fire",),
            weaknesses=("cold",),
            gold=200,
        ),
    }


def _foe(hp: int, defence: int, scores: tuple[int, ...], weapon: Weapon, **more: Any) -> KaironSheet:
    values: dict[str, int] = dict(zip(CHARACTERISTICS, scores, strict=True))
    return KaironSheet(name="", hp=hp, defence=defence, characteristics=values, weapons=(weapon,), **more)


def _arm(id: str, damage: int, type: str, level: int, primary: str = "vigour", **more: Any) -> Weapon:
    return Weapon(
        name=thing_name(id),
        damage=damage,
        type=type,
        primary=primary,
        secondary="agility",
        level=level,
        **more,
    )
