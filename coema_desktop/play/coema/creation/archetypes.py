"""Six kinds of adventurer. They are ours: the book has none."""

from dataclasses import dataclass

from coema_desktop.i18n import N_
from coema_desktop.rules.body import PARTS, Material, Part
from coema_desktop.rules.coema.body import ARMS, LEGS, VITALS
from coema_desktop.rules.coema.gear import ShieldKind
from coema_desktop.rules.coema.items import Item
from coema_desktop.words.coema.catalogue.gear import GEAR

MAIN_WEAPON = "main"  # stands for the skill of a kit's first weapon


@dataclass(frozen=True)
class Kit:
    weapons: tuple[str, ...]
    shield: ShieldKind | None = None


@dataclass(frozen=True)
class Archetype:
    name: str
    motto: str
    icon: str
    spread: tuple[int, ...]  # in the order of CHARACTERISTICS
    gifts: tuple[str, str, str]
    interests: dict[str, int]  # each skill's share of its group's budget
    kits: tuple[Kit, ...]  # the first is the usual one
    armour: dict[Part, Material]  # the piece that matters most comes first
    items: tuple[Item, ...]


def _suit(material: Material, *parts: Part) -> dict[Part, Material]:
    return dict.fromkeys(sorted(parts, key=lambda part: part != "torso"), material)


# What anybody learns with the points that their calling leaves over.
COMMON_INTERESTS = {
    "thrown": 2, "missile": 2, "climbing": 2, "resist_pain": 3, "resist_poison": 2, "resist_disease": 2,
    "perception": 3, "riding": 1, "hiding": 1, "bargaining": 2, "oratory": 2, "herbalism": 1, "languages": 2,
    "lockpicking": 1, "stealth": 1, "tracking": 1, "stealing": 1, "heraldry": 1,
}  # fmt: skip

_ROPE, _TORCHES, _RATIONS = GEAR["Rope"], GEAR["Torch"], GEAR["Day’s rations"]

ARCHETYPES = {
    "warrior": Archetype(
        N_("Warrior"),
        N_("Hits hard, and stays up"),
        "swords",
        (9, 9, 8, 5, 6),
        (MAIN_WEAPON, "resist_pain", "thrown"),
        {MAIN_WEAPON: 9, "thrown": 4, "resist_pain": 6},
        (
            Kit(("axe", "hatchet"), "wood"),
            Kit(("greatsword", "dagger")),
            Kit(("warhammer", "hatchet"), "wood"),
        ),
        _suit("leather", *PARTS) | _suit("metal", "head"),
        (_TORCHES, _RATIONS),
    ),
    "knight": Archetype(
        N_("Knight"),
        N_("Steel, shield and saddle"),
        "shield",
        (9, 8, 7, 6, 7),
        (MAIN_WEAPON, "riding", "heraldry"),
        {
            MAIN_WEAPON: 9,
            "thrown": 0,
            "riding": 6,
            "hiding": 0,
            "heraldry": 5,
            "lockpicking": 0,
            "stealing": 0,
            "stealth": 0,
            "oratory": 4,
            "resist_pain": 5,
        },
        (Kit(("sword", "dagger"), "iron"), Kit(("flail", "dagger"), "iron"), Kit(("mace", "lance"), "wood")),
        _suit("metal", *VITALS) | _suit("leather", *ARMS, *LEGS),
        (_RATIONS,),
    ),
    "ranger": Archetype(
        N_("Ranger"),
        N_("A bow, and a trail to follow"),
        "target",
        (7, 7, 8, 9, 6),
        ("missile", "tracking", "herbalism"),
        {MAIN_WEAPON: 6, "missile": 7, "tracking": 5, "perception": 4, "stealth": 3, "herbalism": 4},
        (
            Kit(("short_sword", "longbow", "dagger")),
            Kit(("spear", "bow", "dagger")),
            Kit(("hatchet", "longbow")),
        ),
        _suit("leather", "torso", *ARMS, *LEGS),
        (GEAR["Arrows"], _ROPE, _RATIONS),
    ),
    "thief": Archetype(
        N_("Thief"),
        N_("Quick hands, quiet feet"),
        "eye-off",
        (6, 6, 10, 8, 7),
        ("stealing", "lockpicking", "stealth"),
        {MAIN_WEAPON: 6, "thrown": 5, "missile": 0, "lockpicking": 5, "riding": 0, "stealth": 5, "hiding": 3}
        | {"backstab": 4, "stealing": 6},
        (Kit(("dagger", "dagger")), Kit(("short_sword", "dagger"))),
        _suit("leather", "torso"),
        (GEAR["Lockpicks"], _ROPE),
    ),
    "mage": Archetype(
        N_("Mage"),
        N_("One realm, two spells"),
        "magic",
        (5, 6, 7, 9, 10),
        ("spellcasting", "languages", "potions"),
        {MAIN_WEAPON: 4, "missile": 1, "spellcasting": 9, "potions": 3, "herbalism": 2},
        (Kit(("staff", "dagger")), Kit(("dagger",))),
        {},
        (GEAR["Book of notes"], _RATIONS),
    ),
    "merchant": Archetype(
        N_("Merchant"),
        N_("A price for everything"),
        "party",
        (6, 7, 8, 7, 9),
        ("stealing", "bargaining", "oratory"),
        {
            MAIN_WEAPON: 4,
            "missile": 1,
            "bargaining": 7,
            "oratory": 5,
            "stealing": 2,
            "languages": 4,
            "heraldry": 2,
            "riding": 3,
        },
        (Kit(("short_sword", "dagger")), Kit(("mace", "dagger")), Kit(("staff", "dagger"))),
        _suit("leather", "torso"),
        (GEAR["Scales and weights"], _TORCHES, _RATIONS),
    ),
}
