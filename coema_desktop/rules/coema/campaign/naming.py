"""Giving a weapon a name of its own."""

from dataclasses import replace

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.refusal import Forbidden


def renamed(sheet: Character, old: str, new: str) -> Character:
    """Of several alike, only one takes the name. It keeps its skill, its figures and its notes."""
    if old == new:
        return sheet
    weapon, place = sheet.known_weapons[old], sheet.weapons.index(old)
    weapons = (*sheet.weapons[:place], new, *sheet.weapons[place + 1 :])
    kind = weapon.like or old
    defined = {each.name: each for each in sheet.custom_weapons}
    if old not in weapons:
        defined.pop(old, None)
    made = replace(weapon, name=new, like="" if new == kind else kind)
    if made != sheet.known_weapons.get(new):
        if new in sheet.weapons:
            raise Forbidden("It differs from the other one of its kind, so it needs a name")
        defined[new] = made
    notes = sheet.belongings
    if old not in weapons:
        notes = tuple(
            replace(each, id=f"weapon:{new}") if each.id == f"weapon:{old}" else each for each in notes
        )
    return replace(sheet, weapons=weapons, custom_weapons=tuple(defined.values()), belongings=notes)
