"""Gold, weapons, shield, armour and items."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.advice import shield_warning
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.body import PARTS, Material, Part
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import GOLD_DIE
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, SHIELDS, Weapon
from coema_desktop.rules.coema.skills import skills_of
from coema_desktop.ui.games.coema.wizard.items import ItemsCard
from coema_desktop.ui.games.coema.wizard.page import Page, live_stepper, step_name
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Chip,
    Combo,
    ElidedLabel,
    Option,
    Segmented,
    button,
    captioned,
    card,
    clear,
    column,
    icon_button,
    label,
    row,
)
from coema_desktop.ui.widgets.combo import AddingCombo
from coema_desktop.words.body import armour_name, part_name
from coema_desktop.words.coema.names import shield_name, weapon_name
from coema_desktop.words.coema.teaching import (
    armour_lesson,
    shield_lesson,
    weapon_lesson,
    weapon_ranks,
    weapon_traits,
)
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number, signed


def _bonus_and_weight(bonus: int, kg: float) -> str:
    return f"{signed(bonus)} · {number(kg)} kg"


class EquipmentPage(Page):
    rules = ("coema.weapons", "coema.armour", "coema.load")

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._gold = live_stepper(_("Gold coins"), lambda gold: self.edit("gold", gold=gold))
        self._gold.set_range(0, GOLD_DIE)
        roll = button(_("Roll 1d10"), lambda: self.edit(gold=choices.roll_gold(host.dice)), icon="dice")
        self._carried: list[tuple[Weapon, str, str]] | None = None
        self._weapons = column(spacing=0)
        self._add = AddingCombo(_("Add a weapon"))
        self._add.chosen.connect(lambda name: self.edit(weapons=(*bench.sheet.weapons, name)))
        shields = (Option(id, shield_name(id), _bonus_and_weight(*each)) for id, each in SHIELDS.items())
        self._shield = Combo(_("Shield"), [Option("", _("No shield")), *shields])
        self._shield.chosen.connect(lambda shield: self.edit(shield=shield or None))
        self._shield_lesson = label("", "faint", wrap=True)
        self._two_hands = Banner()
        self._armour = {part: self._armour_choice(part) for part in PARTS}
        self._items = ItemsCard(self)

        purse = column(
            label(_("Gold coins"), "section"),
            label(_("Roll here, or type what a real die shows"), "faint"),
            spacing=0,
        )
        arms = card(
            label(_("Weapons"), "section"),
            self._weapons,
            self._add,
            6,
            captioned(_("Shield"), self._shield),
            self._shield_lesson,
            STRETCH,
            spacing=6,
            margins=(14, 10),
        )
        pieces = (row((label(part_name(part)), 1), choice) for part, choice in self._armour.items())
        lessons = (label(armour_lesson(material), "faint", wrap=True) for material in ARMOURS)
        suit = card(label(_("Armour"), "section"), *pieces, 2, *lessons, STRETCH, spacing=3, margins=(14, 10))
        self.lay_out(
            step_name("equipment"),
            _("Ordinary weapons and armour are free, but every 3 kg over the load limit costs 1 PRO."),
            column(
                card(row((purse, 1), roll, self._gold), margins=(14, 8)),
                row((arms, 5), (suit, 6), spacing=10),
                self._two_hands,
                self._items,
                spacing=10,
            ),
        )

    def _armour_choice(self, part: Part) -> Segmented:
        worn = (
            Option(id, armour_name(id), tip=_bonus_and_weight(each.bonus, each.kg[part]))
            for id, each in ARMOURS.items()
        )
        choice = Segmented(part_name(part), [Option("", armour_name(None)), *worn])
        choice.chosen.connect(partial(self._wear, part))
        return choice

    def _wear(self, part: Part, material: Material) -> None:
        armour = self.bench.sheet.armour | {part: material}
        self.edit(armour={each: armour[each] for each in PARTS if armour.get(each)})

    def _put_down(self, place: int) -> None:
        weapons = self.bench.sheet.weapons
        self._add.setFocus()
        self.edit(weapons=weapons[:place] + weapons[place + 1 :])

    def _weapon_row(self, place: int, weapon: Weapon, ranks: str, lesson: str) -> QVBoxLayout:
        name = weapon_name(weapon.name)
        remove = icon_button("close", _("Remove {name}").format(name=name), partial(self._put_down, place))
        weight = label(f"{number(weapon.kg)} kg", "faint")
        heading = row((ElidedLabel(name, "strong"), 1), Chip(ranks, "muted"), weight, remove, spacing=6)
        return column(heading, label(lesson, "small", "muted", wrap=True), spacing=0)

    def redraw(self) -> None:
        sheet = self.bench.offered
        figure, weapons = Figure.of(sheet), [sheet.known_weapons[name] for name in sheet.weapons]
        self._gold.set_value(int(sheet.gold))
        carried = [(each, weapon_ranks(sheet, each), weapon_lesson(figure, each)) for each in weapons]
        if carried != self._carried:
            self._carried = carried
            clear(self._weapons)
            for place, each in enumerate(carried):
                self._weapons.addLayout(self._weapon_row(place, *each))
            if not carried:
                self._weapons.addWidget(label(_("Bare hands, so far"), "faint"))
        best_first = sorted(
            sheet.known_weapons.values(), key=lambda each: (-_best_rank(sheet, each), weapon_name(each.name))
        )
        self._add.set_options((_weapon_option(sheet, each) for each in best_first), "")
        self._shield.set_value(sheet.shield or "")
        self._shield_lesson.setText(shield_lesson(sheet.shield))
        self._two_hands.say("", shield_warning(sheet), "chance", "warning")
        for part, choice in self._armour.items():
            choice.set_value(sheet.armour.get(part, ""))
        self._items.redraw(sheet.items)


def _best_rank(sheet: Character, weapon: Weapon) -> int:
    return max(sheet.rank(skill).total for skill in skills_of(weapon))


def _weapon_option(sheet: Character, weapon: Weapon) -> Option:
    ranks = weapon_ranks(sheet, weapon) if _best_rank(sheet, weapon) else ""
    return Option(
        weapon.name, weapon_name(weapon.name), dotted(ranks, weapon_traits(weapon), f"{number(weapon.kg)} kg")
    )
