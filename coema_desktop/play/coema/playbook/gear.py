"""What is taken in hand, drunk, read or shot."""

from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.coema.playbook.arms import weapons_of
from coema_desktop.play.coema.playbook.magic import aimed
from coema_desktop.play.coema.playbook.stand_ins import friend
from coema_desktop.play.solo.playbook import Chosen, Move, Section
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.magic.using import DrinkPotion, MasterItem, ReadScroll, usable_items
from coema_desktop.rules.master import Note
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.solo import OTHER, SELF
from coema_desktop.words.coema.names import weapon_name


def equipment(figure: Figure, chosen: Chosen) -> Section:
    moves = []
    quivers = (each for each in enumerate(figure.sheet.items) if each[1].kind == "ammunition")
    for place, item in chosen.offered(quivers):
        moves += _quiver(place, item, item.count - figure.missiles_spent.get(item.name, 0))
    for place, item in chosen.offered(usable_items(figure).items()):
        moves += _uses(figure, place, item)
    for weapon in weapons_of(figure, chosen):
        name, wield = weapon_name(weapon.name), Wield(by=SELF, weapon=weapon.name)
        if weapon.name in figure.thrown:
            moves.append(Move(_("Pick up: {weapon}").format(weapon=name), wield))
        elif weapon != figure.weapon_in_hand:
            moves.append(Move(_("Take in hand: {weapon}").format(weapon=name), wield, tip=weapon.notes))
    if held := figure.weapon_in_hand:
        moves.append(Move(_("Put away: {weapon}").format(weapon=weapon_name(held.name)), Wield(by=SELF)))
    return Section(_("Equipment"), moves)


def take_off_missiles(before: Figure, after: Figure) -> None:
    """A fight only counts its shots until it ends. Here they leave the sheet at once."""
    shot = {name: n - before.missiles_spent.get(name, 0) for name, n in after.missiles_spent.items()}
    items = []
    for item in after.sheet.items:
        if item.kind == "ammunition" and (taken := min(item.count, shot.get(item.name, 0))):
            shot[item.name] -= taken
            item = replace(item, count=item.count - taken)
        items.append(item)
    after.sheet = replace(after.sheet, items=tuple(items))
    after.missiles_spent = dict(before.missiles_spent)


def _uses(figure: Figure, place: int, item: Item) -> list[Move]:
    name, move = item.name, partial(Move, tip=item.notes)
    if item.kind == "potion":
        drink = DrinkPotion(by=SELF, item=place)
        return [
            move(_("Drink: {item}").format(item=name), drink, left=item.count),
            move(_("Give to a friend: {item}").format(item=name), replace(drink, on=OTHER), friend()),
        ]
    if item.kind == "scroll":
        read, spell = ReadScroll(by=SELF, item=place), figure.sheet.known_spells.get(item.spell)
        reading = move(_("Read: {item}").format(item=name), read, left=item.count)
        return aimed(reading, read, spell) if spell else [reading]
    return [move(_("Try to master: {item}").format(item=name), MasterItem(by=SELF, item=place))]


def _quiver(place: int, item: Item, left: int) -> list[Move]:
    def count(change: int, figure: Figure) -> None:
        items = list(figure.sheet.items)
        items[place] = replace(item, count=item.count + change)
        figure.sheet = replace(figure.sheet, items=tuple(items))

    def move(text: str, change: int) -> Move:
        note = Note(text=_("{item}: {count} left").format(item=item.name, count=left + change))
        return Move(text, note, after=partial(count, change))

    empty = Forbidden("{who} has no ammunition left", who=SELF) if left <= 0 else None
    return [replace(move(f"{item.name} −1", -1), left=left, refusal=empty), move(f"{item.name} +1", 1)]
