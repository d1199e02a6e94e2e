"""What is carried and what it weighs; gold, the reserve and luck."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, ShieldKind
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.items import item_lines
from coema_desktop.ui.games.coema.sheet.lines import Line, Lines
from coema_desktop.ui.games.coema.sheet.options import armour_options
from coema_desktop.ui.games.coema.sheet.reserve import edit_reserve
from coema_desktop.ui.games.coema.sheet.weapons import weapon_lines
from coema_desktop.ui.kit.editing.entries import Entry, at, keyed
from coema_desktop.ui.kit.editing.spot import PADDING
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ElidedLabel,
    EmphasisLabel,
    Meter,
    Option,
    Panel,
    column,
    divider,
    holder,
    label,
    options_of,
    row,
    set_tooltip,
)
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.names import shield_name
from coema_desktop.words.coema.printing.gear import armour_item
from coema_desktop.words.coema.sheet.numbers import lines, load_reasons
from coema_desktop.words.numbers import number, signed

_MASK = "•••"


class EquipmentCard(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__("card")
        self._editing = editing
        self.luck_revealed = False
        self._load, self._meter, self._penalty = EmphasisLabel(), Meter(_("Load")), ElidedLabel("", "faint")
        self._burden = holder(
            column(row(label(_("Load"), "muted"), STRETCH, self._load), self._meter, self._penalty, spacing=5)
        )
        self._gear, self._purse = Lines(), Lines()
        top = column(ElidedLabel(_("Equipment"), "section"), self._burden, margins=(PADDING, 0))
        rule = column(divider(), margins=(PADDING, 4))
        column(top, self._gear, STRETCH, rule, self._purse, spacing=0, margins=(9, 12, 9, 8), on=self)

    def show_figure(self, figure: Figure) -> None:
        sheet, editing, penalty = figure.sheet, self._editing, figure.load_penalty
        self._load.say(_("{load} of {limit} kg"), "load", load=number(sheet.load), limit=sheet.load_limit)
        self._meter.set_value(sheet.load, sheet.load_limit, "hurt" if penalty else "pip")
        overloaded = _("Overloaded: PRO {penalty}").format(penalty=signed(-penalty))
        self._penalty.setText(overloaded if penalty else _("No penalty to PRO"))
        self._penalty.set_tone("hurt" if penalty else None)
        set_tooltip(self._burden, load_reasons(sheet), _("Load"))
        gear = (weapon_lines(editing, figure), _protection_lines(editing, figure), item_lines(editing, sheet))
        self._gear.show_lines(line for section in gear for line in section)
        self._show_purse()

    def _show_purse(self) -> None:
        sheet, luck = self._editing.sheet, _("Only the master knows how much is left.")
        self._purse.show_lines(
            [
                Line(_("Gold coins"), self._edit_gold, number(sheet.gold), "score"),
                Line(_("Reserve points"), partial(edit_reserve, self._editing), str(sheet.reserve), "score"),
                Line(
                    _("Luck"),
                    self._edit_luck,
                    str(sheet.luck) if self.luck_revealed else _MASK,
                    "score",
                    tip=luck,
                ),
            ]
        )

    def _edit_gold(self, anchor: QWidget) -> None:
        form = self._editing.form(anchor, _("Gold coins"))
        form.decimal(_("In the purse"), at("gold"))
        form.open()

    def _edit_luck(self, anchor: QWidget) -> None:
        def reveal(on: bool) -> None:
            self.luck_revealed = on
            self._show_purse()
            form.redraw()

        form, check = self._editing.form(anchor, _("Luck")), Check(_("Reveal it"), self.luck_revealed)
        check.changed.connect(reveal)
        form.note(lambda _sheet: _("Only the master knows how much is left."))
        form.add("", check)
        form.only(lambda _sheet: self.luck_revealed)
        form.number(_("Points left"), at("luck"))
        form.open()


def _protection_lines(editing: Editing, figure: Figure) -> Iterator[Line]:
    sheet, edit = figure.sheet, partial(_edit_protection, editing)
    yield Line(_("Protection"), edit, "kg", "heading", name=_("Change the shield and armour"))
    if sheet.shield:
        shield, state = SHIELDS[sheet.shield], _shield_state(figure)
        sum_up = _("Bonus {bonus} − damage {damage}").format(bonus=shield.bonus, damage=figure.shield_damage)
        breaks = _("It breaks at {points} points of damage.").format(points=SHIELD_POINTS)
        yield Line(
            shield_name(sheet.shield), edit, number(shield.kg), detail=state, tip=lines(state, sum_up, breaks)
        )
    for material, armour in ARMOURS.items():
        if parts := [part for part in PARTS if sheet.armour.get(part) == material]:
            each = (f"{part_name(part, sheet.outline)}: {number(armour.kg[part])} kg" for part in parts)
            yield Line(
                armour_item(material), edit, number(sum(armour.kg[p] for p in parts)), tip=lines(*each)
            )
    if not sheet.shield and not sheet.armour:
        yield Line(_("Shield or armour"), edit, kind="invitation")


def _shield_state(figure: Figure) -> str:
    if figure.shield_damage >= SHIELD_POINTS:
        return _("In pieces")
    if not figure.shield_bonus:
        return _("No arm is free for it")
    damage = _("damage {bonus}").format(bonus=f"{figure.shield_damage}/{SHIELD_POINTS}")
    return f"{_('Defence')} {signed(figure.shield_bonus)}" + (f" · {damage}" if figure.shield_damage else "")


def _with_shield(sheet: Character, kind: ShieldKind | None) -> Character:
    return sheet if kind == sheet.shield else replace(sheet, shield=kind, shield_damage=0)


def _edit_protection(editing: Editing, anchor: QWidget) -> None:
    form = editing.form(anchor, _("Protection"))
    form.choice(
        _("Shield"),
        Entry(lambda sheet: sheet.shield, _with_shield),
        [Option(None, "–"), *options_of(shield_name)],
    )
    form.only(lambda sheet: sheet.shield)
    form.number(_("Damage taken"), at("shield_damage"), high=SHIELD_POINTS)
    form.only(None)
    worn = armour_options()
    for part in PARTS:
        form.segments(part_name(part, editing.sheet.outline), keyed("armour", part, ""), worn, captioned=True)
    form.open()
