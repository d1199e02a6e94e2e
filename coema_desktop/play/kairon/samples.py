"""Sample fighters for Kairon, of our own making."""

from dataclasses import replace

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.kairon.character import CHARACTERISTICS, Item, KaironSheet, Weapon


def title() -> str:
    return _("The troll’s cave")


def heroes() -> dict[str, KaironSheet]:
    knight = KaironSheet(
        name="Ruggero",
        hp=26,
        defence=3,
        characteristics=_scores(4, 2, 3, 2),
        abilities={"power_attack": 1, "heavy_weapons": 1, "protector": 1},
        weapons=(replace(_weapon(_("Warhammer"), 6, "bludgeoning", "vigour", 2), heavy=True),),
        items=(Item(name=_("Healing draught"), heals=6),),
    )
    rogue = KaironSheet(
        name="Nives",
        hp=18,
        defence=1,
        characteristics=_scores(2, 4, 2, 4),
        abilities={"two_weapons": 1, "sneak_attack": 2},
        weapons=(
            replace(_weapon(_("Rapier"), 4, "piercing", "acumen", 1), versatile=True),
            replace(_weapon(_("Dagger"), 3, "piercing", "acumen", 0), light=True),
        ),
    )
    archer = KaironSheet(
        name="Isotta",
        hp=18,
        defence=1,
        characteristics=_scores(2, 3, 4, 3),
        abilities={"far_shot": 1},
        weapons=(replace(_weapon(_("Fire arrows"), 3, "fire", "acumen", 3), range=30),),
        items=(Item(name=_("Healing touch"), kind="first_healing", heals=4),),
    )
    return {"ruggero": knight, "nives": rogue, "isotta": archer}


def foes() -> dict[str, KaironSheet]:
    troll = KaironSheet(
        name=pgettext("creature", "Troll"),
        kind="npc",
        hp=40,
        defence=2,
        characteristics=_scores(6, 1, 1, 1),
        resistances=("piercing",),
        weaknesses=("fire",),
        abilities={"power_attack": 1},
        weapons=(_weapon(_("Claws"), 7, "slashing", "vigour", 2),),
    )
    goblin = KaironSheet(
        name=pgettext("creature", "Goblin"),
        kind="npc",
        hp=12,
        defence=1,
        characteristics=_scores(2, 2, 1, 4),
        weapons=(_weapon(_("Spear"), 4, "piercing", "vigour", 1),),
    )
    goblins = {f"goblin_{n}": replace(goblin, name=f"{goblin.name} {n}") for n in (1, 2)}
    return goblins | {"troll": troll}


def _scores(*values: int) -> dict[str, int]:
    return dict(zip(CHARACTERISTICS, values, strict=True))


def _weapon(name: str, damage: int, type: str, primary: str, level: int) -> Weapon:
    return Weapon(name=name, damage=damage, type=type, primary=primary, secondary="agility", level=level)
