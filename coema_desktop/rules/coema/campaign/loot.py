"""What the fallen carry, and how it changes hands."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from coema_desktop.rules.action import Event, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, WeaponId
from coema_desktop.rules.coema.items import WEARABLE, Item
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.fields import Amount, Count
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.spoils import dealt

MOST_ALIKE = 50  # entries of one sheet in one pile, since each is a line of the log; any others stay on it

LootKind = Literal["gold", "weapon", "armour", "shield", "item"]
Sheets = tuple[Character, Character]  # the giver's and the taker's


@dataclass(frozen=True, kw_only=True)
class Loot:
    of: str
    to: str = ""
    kind: LootKind = "gold"
    count: Amount = 1
    weapon: WeaponId = ""
    part: Part = "torso"  # of armour
    item: Count = 0  # its place in the owner's list
    name: str = ""  # what armour or a shield is called in the pack of someone who has one on


class Pile(NamedTuple):
    """Things that are all alike. `id` is a weapon, a material, a kind of shield or an item's name."""

    kind: LootKind
    id: str
    kg: float
    sources: list[Loot]

    @property
    def total(self) -> int:
        return int(round(sum(source.count for source in self.sources), 3))

    def shared(self, shares: Mapping[str, int], name: str = "") -> list[Loot]:
        """As far as it goes."""
        deals = dealt([source.count for source in self.sources], shares)
        return [replace(self.sources[place], to=to, count=count, name=name) for place, to, count in deals]


def has_fallen(figure: Figure) -> bool:
    """A foe who is still there, and cannot stop a search."""
    return figure.side != PARTY and not figure.able and figure.stance != "fled" and not figure.bond


def takers(fight: CoemaFight) -> list[Figure]:
    party = [f for f in fight.combatants.values() if f.side == PARTY and f.status != "dead" and not f.bond]
    return party if any(figure.able for figure in party) else []


def piles(fight: CoemaFight) -> list[Pile]:
    found: dict[tuple[LootKind, str], Pile] = {}
    for figure in filter(has_fallen, fight.combatants.values()):
        listed: Counter[tuple[LootKind, str]] = Counter()
        for likeness, pile in _belongings(figure):
            key = pile.kind, repr(likeness)
            listed[key] += 1
            if key not in found:
                found[key] = pile
            elif listed[key] <= MOST_ALIKE:
                found[key].sources.extend(pile.sources)
    order = ("gold", "item", "weapon", "shield", "armour")
    return sorted((pile for pile in found.values() if pile.total), key=lambda pile: order.index(pile.kind))


def _belongings(figure: Figure) -> Iterator[tuple[object, Pile]]:
    sheet, of = figure.sheet, figure.id
    yield "", Pile("gold", "", 0, [Loot(of=of, count=sheet.gold)])
    for name in sheet.weapons:
        weapon = sheet.known_weapons[name]
        yield weapon, Pile("weapon", name, weapon.kg, [Loot(of=of, kind="weapon", weapon=name)])
    for part, material in sheet.armour.items() if not sheet.beast else ():  # a hide does not come off
        piece = Loot(of=of, kind="armour", part=part)
        yield (part, material), Pile("armour", material, ARMOURS[material].kg[part], [piece])
    if sheet.shield and figure.shield_damage < SHIELD_POINTS:
        yield (
            sheet.shield,
            Pile("shield", sheet.shield, SHIELDS[sheet.shield].kg, [Loot(of=of, kind="shield")]),
        )
    for place, item in enumerate(sheet.items):
        stack = Loot(of=of, kind="item", item=place, count=item.count)
        yield vars(item) | {"count": 1}, Pile("item", item.name, item.kg, [stack])


def hand_out(fight: CoemaFight, loot: tuple[Loot, ...]) -> list[Event]:
    events, emptied = [], set()
    for each in loot:
        giver, taker = fight[each.of], fight[each.to]
        sheets = None if giver is taker else moved(giver.present_sheet(), taker.present_sheet(), each)
        if sheets is None:
            raise Forbidden("{who} cannot take that from {other}", who=each.to, other=each.of)
        events.append(_told(giver.sheet, each))
        giver.take_sheet(sheets[0])
        taker.take_sheet(sheets[1])
        if each.kind == "item" and not giver.sheet.items[each.item].count:
            emptied.add((each.of, each.item))
    # Only now, since items are named by their place.
    for id, place in sorted(emptied, reverse=True):
        items = fight[id].sheet.items
        fight[id].sheet = replace(fight[id].sheet, items=items[:place] + items[place + 1 :])
    return events


def moved(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    """None if the giver does not have it. An item that runs out stays in its place."""
    return _MOVES[loot.kind](giver, taker, loot)


def _told(giver: Character, loot: Loot) -> Event:
    details: dict[LootKind, dict[str, float | str]] = {
        "weapon": {"weapon": loot.weapon},
        "armour": {"material": giver.armour.get(loot.part, ""), "part": loot.part},
        "item": {"named": giver.items[loot.item].name if loot.kind == "item" else "", "count": loot.count},
        "gold": {"count": loot.count},
    }
    return event(f"takes_{loot.kind}", loot.to, other=loot.of, **details.get(loot.kind, {}))


def _gold(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    if (left := round(giver.gold - loot.count, 3)) < 0:
        return None
    return replace(giver, gold=left), replace(taker, gold=round(taker.gold + loot.count, 3))


def _weapon(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    if loot.weapon not in giver.weapons:
        return None
    weapon = giver.known_weapons[loot.weapon]
    if weapon.name not in taker.known_weapons:
        taker = replace(taker, custom_weapons=(*taker.custom_weapons, weapon))
    return without_weapon(giver, weapon.name), replace(taker, weapons=(*taker.weapons, weapon.name))


def _armour(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    if not (material := giver.armour.get(loot.part)):
        return None
    giver = replace(giver, armour={part: worn for part, worn in giver.armour.items() if part != loot.part})
    if loot.part in taker.armour:
        return giver, packed(taker, spare(f"armour:{loot.part}:{material}", loot.name or material))
    return giver, replace(taker, armour=taker.armour | {loot.part: material})


def _shield(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    if not (kind := giver.shield):
        return None
    if taker.shield and taker.shield_damage < SHIELD_POINTS:
        taker = packed(taker, spare(f"shield:{kind}", loot.name or kind, giver.shield_damage))
    else:
        taker = replace(taker, shield=kind, shield_damage=giver.shield_damage)
    return replace(giver, shield=None, shield_damage=0), taker


def _item(giver: Character, taker: Character, loot: Loot) -> Sheets | None:
    if loot.item >= len(giver.items) or not 0 < (count := int(loot.count)) <= giver.items[loot.item].count:
        return None
    item = giver.items[loot.item]
    if item.spell and item.spell not in taker.known_spells:
        taker = replace(taker, custom_spells=(*taker.custom_spells, giver.known_spells[item.spell]))
    return recounted(giver, loot.item, -count), packed(taker, replace(item, count=count))


_MOVES = {"gold": _gold, "weapon": _weapon, "armour": _armour, "shield": _shield, "item": _item}


def spare(gear: str, name: str, damage: int = 0) -> Item:
    """Armour or a shield, for the pack."""
    return Item(name, WEARABLE[gear], gear=gear, damage=damage)


def packed(sheet: Character, item: Item) -> Character:
    for place, own in enumerate(sheet.items):
        if own.name == item.name and vars(own) | {"count": item.count} == vars(item):
            return recounted(sheet, place, item.count)
    return replace(sheet, items=(*sheet.items, item))


def recounted(sheet: Character, place: int, change: int) -> Character:
    items = list(sheet.items)
    items[place] = replace(items[place], count=items[place].count + change)
    return replace(sheet, items=tuple(items))


def without_weapon(sheet: Character, name: str) -> Character:
    place = sheet.weapons.index(name)
    return replace(sheet, weapons=sheet.weapons[:place] + sheet.weapons[place + 1 :])
