"""Foes for Rolemaster, of our own making. They attack on the practice table until they are given another."""

from coema_desktop.rules.rolemaster.character import Category, Range, RolemasterSheet, Weapon
from coema_desktop.rules.rolemaster.tables import PRACTICE
from coema_desktop.words.freeform.foes import thing_name

_BOW_RANGES = (Range(5, 10), Range(30, 0), Range(60, -30))


def foes() -> dict[str, RolemasterSheet]:
    """Hits, quickness, DB, armour type and pace, then the attacks and the gold."""
    return {
        "thug": _foe(35, 0, 0, 1, 15, _arm("club", 35, "concussion"), gold=3),
        "watchman": _foe(45, 0, 15, 9, 14, _arm("spear", 50, "pole_arm"), gold=4),
        "poacher": _foe(35, 5, 10, 5, 16, _arm("bow", 55, "missile"), _arm("dagger", 25), gold=2),
        "raider": _foe(55, 3, 10, 6, 15, _arm("axe", 60), gold=8),
        "duellist": _foe(50, 12, 30, 1, 17, _arm("rapier", 85), gold=20),
        "veteran": _foe(80, 4, 25, 14, 13, _arm("sword", 85), _arm("mace", 65, "concussion"), gold=12),
        "warlord": _foe(130, 6, 25, 19, 12, _arm("greatsword", 120, "two_handed"), gold=60),
        "wolf": _foe(40, 10, 25, 3, 30, _beast("bite", 45)),
        "boar": _foe(70, 4, 15, 4, 24, _beast("tusks", 55)),
        "bear": _foe(140, 2, 15, 4, 20, _beast("claws", 80), _beast("bite", 60)),
        "skeleton": _foe(30, 0, 10, 1, 12, _arm("sword", 40)),
        "ghoul": _foe(55, 5, 15, 3, 16, _beast("claws", 55)),
        "golem": _foe(180, -10, 0, 20, 8, _beast("fists", 95, "concussion")),
        "drake": _foe(240, 8, 35, 12, 24, _beast("bite", 125), _beast("claws", 100), gold=200),
    }


def _foe(
    hp: int, quickness: int, db: int, armour: int, pace: int, *attacks: Weapon, gold: int = 0
) -> RolemasterSheet:
    return RolemasterSheet(
        name="", hp=hp, quickness=quickness, db=db, armour_type=armour, pace=pace, attacks=attacks, gold=gold
    )


def _arm(id: str, ob: int, category: Category = "edged") -> Weapon:
    ranges = _BOW_RANGES if category == "missile" else ()
    return Weapon(
        name=thing_name(id), ob=ob, fumble=4, breakage=6, category=category, ranges=ranges, table=PRACTICE
    )


def _beast(id: str, ob: int, category: Category = "edged") -> Weapon:
    return Weapon(name=thing_name(id), ob=ob, fumble=2, category=category, table=PRACTICE)
