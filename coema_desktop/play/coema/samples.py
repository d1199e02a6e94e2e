"""CoeMa's sample characters and their foes. SiR Diper is the book's example; the rest are ours."""

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character, Profession, Profile
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.spells import STARTING_SPELLS


def title() -> str:
    return _("The toll bridge")


def heroes() -> dict[str, Character]:
    return {"diper": _diper(), "brunilde": _archer(), "ilaria": _mage(), "tancredi": _soldier()}


def foes() -> dict[str, Character]:
    """Weak enough for a first fight: played by Enter alone, it seldom costs a life."""
    wolf = Character(name=_("Wolf"), kind="npc", beast=True, characteristics=_spread(5, 5, 6, 3, 5))
    guards = {f"guard_{n}": _guard(n, weapon) for n, weapon in enumerate(("sword", "spear", "axe"), 1)}
    return guards | {"wolf": wolf}


def _spread(*values: int) -> dict[Characteristic, int]:
    return dict(zip(CHARACTERISTICS, values, strict=True))


def _guard(number: int, weapon: str) -> Character:
    return Character(
        name=_("Guard") + f" {number}",
        kind="npc",
        characteristics=_spread(7, 5, 5, 5, 6),
        skills={f"blades:{weapon}": 3, "perception": 3},
        weapons=(weapon,),
        armour={"head": "metal", "torso": "leather"},
        shield="wood" if weapon == "axe" else None,
        gold=number,
    )


def _diper() -> Character:
    return Character(
        name="SiR Diper",
        characteristics=_spread(7, 8, 8, 6, 8),
        profile=Profile(_("Human"), _("Lean, in a grey cloak"), _("Loyal and stubborn"), 182, 80),
        profession=Profession(_("Assassin"), ("blades:sword", "lockpicking", "stealth")),
        skills={"blades:sword": 9, "thrown": 6, "lockpicking": 6, "climbing": 4, "missile": 3}
        | {"resist_pain": 6, "stealth": 4, "perception": 4, "stealing": 5},
        weapons=("sword", "dagger"),
        armour={"torso": "leather"},
        shield="wood",
        items=(Item(_("Rope"), 1.5), Item(_("Torch"), 0.5, 3)),
        gold=6,
        luck=3,
    )


def _archer() -> Character:
    return Character(
        name="Brunilde",
        characteristics=_spread(7, 7, 8, 9, 6),
        profile=Profile(_("Human"), _("Red braids, muddy boots"), _("Patient, of few words"), 171, 64),
        profession=Profession(_("Huntress"), ("missile", "tracking", "perception")),
        skills={"blades:hatchet": 8, "thrown": 7, "missile": 11, "climbing": 5, "resist_pain": 5}
        | {
            "resist_disease": 5,
            "tracking": 6,
            "perception": 6,
            "stealth": 5,
            "bargaining": 4,
            "herbalism": 7,
        },
        weapons=("bow", "hatchet"),
        armour={"torso": "leather", "right_leg": "leather", "left_leg": "leather"},
        items=(Item(_("Arrows"), 0.05, 20, "ammunition"), Item(_("Blanket"), 1.5)),
        gold=4,
        luck=2,
    )


def _mage() -> Character:
    return Character(
        name="Ilaria",
        characteristics=_spread(5, 6, 7, 9, 10),
        profile=Profile(_("Human"), _("Ink on her fingers"), _("Curious beyond prudence"), 165, 55),
        profession=Profession(pgettext("sample", "Mage"), ("spellcasting", "languages", "potions")),
        skills={"blunt:staff": 7, "thrown": 4, "climbing": 3, "resist_poison": 6, "perception": 7}
        | {"hiding": 5, "oratory": 7, "spellcasting": 10, "languages": 5, "potions": 4},
        realms=("air",),
        spells=STARTING_SPELLS["air"],
        weapons=("staff", "dagger"),
        items=(Item(_("Healing draught"), 0.2, 2, "potion", "healing"), Item(_("Lantern"), 1)),
        gold=8,
        luck=4,
    )


def _soldier() -> Character:
    return Character(
        name="Tancredi",
        characteristics=_spread(10, 9, 6, 5, 7),
        profile=Profile(_("Human"), _("Broad, with a broken nose"), _("Laughs before every fight"), 190, 98),
        profession=Profession(_("Mercenary"), ("blunt:warhammer", "resist_pain", "riding")),
        skills={"blunt:warhammer": 10, "blades:dagger": 6, "climbing": 5, "missile": 4, "resist_pain": 9}
        | {"resist_poison": 4, "riding": 6, "perception": 5, "bargaining": 5, "heraldry": 5},
        weapons=("warhammer", "dagger"),
        armour={"head": "metal", "torso": "metal", "right_arm": "leather", "left_arm": "leather"},
        shield="iron",
        items=(Item(_("Rations"), 0.5, 4),),
        gold=3,
        luck=1,
    )
