"""Items as a sheet lists them."""

from coema_desktop.i18n import _
from coema_desktop.rules.body import Material
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.words.coema.names import (
    item_kind_name,
    short_skill_name,
    spell_name,
    weapon_name,
)
from coema_desktop.words.numbers import signed


def times(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×\xa0{count}"


def weapon_title(weapon: Weapon) -> str:
    return weapon_name(weapon.name) + (f" {signed(weapon.bonus)}" if weapon.bonus else "")


def armour_item(material: Material) -> str:
    return _("Leather armour") if material == "leather" else _("Metal armour")


def item_details(item: Item, sheet: Character) -> str:
    details = [item_kind_name(item.kind).lower()] if item.kind in ("scroll", "potion", "magic") else []
    if item.spell:
        known = sheet.known_spells.get(item.spell)
        difficulty = item.difficulty or (known.difficulty if known else "")
        details.append(f"{spell_name(item.spell)} {difficulty}".strip())
    if item.margin:
        details.append(_("margin {margin}").format(margin=item.margin))
    rolls = {"attack": _("Attack"), "defence": _("Defence")}
    details += [f"{rolls.get(to) or short_skill_name(to)} {signed(n)}" for to, n in item.bonuses.items()]
    if item.will:
        details.append(f"VOL {item.will}")
    return " · ".join([*details, *filter(None, [item.notes])])
