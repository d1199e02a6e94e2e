"""Those who are at the table, but not in the library."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Material
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import STRIKES, WEAPONS
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.solo import ENDLESS, OTHER

ANY_WEAPON = replace(WEAPONS["sword"], strikes=tuple(STRIKES))


def _sheet(name: str) -> Character:
    return Character(name=name, characteristics=dict.fromkeys(CHARACTERISTICS, ENDLESS))


def foe(id: str = OTHER, armour: Material | None = None) -> Figure:
    sheet = replace(
        _sheet(_("Opponent")),
        weapons=(ANY_WEAPON.name,),
        custom_weapons=(ANY_WEAPON,),
        armour=dict.fromkeys(PARTS, armour) if armour else {},
        shield="wood",
    )
    return Figure.of(sheet, id)


def friend() -> Figure:
    """Wounded enough to take any healing whole."""
    return Figure.of(replace(_sheet(_("a friend")), wounds={"torso": ENDLESS // 3}), OTHER, PARTY)
