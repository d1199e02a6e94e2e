"""Lists to choose from, which the sheet shares with the wizard and the other editors."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.coema.gear import ARMOURS
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import GROUPS
from coema_desktop.ui.widgets import Combo, Option, set_tooltip
from coema_desktop.ui.widgets.combo import AddingCombo
from coema_desktop.words.body import armour_name
from coema_desktop.words.coema.catalogue.gear import ordinary_gear
from coema_desktop.words.coema.names import group_name
from coema_desktop.words.coema.printing.gear import times
from coema_desktop.words.numbers import number


def group_options() -> list[Option]:
    return [Option(group, group_name(group), group) for group in GROUPS]


def armour_options() -> list[Option]:
    """A bare part is the empty text."""
    return [Option(material, armour_name(material)) for material in ("", *ARMOURS)]


def gear_combo() -> Combo:
    """It gives an `Item`."""
    options = (
        Option(item, times(item.name, item.count), f"{number(item.kg * item.count)} kg")
        for item in ordinary_gear()
    )
    combo = AddingCombo(_("Ordinary gear"), _("Pick from ordinary gear"))
    combo.set_options(options)
    set_tooltip(combo, _("This list and its weights are ours, not the book’s. Change them as you like."))
    return combo


def packed(items: tuple[Item, ...], new: Item) -> tuple[Item, ...]:
    """More of what is carried already joins its line."""
    for place, item in enumerate(items):
        if replace(item, count=new.count) == new:
            return (*items[:place], replace(item, count=item.count + new.count), *items[place + 1 :])
    return (*items, new)
