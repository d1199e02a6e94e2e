"""Scrolls, potions and wilful items, in anybody's hands. `item` is a place in the sheet's list."""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.checks import outcome_of, skill_roll
from coema_desktop.rules.coema.effects import Release, aim_spell
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.items import Item, ItemKind
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.dice import Dice, roll_total
from coema_desktop.rules.field import Point
from coema_desktop.rules.fields import Count
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor


def usable_items(figure: Figure) -> dict[int, Item]:
    """By place."""
    return {place: item for place, item in enumerate(figure.sheet.items) if _is_usable(item)}


def _is_usable(item: Item) -> bool:
    return bool(item.count and (item.kind in ("scroll", "potion") or item.will))


def _carried(figure: Figure, place: int, kind: ItemKind | None = None) -> Item:
    items = figure.sheet.items
    item = items[place] if 0 <= place < len(items) else None
    if item is None or not _is_usable(item) or (item.kind != kind if kind else not item.will):
        raise Forbidden("{who} carries no such item", who=figure.id)
    return item


def spell_in(figure: Figure, item: Item) -> tuple[Spell, int]:
    """With the difficulty at which it was cast."""
    spell = figure.sheet.known_spells.get(item.spell)
    if spell is None:
        raise Forbidden("{named} holds no spell: choose one on the sheet", named=item.name)
    return spell, item.difficulty or spell.difficulty


def _use_up(fight: CoemaFight, figure: Figure, place: int) -> Item:
    """It takes the turn, and breaks any ritual."""
    items, item = figure.sheet.items, figure.sheet.items[place]
    rest = (replace(item, count=item.count - 1),) if item.count > 1 else ()
    figure.sheet = replace(figure.sheet, items=(*items[:place], *rest, *items[place + 1 :]))
    figure.ritual = None
    fight.end_turn(figure.id)
    return item


@dataclass(frozen=True, kw_only=True)
class ReadScroll(Action):
    do: ClassVar[str] = "read_scroll"
    by: str
    on: tuple[str, ...] = ()
    at: Point | None = None
    item: Count
    heal: dict[Part, Count] | None = None
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Release:
        reader = actor(fight, self.by)
        spell, difficulty = spell_in(reader, _carried(reader, self.item, "scroll"))
        return aim_spell(
            fight, self.by, spell, difficulty, self.on, self.heal, self.defence_modifier, self.at
        )

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        release = self.prepare(fight)
        scroll = _use_up(fight, fight[self.by], self.item)
        result = Result(subject=f"spell:{scroll.spell}")
        result.events.append(event("scroll_read", self.by, spell=scroll.spell))
        release.take_effect(fight, dice, scroll.margin, result)
        return result


@dataclass(frozen=True, kw_only=True)
class DrinkPotion(Action):
    """With `on`, it is given to that one to drink. Whoever fails `resist_poison` gets nothing from it."""

    do: ClassVar[str] = "drink_potion"
    by: str
    on: str = ""
    item: Count
    heal: dict[Part, Count] | None = None
    resist_poison: bool = False
    modifier: int = 0
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Release:
        owner, drinker = actor(fight, self.by), fight[self.on or self.by]
        spell, difficulty = spell_in(owner, _carried(owner, self.item, "potion"))
        if drinker.status == "dead":
            raise Forbidden("The dead do not drink")
        if drinker.able and drinker.side != owner.side:
            raise Forbidden("{who} will not drink from an enemy’s hand", who=drinker.id)
        return Release(drinker.id, spell, difficulty, (drinker.id,), self.heal, self.defence_modifier)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        release = self.prepare(fight)
        potion, drinker = _use_up(fight, fight[self.by], self.item), fight[release.by]
        result = Result(subject=f"spell:{potion.spell}")
        code = "potion_drunk" if drinker.id == self.by else "potion_given"
        result.events.append(event(code, self.by, other=drinker.id, spell=potion.spell))
        if self.resist_poison:
            skill = drinker.skill_term("resist_poison")
            bonus = add_up(skill, *drinker.circumstances("all", self.modifier))
            roll = skill_roll(dice, drinker.id, "stomach", bonus, skill.amount, release.difficulty)
            result.rolls.append(roll)
            result.outcome = outcome_of(roll)
        if result.outcome == "success":
            release.take_effect(fight, dice, potion.margin, result)
        else:
            result.events.append(event("potion_sickens", drinker.id))
        return result


class Struggle(NamedTuple):
    item: Item
    bonus: Breakdown
    against: Breakdown


@dataclass(frozen=True, kw_only=True)
class MasterItem(Action):
    """Like a check, it costs no turn. What an item does with its victory is the master's to say."""

    do: ClassVar[str] = "master_item"
    by: str
    item: Count
    modifier: int = 0
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Struggle:
        bearer = actor(fight, self.by)
        item = _carried(bearer, self.item)
        bonus = add_up(bearer.characteristic_term("VOL"), *bearer.circumstances("all", self.modifier))
        against = add_up(Term("characteristic:VOL", item.will), Term("modifier", self.defence_modifier))
        return Struggle(item, bonus, against)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        item, bonus, against = self.prepare(fight)
        own = roll_total(dice, self.by, "own_will", bonus)
        its = roll_total(dice, self.by, "item_will", against)
        won = own.total > its.total
        code = "item_mastered" if won else "item_even" if own.total == its.total else "item_prevails"
        events = [event(code, self.by, named=item.name)]
        return Result("success" if won else "failure", rolls=[own, its], events=events)
