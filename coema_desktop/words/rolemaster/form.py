"""What is on a Rolemaster sheet."""

import re
from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.rolemaster.character import ARMOUR_TYPES, Range, RolemasterSheet, Skill, Weapon
from coema_desktop.words.freeform import forms
from coema_desktop.words.freeform.forms import Field, Listing, Row, SheetDescription, Total, box, choices_of
from coema_desktop.words.numbers import number, parse_number, signed
from coema_desktop.words.rolemaster import armour_name, armour_of, category_name, critical_name, table_name

_BAND = r"\s*([0-9]{1,5}(?:[.,][0-9]{1,2})?)\s*m?\s*[:=]?\s*([-+−]\s*[0-9]{1,3}|(?<![0-9])[0-9]{1,3})\s*[;,]?"


def new_sheet(name: str) -> RolemasterSheet:
    return RolemasterSheet(name=name, hp=50)


def form(sheet: RolemasterSheet) -> SheetDescription:
    return SheetDescription(
        [
            box(sheet, forms.bonus("quickness", _("Quickness"))),
            box(sheet, forms.bonus("db", _("Defensive bonus")), _("DB")),
            box(
                sheet,
                Field("armour_type", _("Armour type"), low=1, high=ARMOUR_TYPES, hint=f"1–{ARMOUR_TYPES}"),
                armour_name(sheet.armour),
            ),
            box(sheet, Field("pace", _("Pace"), "decimal"), _("metres a round")),
        ],
        [
            box(sheet, Field("bleeding", _("Bleeding")), _("hits a round")),
            box(sheet, Field("penalty", _("Penalty")), _("until healed")),
            forms.gold_box(sheet),
        ],
        [_attacks(), _skills(), _injuries(), forms.equipment()],
        [(_("DB"), signed(sheet.db)), (_("Armour type"), armour_of(sheet.armour_type, sheet.armour))],
        [
            _("Declare up to three actions, one in each phase and 100% in all, and how much OB parries."),
            _("Initiative = 2d10 + quickness. Snap phase −20, normal 0, deliberate +10."),
            _("Row = d100 + OB − own parry + phase − (100 − activity) + position − DB − the foe’s parry."),
        ],
        [Total(_("Initiative"), lambda sheet: signed(sheet.quickness), _("added to 2d10"))],
    )


def _attacks() -> Listing:
    tables = [("", _("By its name or code")), *choices_of(table_name)]
    types = [("", _("By table")), *choices_of(critical_name)]
    fields = [
        forms.name_field(_("Weapon")),
        forms.bonus("ob", _("OB")),
        Field("fumble", pgettext("column", "Fumble"), high=100, hint=_("The highest roll that fumbles")),
        Field("breakage", _("Breakage"), high=10, hint=_("8 means 11, 22 … 88")),
        Field("category", _("Category"), "choice", choices=choices_of(category_name), wordy=True),
        Field("table", _("Attack table"), "open", choices=tables),
        Field("critical", _("Critical"), "open", choices=types, minor=True),
        Field("code", _("Code"), "text", minor=True),
        Field("length", _("Length, m"), "decimal", minor=True),
        Field("weight", _("Weight, kg"), "decimal", minor=True),
        Field("strength", _("Sturdiness"), "text", minor=True, hint=_("Such as 75 w: w is wooden, s soft")),
        Field(
            "ranges", _("Ranges"), "text", minor=True, hint="3 m +10; 30 m −20", read=_ranges, write=_written
        ),
    ]
    fresh = Weapon(name=_("Weapon"), ob=50, fumble=4)
    return forms.records(
        "attacks", _("Attacks"), _("Add an attack"), fields, fresh, wide=True, totals=[_less_penalty("ob")]
    )


def _skills() -> Listing:
    fields = [forms.name_field(_("Skill")), forms.bonus("bonus", _("Bonus"))]
    totals = [_less_penalty("bonus")]
    return forms.records(
        "skills", _("Skills"), _("Add a skill"), fields, Skill(name=_("Skill")), wide=True, totals=totals
    )


def _less_penalty(key: str) -> Total:
    def total(sheet: RolemasterSheet, row: Row) -> str:
        return signed(row[key] - sheet.penalty)

    return Total("d100 +", total, _("Less the penalty from injuries"))


def _injuries() -> Listing:
    return Listing(
        _("Injuries"),
        _("Add an injury"),
        [forms.name_field(_("Injury"))],
        lambda sheet: [{"name": text} for text in sheet.injuries],
        lambda sheet, rows: replace(sheet, injuries=tuple(row["name"] for row in rows)),
        {"name": _("Injury")},
        wide=True,
    )


def _ranges(text: str) -> tuple[Range, ...]:
    if re.sub(_BAND, "", text).strip():
        raise UserError(_("Write each range with its modifier, such as “3 m +10; 30 m −20”"))
    bands = re.findall(_BAND, text)
    return tuple(sorted(Range(parse_number(m), int(parse_number(b.replace(" ", "")))) for m, b in bands))


def _written(ranges: tuple[Range, ...]) -> str:
    return "; ".join(f"{number(band.metres)} m {signed(band.modifier)}" for band in ranges)
