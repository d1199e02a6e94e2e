"""What a CoeMa character owns. It changes hands as loot does."""

from dataclasses import replace

from coema_desktop.rules.coema.campaign.loot import Loot, moved, packed, spare
from coema_desktop.rules.coema.campaign.wearing import in_the_way, wearing
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import SHIELD_POINTS, WEAPONS, Weapon
from coema_desktop.rules.coema.items import WEARABLE, Item, ItemKind
from coema_desktop.rules.coema.spells import SPELLS
from coema_desktop.rules.goods import GOLD, Good, Holdings, not_owned
from coema_desktop.rules.spoils import Find

_HOLDERS: tuple[ItemKind, ...] = ("potion", "scroll")
_STORED_SPELLS = {f"{kind}:{id}": Item("", kind=kind, spell=id) for kind in _HOLDERS for id in SPELLS}


class CoemaHoldings(Holdings):
    gear = (*(f"weapon:{id}" for id in WEAPONS), *WEARABLE, *_STORED_SPELLS)

    def listed(self, sheet: Character) -> list[Good]:
        goods = [Good(GOLD, 0, "", sheet.gold)]
        goods += (Good("items", n, item.name, item.count) for n, item in enumerate(sheet.items))
        goods += (Good("weapons", n, id, 1, f"weapon:{id}") for n, id in enumerate(sheet.weapons))
        if sheet.shield and sheet.shield_damage < SHIELD_POINTS:
            goods.append(Good("shield", 0, sheet.shield, 1, f"shield:{sheet.shield}"))
        worn = () if sheet.beast else sheet.armour.items()
        goods += (Good("armour", n, kind, 1, f"armour:{part}:{kind}") for n, (part, kind) in enumerate(worn))
        return [good for good in goods if good.count]

    def give_up(self, sheet: Character, good: Good) -> Character:
        return self.give(sheet, sheet, good)[0]

    def give(self, giver: Character, taker: Character, good: Good) -> tuple[Character, Character]:
        self.require(giver, good)
        if (sheets := moved(giver, taker, _as_loot(giver, good))) is None:
            raise not_owned(giver)
        giver, taker = sheets
        if good.field == "items" and not giver.items[good.place].count:
            giver = replace(giver, items=giver.items[: good.place] + giver.items[good.place + 1 :])
        return giver, taker

    def receive(self, sheet: Character, name: str, count: float, gold: bool = False) -> Character:
        if gold:
            return replace(sheet, gold=round(sheet.gold + count, 3))
        return packed(sheet, Item(name, count=round(count)))

    def find(self, sheet: Character, find: Find) -> Character:
        count = round(find.count)
        if find.gold or find.gear not in self.gear:
            return self.receive(sheet, find.name or find.gear, find.count, find.gold)
        if stored := _STORED_SPELLS.get(find.gear):
            return packed(sheet, replace(stored, name=find.name or find.gear, count=count))
        if find.gear not in WEARABLE:
            return _armed(sheet, WEAPONS[find.gear.removeprefix("weapon:")], find.name, count)
        piece = spare(find.gear, find.name or find.gear)
        if count and not in_the_way(sheet, find.gear):
            sheet, count = wearing(sheet, piece), count - 1
        return packed(sheet, replace(piece, count=count)) if count else sheet


def _armed(sheet: Character, model: Weapon, name: str, count: int) -> Character:
    """One with a name of its own fights as its model does."""
    if name and name not in sheet.known_weapons:
        sheet = replace(
            sheet, custom_weapons=(*sheet.custom_weapons, replace(model, name=name, like=model.name))
        )
    return replace(sheet, weapons=(*sheet.weapons, *[name or model.name] * count))


def _as_loot(giver: Character, good: Good) -> Loot:
    match good.field:
        case "items":
            return Loot(of="", kind="item", item=good.place, count=good.count)
        case "weapons":
            return Loot(of="", kind="weapon", weapon=good.name)
        case "shield":
            return Loot(of="", kind="shield", name=good.label)
        case "armour":
            return Loot(of="", kind="armour", part=list(giver.armour)[good.place], name=good.label)
    return Loot(of="", count=good.count)
