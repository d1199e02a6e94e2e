"""A sheet's weapons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import STRIKES, WEAPONS, Strike, Weapon
from coema_desktop.rules.fields import LARGEST
from coema_desktop.ui.games.coema.sheet.definitions import definition
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import Line
from coema_desktop.ui.games.coema.sheet.naming import new_name
from coema_desktop.ui.kit.editing.entries import Entry, at, inside, member
from coema_desktop.ui.widgets import Option
from coema_desktop.words.coema.names import strike_name, weapon_name
from coema_desktop.words.coema.printing.attacks import bare_handed
from coema_desktop.words.coema.printing.gear import times
from coema_desktop.words.coema.sheet.weapons import attack_reasons, attack_totals, bare_attack_reasons
from coema_desktop.words.numbers import number, signed

_MOST_OF_A_KIND = 99


def weapon_lines(editing: Editing, figure: Figure) -> Iterator[Line]:
    sheet, add = figure.sheet, partial(_add_weapon, editing)
    yield Line(_("Weapons"), add, "kg", "heading", name=_("Add a weapon"))
    for name, count in Counter(sheet.weapons).items():
        weapon = sheet.known_weapons[name]
        yield Line(
            times(weapon_name(name) + (f" {signed(weapon.bonus)}" if weapon.bonus else ""), count),
            partial(_edit_weapon, editing, name),
            number(weapon.kg * count),
            detail=attack_totals(figure, weapon),
            tip=attack_reasons(figure, weapon),
            name=weapon_name(name),
        )
    if sheet.beast or not sheet.weapons:
        bare = bare_handed(figure)
        yield Line(f"{bare.name} {bare.total}", add, tip=bare_attack_reasons(figure), faint=not sheet.beast)


def _carried(name: str) -> Entry:
    def put(sheet: Character, count: int) -> Character:
        counts = Counter(sheet.weapons)
        counts[name] = count
        return replace(sheet, weapons=tuple(counts.elements()))

    return Entry(lambda sheet: sheet.weapons.count(name), put)


def _strike(strike: Strike) -> Entry:
    held = member("strikes", strike)

    def put(weapon: Weapon, on: bool) -> Weapon:
        changed: Weapon = held.put(weapon, on)
        if not changed.strikes:
            raise UserError(_("A melee weapon needs at least one strike"))
        return changed

    return held._replace(put=put)


def _edit_weapon(editing: Editing, name: str, anchor: QWidget) -> None:
    own = partial(inside, definition("weapons", name, WEAPONS))
    form = editing.form(anchor, weapon_name(name), needs=lambda sheet: name in sheet.weapons)
    form.number(_("How many"), _carried(name), 1, _MOST_OF_A_KIND)
    form.decimal(_("Weight (kg)"), own(at("kg")))
    form.number(_("Magic bonus"), own(at("bonus")), -LARGEST)
    if editing.sheet.known_weapons[name].is_melee:
        form.checks({strike_name(strike): own(_strike(strike)) for strike in STRIKES})
    form.checks({_("Two-handed"): own(at("two_handed")), _("Can be thrown"): own(at("throwable"))})
    form.note(lambda sheet: attack_reasons(Figure.of(sheet), sheet.known_weapons[name]))
    form.action(_("Remove"), lambda: editing.set(_carried(name), 0), "danger")
    form.open()


def _add_weapon(editing: Editing, anchor: QWidget) -> None:
    own = {weapon.name: weapon for weapon in editing.sheet.custom_weapons}
    offered = {weapon.name: weapon for weapon in editing.house.weapons} | own

    def add(sheet: Character, new: dict[str, str]) -> Character:
        weapon = offered[new["weapon"]]
        if new["name"].strip():
            name = new_name(new["name"], offered, weapon_name)
            weapon = replace(weapon, name=name, like=weapon.like or weapon.name)
            sheet = replace(sheet, custom_weapons=(*sheet.custom_weapons, weapon))
        return replace(sheet, weapons=(*sheet.weapons, weapon.name))

    form = editing.draft(anchor, _("New weapon"), {"weapon": "", "name": ""}, add, lambda new: new["weapon"])
    options = [Option(id, weapon_name(id), f"{number(weapon.kg)} kg") for id, weapon in offered.items()]
    form.choice(_("Weapon"), at("weapon"), [Option("", _("Choose…")), *options])
    form.text(_("Name"), at("name"), _("If it has one of its own"))
    form.open()
