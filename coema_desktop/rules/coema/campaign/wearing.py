"""Putting on the armour or the shield that is in the pack."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from coema_desktop.rules.coema.campaign.loot import packed, recounted, spare
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import SHIELD_POINTS
from coema_desktop.rules.coema.items import WEARABLE, Item
from coema_desktop.rules.refusal import Forbidden


def in_the_way(sheet: Character, gear: str) -> str:
    """What is worn where `gear` goes, if anything. A shield in pieces does not count."""
    ids: list[Any] = gear.split(":")
    if ids[0] == "shield":
        return f"shield:{sheet.shield}" if sheet.shield and sheet.shield_damage < SHIELD_POINTS else ""
    return f"armour:{ids[1]}:{sheet.armour[ids[1]]}" if ids[1] in sheet.armour else ""


def wearing(sheet: Character, item: Item) -> Character:
    ids: list[Any] = item.gear.split(":")
    if ids[0] == "shield":
        return replace(sheet, shield=ids[1], shield_damage=item.damage)
    return replace(sheet, armour=sheet.armour | {ids[1]: ids[2]})


def put_on(sheet: Character, place: int, name_of: Callable[[str], str]) -> Character:
    """What was worn there goes into the pack, under the name that `name_of` gives its id."""
    item = sheet.items[place]
    if item.gear not in WEARABLE or not item.count:
        raise Forbidden("“{name}” cannot be worn", name=item.name)
    old = in_the_way(sheet, item.gear)
    damage = sheet.shield_damage if old.startswith("shield") else 0
    if item.count > 1:
        sheet = recounted(sheet, place, -1)
    else:
        sheet = replace(sheet, items=sheet.items[:place] + sheet.items[place + 1 :])
    return wearing(packed(sheet, spare(old, name_of(old), damage)) if old else sheet, item)
