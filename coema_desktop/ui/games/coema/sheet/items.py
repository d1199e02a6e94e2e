"""What is in the pack."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.campaign.wearing import put_on
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.items import WEARABLE, Item, ItemKind
from coema_desktop.rules.coema.spells import EASIEST_SPELL
from coema_desktop.rules.fields import LARGEST
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import LazyLine, Line
from coema_desktop.ui.games.coema.sheet.magic import HARDEST_SPELL, offered_spells, spell_options
from coema_desktop.ui.games.coema.sheet.options import gear_combo, packed
from coema_desktop.ui.games.coema.sheet.skill_forms import skill_options
from coema_desktop.ui.kit.editing.entries import Entry, at
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.widgets import Combo, Option, Stepper, holder, options_of, row
from coema_desktop.words.coema.catalogue.gear import gear_named
from coema_desktop.words.coema.names import item_kind_name
from coema_desktop.words.coema.printing.gear import item_details, times
from coema_desktop.words.coema.sheet.numbers import lines
from coema_desktop.words.goods import gear_name
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import refusing

_HOLD_A_SPELL = ("scroll", "potion")
_SPARE_BONUSES = 4  # that can be added at one opening
_TIP_LENGTH = 600


def item_lines(editing: Editing, sheet: Character) -> Iterator[LazyLine]:
    add = partial(_add_item, editing)
    yield Line(_("Pack"), add, "kg", "heading", name=_("Add an item"))
    yield from (partial(_item_line, editing, sheet, place) for place in range(len(sheet.items)))
    if not sheet.items:
        yield Line(_("Add the first item"), add, kind="invitation")


def _item_line(editing: Editing, sheet: Character, place: int) -> Line:
    item = sheet.items[place]
    details, kg = item_details(item, sheet)[:_TIP_LENGTH], number(item.kg * item.count)
    broken = not item.count and sheet.is_broken(item.name)
    return Line(
        item.name if broken else times(item.name, item.count),
        partial(_edit_item, editing, place),
        kg,
        detail=_("In pieces") if broken else " ".join(details.split()),
        tip=lines(f"{item.count} × {number(item.kg)} = {kg} kg", details),
        name=item.name,
        faint=not item.count,
    )


def _add_item(editing: Editing, anchor: QWidget) -> None:
    def add(sheet: Character, item: Item) -> Character:
        named = replace(item, name=item.name.strip() or item_kind_name(item.kind))
        return replace(sheet, items=packed(sheet.items, named))

    form = editing.draft(anchor, _("New item"), Item(""), add, lambda item: item != Item(""))
    form.text(_("Name"), Entry(lambda item: item.name, _named_new))
    catalogue = gear_combo()
    form.tie(at(), catalogue.chosen, catalogue.set_value)
    form.add(_("Or"), catalogue)
    _item_fields(editing, form, Item(""))


def _named_new(item: Item, name: str) -> Item:
    """A new item with the name of ordinary gear starts with its weight."""
    usual = gear_named(name) if item == Item("") else None
    return replace(usual, name=name, count=1) if usual else replace(item, name=name)


def _edit_item(editing: Editing, place: int, anchor: QWidget) -> None:
    item, count = editing.sheet.items[place], len(editing.sheet.items)

    def remove(sheet: Character) -> Character:
        return replace(sheet, items=sheet.items[:place] + sheet.items[place + 1 :])

    def wear(sheet: Character) -> Character:
        items = list(sheet.items)
        items[place] = replace(items[place], gear=_gear_of(items[place]))
        with refusing():
            return put_on(replace(sheet, items=tuple(items)), place, gear_name)

    form = editing.form(anchor, item.name, at("items", place), needs=lambda sheet: len(sheet.items) == count)
    form.action(_("Remove"), lambda: editing.change(remove), "danger")
    if item.count and _gear_of(item):
        form.action(_("Put it on"), lambda: editing.change(wear))
    form.text(_("Name"), Entry(lambda item: item.name, _renamed))
    _item_fields(editing, form, item)


def _gear_of(item: Item) -> str:
    """The first release kept only the name of the armour that it put into a pack."""
    return item.gear or next((gear for gear in WEARABLE if gear_name(gear) == item.name), "")


def _item_fields(editing: Editing, form: PopoverForm, item: Item) -> None:
    form.decimal(_("Weight of one (kg)"), at("kg"))
    form.number(_("How many"), at("count"))
    form.choice(_("Kind"), Entry(lambda item: item.kind, _of_kind), options_of(item_kind_name))

    spells = offered_spells(editing)

    def difficulty(item: Item) -> int:
        return item.difficulty or (spells[item.spell].difficulty if item.spell in spells else EASIEST_SPELL)

    form.only(lambda item: item.kind in _HOLD_A_SPELL)
    spell = Entry(lambda item: item.spell, lambda item, id: replace(item, spell=id, difficulty=None))
    form.choice(_("Spell"), spell, [Option("", "–"), *spell_options(editing)])
    form.only(lambda item: item.kind in _HOLD_A_SPELL and item.spell)
    form.number(_("Difficulty"), at("difficulty")._replace(get=difficulty), EASIEST_SPELL, HARDEST_SPELL)
    form.number(_("Margin"), at("margin"))

    boosted = [Option("", _("Add a bonus…")), Option("attack", _("Attack")), Option("defence", _("Defence"))]
    boosted += [*(Option(name, name) for name in CHARACTERISTICS), *skill_options(editing)]
    offered = {option.value for option in boosted}
    boosted += [Option(name, name) for name in item.bonuses if name not in offered]
    for place in range(len(item.bonuses) + _SPARE_BONUSES):
        _bonus_field(form, place, boosted)
    form.only(lambda item: item.kind == "magic" or item.will)
    form.number(_("VOL of its own"), at("will"))
    form.only(None)
    form.prose(_("Notes on the item"), at("notes"))
    form.open()


def _bonus_field(form: PopoverForm, place: int, options: list[Option]) -> None:
    """A bonus that is brought to 0 goes."""

    def pair(item: Item) -> tuple[str, int]:
        return [*item.bonuses.items(), ("", 0)][min(place, len(item.bonuses))]

    def put(item: Item, boosted: str, amount: int) -> Item:
        pairs: list[Any] = list(item.bonuses.items())
        pairs[place : place + 1] = [(boosted, amount)] if boosted and amount else []
        return replace(item, bonuses=dict(pairs))

    what = Combo(_("Bonus {number}").format(number=place + 1), options)
    amount = Stepper(_("Amount of bonus {number}").format(number=place + 1), -LARGEST, LARGEST, signed=True)
    boosted = Entry(lambda item: pair(item)[0], lambda item, id: put(item, id, pair(item)[1] or 1))
    form.tie(boosted, what.chosen, what.set_value)
    size = Entry(lambda item: pair(item)[1], lambda item, n: put(item, pair(item)[0], n))
    form.tie(size, amount.changed, amount.set_value)
    form.only(lambda item: place < len(item.bonuses) + (item.kind == "magic"))
    form.add("", holder(row((what, 1), amount)))


def _renamed(item: Item, name: str) -> Item:
    if not name.strip():
        raise UserError(_("An item needs a name"))
    return replace(item, name=name)


def _of_kind(item: Item, kind: ItemKind) -> Item:
    """It loses the powers that its new kind cannot have."""
    if kind not in _HOLD_A_SPELL:
        item = replace(item, spell="", difficulty=None, margin=0)
    return replace(item, kind=kind) if kind == "magic" else replace(item, kind=kind, bonuses={}, will=0)
