"""The end of a fight: bleeding stops, conditions end or go onto the sheets, and the fallen are searched."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Amount, Count
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.freeform.character import FreeformCombatant
from coema_desktop.rules.goods import GOLD, Good, holdings_of
from coema_desktop.rules.master import End
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.spoils import RoundsBleeding, dealt


@dataclass(frozen=True, kw_only=True)
class Loot:
    of: str
    to: str = ""
    key: str = GOLD  # of the owner's sheet: its gold, or one of its lists
    place: Count = 0  # in that list, as the fight left it
    count: Amount = 1


class Pile(NamedTuple):
    """Things that are all alike. Gold has no name."""

    name: str
    sources: list[Loot]

    @property
    def total(self) -> int:
        return int(round(sum(source.count for source in self.sources), 3))

    def shared(self, shares: dict[str, int]) -> list[Loot]:
        deals = dealt([source.count for source in self.sources], shares)
        return [replace(self.sources[place], to=to, count=count) for place, to, count in deals]


def has_fallen(combatant: FreeformCombatant[Any]) -> bool:
    """A foe who is still there, and cannot stop a search."""
    return combatant.side != PARTY and not combatant.able and combatant.stance != "fled"


def takers(fight: AnyFight) -> list[FreeformCombatant[Any]]:
    party = [each for each in fight.combatants.values() if each.side == PARTY and not each.dead]
    return party if any(each.able for each in party) else []


def piles(fight: AnyFight) -> list[Pile]:
    """The gold first."""
    found: dict[str, Pile] = {"": Pile("", [])}
    for fallen in filter(has_fallen, fight.combatants.values()):
        for good in holdings_of(fallen.sheet).listed(fallen.sheet):
            loot = Loot(of=fallen.id, key=good.field, place=good.place, count=good.count)
            found.setdefault(_likeness(fallen.sheet, good), Pile(good.name, [])).sources.append(loot)
    return [pile for pile in found.values() if pile.total]


def _likeness(sheet: Any, good: Good) -> str:
    if good.field == GOLD:
        return ""
    entry = holdings_of(sheet).in_new_hands(getattr(sheet, good.field)[good.place])
    return repr(vars(entry) | {"count": 1})


def bleed_for(combatant: FreeformCombatant[Any], rounds: int) -> list[Event]:
    return [each for _round in range(rounds) for each in combatant.bleed()]


@dataclass(frozen=True, kw_only=True)
class EndFight(End):
    """With no keys, every sheet stays as the fight left it."""

    bleeds: dict[str, RoundsBleeding] = field(default_factory=dict)  # before help comes
    kept: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the conditions that stay on a sheet
    loot: tuple[Loot, ...] = ()

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        events = []
        for id, rounds in self.bleeds.items():
            events += bleed_for(fight[id], rounds) + fight[id].stanch()
        for id, kept in self.kept.items():
            if unknown := [name for name in kept if name not in fight[id].lasting]:
                raise Forbidden("{who} has no lasting condition “{name}”", who=id, name=unknown[0])
            events += fight[id].keep(kept)
            events += [event("lasts", id, condition=name) for name in kept]
        # Later places first, since a thing that runs out leaves its list.
        handed = [_hand_over(fight, each) for each in sorted(self.loot, key=lambda each: -each.place)]
        events += sorted(handed, key=lambda each: each.who)
        return Result(events=events + super().play(fight, dice).events)


def _hand_over(fight: AnyFight, loot: Loot) -> Event:
    giver, taker = fight[loot.of], fight[loot.to]
    holdings = holdings_of(giver.sheet)
    owned = {(good.field, good.place): good for good in holdings.listed(giver.sheet)}
    if giver is taker or not (good := owned.get((loot.key, loot.place))):
        raise Forbidden("{who} cannot take that from {other}", who=loot.to, other=loot.of)
    giver.sheet, taker.sheet = holdings.give(giver.sheet, taker.sheet, good._replace(count=loot.count))
    if good.field == GOLD:
        return event("takes_gold", loot.to, other=loot.of, count=loot.count)
    return event("takes_item", loot.to, other=loot.of, named=good.name, count=loot.count)
