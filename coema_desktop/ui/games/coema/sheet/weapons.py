"""A sheet's weapons."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.collation import sort_key
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.coema.campaign.naming import renamed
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
from coema_desktop.words.coema.sheet.numbers import lines
from coema_desktop.words.coema.sheet.weapons import attack_reasons, attack_totals, bare_attack_reasons
from coema_desktop.words.numbers import number, signed
from coema_desktop.words.speaker import refusing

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
            detail=lines(attack_totals(figure, weapon), weapon.notes.strip().partition("\n")[0]),
            tip=lines(attack_reasons(figure, weapon), weapon.notes),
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


class _Edited:
    """The weapon that a form is about, which it follows through a change of name."""

    def __init__(self, editing: Editing, name: str) -> None:
        self._editing, self.name = editing, name
        self.title = Entry(lambda _sheet: "" if self.name in WEAPONS else self.name, self._rename)
        self.count = self._following(_carried)
        self.definition = self._following(lambda name: definition("weapons", name, WEAPONS))

    def _following(self, entry: Callable[[str], Entry]) -> Entry:
        return Entry(
            lambda sheet: entry(self.name).get(sheet), lambda sheet, value: entry(self.name).put(sheet, value)
        )

    def _rename(self, sheet: Character, typed: str) -> Character:
        """An empty name makes it an ordinary weapon of its kind again."""
        old, house = self.name, (each.name for each in self._editing.house.weapons)
        kind = sheet.known_weapons[old].like
        new = kind if kind in sheet.known_weapons else old
        if typed.strip():
            new = new_name(typed, {*sheet.known_weapons, *house} - {old}, weapon_name)
        with refusing():
            sheet = renamed(sheet, old, new)
        self.name = new
        return sheet


def _edit_weapon(editing: Editing, name: str, anchor: QWidget) -> None:
    edited = _Edited(editing, name)
    own = partial(inside, edited.definition)
    form = editing.form(anchor, weapon_name(name), needs=lambda sheet: edited.name in sheet.weapons)
    form.text(_("Name"), edited.title, _("If it has one of its own"))
    form.number(_("How many"), edited.count, 1, _MOST_OF_A_KIND)
    form.decimal(_("Weight (kg)"), own(at("kg")))
    form.number(_("Magic bonus"), own(at("bonus")), -LARGEST)
    if editing.sheet.known_weapons[name].is_melee:
        form.checks({strike_name(strike): own(_strike(strike)) for strike in STRIKES})
    form.checks({_("Two-handed"): own(at("two_handed")), _("Can be thrown"): own(at("throwable"))})
    form.prose(_("Notes"), own(at("notes")), _("Notes"))
    form.note(lambda sheet: attack_reasons(Figure.of(sheet), sheet.known_weapons[edited.name]))
    form.action(_("Remove"), lambda: editing.set(edited.count, 0), "danger")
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
    options.sort(key=lambda option: sort_key(option.text))
    form.choice(_("Weapon"), at("weapon"), [Option("", _("Choose…")), *options])
    form.text(_("Name"), at("name"), _("If it has one of its own"))
    form.open()
