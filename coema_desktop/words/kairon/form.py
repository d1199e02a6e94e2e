"""What is on a Kairon sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.kairon.character import (
    CHARACTERISTICS,
    FIGURES,
    MAESTRO,
    Figure,
    Item,
    KaironSheet,
    Skill,
    Weapon,
)
from coema_desktop.words.freeform import forms
from coema_desktop.words.freeform.forms import Box, Field, Listing, Row, SheetDescription, choices_of
from coema_desktop.words.kairon import (
    ability_name,
    characteristic_name,
    figure_name,
    totals,
    type_name,
    usage_name,
)
from coema_desktop.words.numbers import number


def new_sheet(name: str) -> KaironSheet:
    return KaironSheet(name=name, hp=20, characteristics=dict.fromkeys(CHARACTERISTICS, 3))


def level_name(level: int) -> str:
    return _("Maestro") if level == MAESTRO else str(level)


def form(sheet: KaironSheet) -> SheetDescription:
    usually = _("usually its level")
    figures = [
        Box(Field(id, figure_name(id), minor=True), sheet.figure(id), partial(_put_figure, id), usually)
        for id, ability in FIGURES.items()
        if ability in sheet.abilities
    ]
    types = [(_("Resistances"), sheet.resistances), (_("Weaknesses"), sheet.weaknesses)]
    return SheetDescription(
        [forms.characteristic_box(sheet, id, characteristic_name(id)) for id in CHARACTERISTICS],
        [forms.box(sheet, Field("defence", _("Defence")), _("0 to 6")), forms.gold_box(sheet), *figures],
        [
            _weapons(sheet),
            _skills(sheet),
            _items(),
            _abilities(),
            _own_characteristics(),
            _types("resistances", _("Resistances"), _("Add a resistance")),
            _types("weaknesses", _("Weaknesses"), _("Add a weakness")),
            forms.equipment(),
        ],
        [
            (_("Defence"), number(sheet.defence)),
            (_("Initiative"), number(sheet.initiative)),
            (_("Move"), f"{sheet.pace} m"),
            *((title, ", ".join(map(type_name, ids))) for title, ids in types if ids),
        ],
        [
            _("A turn: one main action, a move of 3 × Agility metres, and minor actions."),
            _("Threshold = primary + secondary + level. A d12 at or under it hits; a 12 is a backlash."),
            _("Damage = weapon + level bonus + (5 − die) − defence. A Maestro has 6 − die."),
        ],
        totals.of_sheet(),
    )


def _put_figure(id: Figure, sheet: KaironSheet, value: int) -> KaironSheet:
    """One that equals the ability's level goes on following it."""
    others = {key: each for key, each in sheet.figures.items() if key != id}
    return replace(
        sheet, figures=others if value == sheet.abilities.get(FIGURES[id]) else others | {id: value}
    )


def _level() -> Field:
    levels = [(n, level_name(n)) for n in range(MAESTRO + 1)]
    return Field("level", _("Level"), "choice", choices=levels, labelled=True)


def _known(sheet: KaironSheet) -> forms.Choices:
    pairs = [(each.primary, each.secondary) for each in list[Weapon | Skill]((*sheet.weapons, *sheet.skills))]
    used = (name for pair in pairs for name in pair)
    return choices_of(characteristic_name, dict.fromkeys((*CHARACTERISTICS, *sheet.characteristics, *used)))


def _skills(sheet: KaironSheet) -> Listing:
    fields = [
        forms.name_field(_("Skill")),
        Field("primary", _("Primary"), "choice", choices=_known(sheet)),
        Field("secondary", _("Secondary"), "choice", choices=_known(sheet)),
        _level(),
    ]
    fresh = Skill(name=_("Skill"), primary="acumen", secondary="agility")
    return forms.records(
        "skills", _("Other skills"), _("Add a skill"), fields, fresh, wide=True, totals=[totals.threshold()]
    )


def _weapons(sheet: KaironSheet) -> Listing:
    known = _known(sheet)
    fields = [
        forms.name_field(_("Weapon")),
        Field("damage", _("Damage")),
        Field("type", _("Type"), "open", choices=choices_of(type_name)),
        Field("primary", _("Primary"), "choice", choices=known),
        Field("secondary", _("Secondary"), "choice", choices=known),
        _level(),
        Field("range", _("Range, m"), "decimal", minor=True),
        Field("light", _("Light weapon"), "flag", minor=True),
        Field("versatile", _("Versatile weapon"), "flag", minor=True),
        Field("heavy", _("Heavy weapon"), "flag", minor=True),
        Field("ignores_defence", _("Ignores defence"), "flag", minor=True),
    ]
    fresh = Weapon(name=_("Weapon"), damage=4, type="slashing", primary="vigour", secondary="agility")
    return forms.records(
        "weapons", _("Weapons"), _("Add a weapon"), fields, fresh, wide=True, totals=totals.of_weapon()
    )


def _abilities() -> Listing:
    return Listing(
        _("Special abilities"),
        _("Add an ability"),
        [Field("name", _("Ability"), "choice", choices=choices_of(ability_name)), _level()],
        lambda sheet: [{"name": id, "level": level} for id, level in sheet.abilities.items()],
        lambda sheet, rows: replace(sheet, abilities={row["name"]: row["level"] for row in rows}),
        {"name": "power_attack", "level": 1},
    )


def _own_characteristics() -> Listing:
    def get(sheet: KaironSheet) -> list[Row]:
        return [{"name": k, "value": v} for k, v in sheet.characteristics.items() if k not in CHARACTERISTICS]

    def put(sheet: KaironSheet, rows: list[Row]) -> KaironSheet:
        """Weapons and skills follow a characteristic that is renamed."""
        usual = {k: v for k, v in sheet.characteristics.items() if k in CHARACTERISTICS}
        reserved = {name.casefold() for id in CHARACTERISTICS for name in (id, characteristic_name(id))}
        for row in rows:
            if row["name"].strip().casefold() in reserved:
                raise UserError(_("“{name}” is on the sheet already").format(name=row["name"]))
        before = get(sheet)
        new = {a["name"]: b["name"] for a, b in zip(before, rows, strict=False) if len(before) == len(rows)}

        def renamed(things: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(
                replace(t, primary=new.get(t.primary, t.primary), secondary=new.get(t.secondary, t.secondary))
                for t in things
            )

        values = usual | {r["name"]: r["value"] for r in rows}
        return replace(
            sheet, characteristics=values, weapons=renamed(sheet.weapons), skills=renamed(sheet.skills)
        )

    fields = [forms.name_field(_("Characteristic")), forms.score("value", _("Value"))]
    fresh = {"name": _("Characteristic"), "value": 3}
    return Listing(_("Other characteristics"), _("Add a characteristic"), fields, get, put, fresh)


def _types(key: str, title: str, invitation: str) -> Listing:
    def put(sheet: Any, rows: list[Row]) -> Any:
        return replace(sheet, **{key: tuple(row["name"] for row in rows)})

    return Listing(
        title,
        invitation,
        [Field("name", _("Damage type"), "open", choices=choices_of(type_name))],
        lambda sheet: [{"name": id} for id in getattr(sheet, key)],
        put,
        {"name": "fire"},
    )


def _items() -> Listing:
    fields = [
        forms.name_field(),
        Field("kind", _("Type"), "choice", choices=choices_of(usage_name)[1:]),
        Field("heals", _("Heals")),
        Field("count", _("Count")),
        Field("damage", _("Damage"), minor=True),
        Field("type", _("Damage type"), "open", choices=choices_of(type_name), minor=True),
        Field("ignores_defence", _("Ignores defence"), "flag", minor=True),
    ]
    fresh = Item(name=_("Potion"), heals=5)
    return forms.records(
        "items", _("Items and spells"), _("Add an item or a spell"), fields, fresh, wide=True
    )
