"""What is on a d20 sheet."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.d20.character import CHARACTERISTICS, D20Sheet, Item, Skill
from coema_desktop.words.d20 import characteristic_name
from coema_desktop.words.freeform import forms
from coema_desktop.words.freeform.forms import Field, Listing, Row, SheetDescription, Total
from coema_desktop.words.numbers import number, signed


def new_sheet(name: str) -> D20Sheet:
    return D20Sheet(name=name, hp=30, characteristics=dict.fromkeys(CHARACTERISTICS, 5))


def form(sheet: D20Sheet) -> SheetDescription:
    scores = [forms.characteristic_box(sheet, id, characteristic_name(id)) for id in CHARACTERISTICS]
    carried, home = _("Carried"), _("Inventory at home")
    return SheetDescription(
        scores,
        [forms.box(sheet, Field("armour", _("Armour"))), forms.gold_box(sheet)],
        [
            _skills(),
            _items("carried", carried, _("Add something carried"), (_("Leave at home"), home)),
            _items("inventory", home, _("Add something left at home"), (_("Take along"), carried)),
        ],
        [(_("Armour"), number(sheet.armour)), *((box.field.label, number(box.value)) for box in scores[:3])],
        [
            _("A roll is d20 + characteristic + skill rank + item bonus. Equal or higher succeeds."),
            _("Melee rolls Power, a shot Aim, a power Soul. Damage = attack − defence − armour."),
            _("After a power the next action takes −5; while one is kept up, so does every roll."),
        ],
    )


def _skills() -> Listing:
    def put(sheet: D20Sheet, rows: list[Row]) -> D20Sheet:
        skills = {row["name"]: Skill(**{k: v for k, v in row.items() if k != "name"}) for row in rows}
        return replace(sheet, skills=skills)

    def total(sheet: D20Sheet, row: Row) -> str:
        return signed(sheet.characteristics.get(row["characteristic"], 0) + row["rank"])

    return Listing(
        _("Skills"),
        _("Add a skill"),
        [
            forms.name_field(_("Skill")),
            Field(
                "characteristic", _("Characteristic"), "choice", choices=forms.choices_of(characteristic_name)
            ),
            forms.score("rank", _("Rank")),
        ],
        lambda sheet: [{"name": name} | vars(skill) for name, skill in sheet.skills.items()],
        put,
        {"name": _("Skill"), "rank": 1},
        wide=True,
        totals=[Total("d20 +", total, _("Characteristic + rank"))],
    )


def _items(key: str, title: str, invitation: str, move: tuple[str, str]) -> Listing:
    fields = [
        forms.name_field(_("Item")),
        Field("count", _("Count")),
        forms.bonus("bonus", _("Bonus")),
        Field("weapon", _("Weapon"), "flag"),
    ]
    return forms.records(key, title, invitation, fields, Item(name=_("Item")), move=move)
