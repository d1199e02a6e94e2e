"""The three figures of the Rolemaster tutorial, with numbers of our own and the practice table."""

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.rolemaster.character import Category, RolemasterSheet, Weapon
from coema_desktop.rules.rolemaster.tables import PRACTICE


def title() -> str:
    return _("The tower")


def heroes() -> dict[str, RolemasterSheet]:
    sword, hammer = _armed(_("Sword"), 60, "edged"), _armed(_("Warhammer"), 70, "concussion")
    return {
        "jax": RolemasterSheet(name="Jax", hp=45, quickness=5, db=15, armour_type=5, attacks=sword),
        "naug": RolemasterSheet(name="Naug", hp=70, db=10, armour_type=13, attacks=hammer),
    }


def foes() -> dict[str, RolemasterSheet]:
    name, club = pgettext("creature", "Ogre"), _armed(_("Club"), 80, "concussion")
    ogre = RolemasterSheet(name=name, kind="npc", hp=80, quickness=1, db=10, armour_type=3, attacks=club)
    return {"ogre": ogre}


def _armed(name: str, ob: int, category: Category) -> tuple[Weapon]:
    return (Weapon(name=name, ob=ob, fumble=4, breakage=6, category=category, table=PRACTICE),)
