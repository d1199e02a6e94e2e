"""The weapons, armour and items that were typed or ticked in a CoeMa sheet's PDF."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import ARMOURS, SHIELDS
from coema_desktop.rules.coema.items import Item
from coema_desktop.words import filled
from coema_desktop.words.coema.names import shield_name, weapon_name
from coema_desktop.words.coema.printing.gear import armour_item, item_details, weapon_title
from coema_desktop.words.filled import Answers, Change, Group

_MOST_OF_A_WEAPON = 99


def gear_changes(sheet: Character, answers: Answers) -> Iterator[Change]:
    for weapon in ("", *dict.fromkeys(sheet.weapons)):  # the line of bare hands has no weapon
        yield from answers.change(f"weapon.{weapon}", partial(_with_weapon, weapon))
    for (typed,) in answers.new_rows("new_weapon"):
        yield Change([typed], partial(_with_weapon, "", typed=typed))
    yield from answers.change("shield", _with_shield)
    yield from answers.change("shield_damage", lambda old, typed: replace(old, shield_damage=typed.ticked))
    for part in PARTS:
        yield from answers.change(f"armour.{part}", partial(_with_armour, part))
    for place, item in enumerate(sheet.items):
        name, kg = answers[f"item.{place}"], answers[f"item.{place}.kg"]
        if name.changed or kg.changed:
            yield Change([name, kg], partial(_edit_item, item, name, kg))
    for name, kg in answers.new_rows("new_item", "new_item.kg"):
        yield Change([name, kg], partial(_add_item, name, kg))
    for place, item in enumerate(sheet.items):
        yield from answers.change(f"spent.{place}", partial(_spend, item.name))
    yield from answers.change("spent", partial(_spend, ""))


def _spend(name: str, sheet: Character, typed: Group) -> Character:
    """Boxes without a name count against the first ammunition that was written in."""
    for place, item in enumerate(sheet.items):
        if item.kind == "ammunition" and name in ("", item.name):
            left = replace(item, count=max(0, item.count - typed.ticked))
            return replace(sheet, items=(*sheet.items[:place], left, *sheet.items[place + 1 :]))
    raise UserError(_("The equipment lists no such ammunition"))


def _counted(text: str) -> tuple[str, int]:
    """“Torch × 3”, “Torch x3”, “Torch (3)” or “3 x Torch”."""
    if found := re.fullmatch(r"(.+?)(?: ?[×*] ?| [xX] ?| \()([0-9]{1,6})\)?", text):
        return found[1], int(found[2])
    if found := re.fullmatch(r"([0-9]{1,6}) ?(?:[×*] ?|[xX] )(.+)", text):
        return found[2], int(found[1])
    return text, 1


def weapon_called(text: str, sheet: Character) -> tuple[str, int]:
    """Its id, and how many."""
    (name, count), known = _counted(text), sheet.known_weapons
    weapon = filled.named(name, known, weapon_name, lambda id: weapon_title(known[id]))
    if weapon is None:
        raise UserError(_("There is no weapon called “{name}”").format(name=name[:60]))
    if count > _MOST_OF_A_WEAPON:
        raise UserError(_("It must be from {low} to {high}").format(low=0, high=_MOST_OF_A_WEAPON))
    return weapon, count


def _with_weapon(old: str, sheet: Character, typed: Group) -> Character:
    weapons = tuple(each for each in sheet.weapons if each != old)
    if typed.text:
        weapon, count = weapon_called(typed.text, sheet)
        place = sheet.weapons.index(old) if old in sheet.weapons else len(weapons)
        weapons = (*weapons[:place], *[weapon] * count, *weapons[place:])
    return replace(sheet, weapons=weapons)


def _with_shield(sheet: Character, typed: Group) -> Character:
    """“Iron” is enough."""
    names = {kind: " ".join(filled.in_every_language(partial(shield_name, kind))) for kind in SHIELDS}
    kinds = [kind for kind, name in names.items() if typed.text.casefold() in name.casefold()]
    if typed.text and len(kinds) != 1:
        raise UserError(_("“{name}” is not one of the choices").format(name=typed.text[:60]))
    return replace(sheet, shield=kinds[0] if typed.text else None)


def _with_armour(part: Part, sheet: Character, typed: Group) -> Character:
    """A ring that was just filled counts for more than one that was left so."""
    rings = dict(zip(ARMOURS, typed, strict=True))
    worn = [material for material, ring in rings.items() if ring.typed]
    worn = [material for material in worn if not rings[material].printed] or worn
    if len(worn) > 1:
        raise UserError(_("A part has one armour only"))
    others = {each: material for each, material in sheet.armour.items() if each != part}
    return replace(sheet, armour=sheet.armour | {part: worn[0]} if worn else others)


def _edit_item(old: Item, name: Group, kg: Group, sheet: Character) -> Character:
    """A line that was rubbed out is removed."""
    items = list(sheet.items)
    place = items.index(old)
    if name.text:
        items[place] = _weighed(_reworded(old, name.text, sheet) if name.changed else old, kg)
    else:
        del items[place]
    return replace(sheet, items=tuple(items))


def _reworded(old: Item, text: str, sheet: Character) -> Item:
    details = [filled.one_line(each) for each in filled.in_every_language(lambda: item_details(old, sheet))]
    kept = next((each for each in details if text.endswith(each)), None)
    name, count = _counted(text.removesuffix(kept or "").strip())
    if kept is not None or name == old.name:
        return replace(old, name=name or old.name, count=count)
    found = re.fullmatch(rf"({re.escape(old.name)}(?: ?[×xX] ?[0-9]+)?) (.+)", text)
    if not found:
        return Item(name, count=count)  # something else was written over it
    if filled.one_line(old.notes) not in details:
        raise UserError(_("An item’s magic is changed in the application"))
    return replace(old, count=_counted(found[1])[1], notes=found[2])


def _weighed(item: Item, kg: Group) -> Item:
    """The column has the weight of all of them."""
    if not kg.changed:
        return item
    return replace(item, kg=round(filled.amount(kg.text, units="kg") / max(1, item.count), 3))


def _add_item(typed: Group, kg: Group, sheet: Character) -> Character:
    name, count = _counted(typed.text)
    if not name:
        raise UserError(_("It needs a name"))
    if filled.named(name, sheet.armour.values(), armour_item):
        return sheet  # the rings round the body have put it on
    for place, item in enumerate(sheet.items):
        if item.name.casefold() == name.casefold():
            more = replace(item, count=item.count + count)
            return replace(sheet, items=(*sheet.items[:place], more, *sheet.items[place + 1 :]))
    missiles = filled.in_every_language(lambda: (_("Arrows").casefold(), _("Bolts").casefold()))
    is_ammunition = any(name.casefold() in names for names in missiles)
    item = Item(name, count=count, kind="ammunition" if is_ammunition else "plain")
    return replace(sheet, items=(*sheet.items, _weighed(item, kg)))
