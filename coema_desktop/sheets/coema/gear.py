"""Weapons with their attack totals, the shield's track, and what is carried."""

from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from coema_desktop.i18n import _
from coema_desktop.rules.coema.gear import ARMOURS, KG_PER_FOR, KG_PER_PENALTY, SHIELD_POINTS, SHIELDS
from coema_desktop.sheets.blocks import Cell, footnote, gap, label, labels, paragraph, row, section
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block, Section, kept
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import BODY, DETAIL, DETAIL_STRONG, NOTE, NOTE_STRONG, STRONG, Line, Span
from coema_desktop.sheets.ticks import Ticks
from coema_desktop.words.body import material_name
from coema_desktop.words.breakage.marks import damage_lines
from coema_desktop.words.coema.names import shield_name, weapon_name
from coema_desktop.words.coema.printing.attacks import Attack, attacks, bare_handed
from coema_desktop.words.coema.printing.gear import armour_item, item_details, times, weapon_title
from coema_desktop.words.filled import one_line
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number, signed

_NAME, _SKILL, _KG = 70, 32, 22
_QUIVER, _MOST_MISSILES = 20, 60  # boxes, for a sheet that lists no ammunition and for one item
_MISSILE_NAME, _BOX, _PITCH = 60, 8, 9.4


def attack_line(ways: list[Attack]) -> Line:
    spans: list[Span] = []
    for way in ways:
        spans += [
            DETAIL(f"{' · ' if spans else ''}{way.name}\xa0"),
            DETAIL_STRONG(way.total),
            DETAIL(way.rest),
        ]
    return spans


def weapons(subject: Subject, width: float) -> Section:
    figure, sheet = subject.inked, subject.sheet

    def line(
        name: str = "",
        skill: str = "",
        ways: Line = (),
        kg: str = "",
        ruled: bool = True,
        key: str = "new_weapon",
    ) -> list[Block]:
        return row(
            width,
            Cell([BODY(name)], _NAME, entry=_("Weapon"), key=key),
            Cell(
                [STRONG(skill)], _SKILL, "centre", _("Skill"), key="new_weapon.skill" if subject.blank else ""
            ),
            gap(6),
            Cell(ways, entry=_("Attacks")),
            Cell([DETAIL(kg)], _KG, "right", "kg"),
            ruled=ruled,
        )

    blocks = []
    for name, count in Counter(sheet.weapons).items():
        weapon = sheet.known_weapons[name]
        title = times(weapon_title(weapon), count)
        (skill, ways), *others = attacks(figure, weapon)
        remark = dotted(weapon_name(weapon.like) if weapon.like else "", one_line(weapon.notes))
        kg = number(weapon.kg * count)
        first = line(title, number(skill), attack_line(ways), kg, not (others or remark), f"weapon.{name}")
        blocks += kept(first) if others or remark else first
        for skill, ways in others:
            blocks += line("", number(skill), attack_line(ways), ruled=not remark)
        if remark:
            blocks += row(width, Cell([NOTE(remark)]), height=9.6, stretch=1)
    if subject.blank:
        blocks += line() * 3
    elif sheet.beast or not blocks:
        blocks += line(_("Unarmed"), ways=attack_line([bare_handed(figure)]), key="weapon.")
    heads = labels(
        width,
        Cell(label(_("Weapon")), _NAME),
        Cell(label(_("Skill")), _SKILL, "centre"),
        gap(6),
        Cell(label(_("Attacks"))),
        Cell(label("kg"), _KG, "right"),
    )
    aside = NOTE(_("melee: d10 + attack / damage"))
    table = section(width, _("Weapons and shield"), blocks, aside, columns=[heads])
    return replace(
        table,
        blank_line=line()[0],
        most_blank_lines=2,
        footnote=[*_shield(subject, width), *_ammunition(subject, width)],
    )


def _shield(subject: Subject, width: float) -> list[Block]:
    """Every sheet has the track, since a shield may be picked up."""
    kind = subject.sheet.shield
    shield = SHIELDS[kind] if kind else None
    damage = DETAIL(_("Damage taken"))
    first, *rest = row(
        width,
        Cell(
            [BODY(shield_name(kind)) if kind else NOTE(_("Shield"))], _NAME, entry=_("Shield"), key="shield"
        ),
        Cell([STRONG(signed(shield.bonus) if shield else "")], _SKILL, "centre", _("Shield")),
        gap(6),
        Cell([damage]),
        Cell([DETAIL(number(shield.kg) if shield else "")], _KG, "right", "kg"),
    )
    ticks = Ticks(_("Shield"), SHIELD_POINTS, subject.figure.shield_damage, 60, key="shield_damage")

    def draw(pen: Pen, box: Box) -> None:
        first.draw(pen, box)
        ticks.draw(pen, box.x + _NAME + _SKILL + damage.width + 12, box.centre[1] - 4.5)

    return [replace(first, draw=draw, height=13), *rest]


def _ammunition(subject: Subject, width: float) -> list[Block]:
    """A box for each missile, crossed as it is shot."""
    sheet = subject.sheet
    stocks = [
        (item.name, min(item.count, _MOST_MISSILES), f"spent.{place}")
        for place, item in enumerate(sheet.items)
        if item.kind == "ammunition" and item.count
    ]
    shoots = any(not sheet.known_weapons[name].is_melee for name in sheet.weapons)
    if not stocks and (subject.blank or shoots):
        stocks = [(_("Ammunition"), _QUIVER, "spent")]
    return [block for name, count, key in stocks for block in _stock(name, count, key, width)]


def _stock(name: str, count: int, key: str, width: float) -> list[Block]:
    """In lines of a quiver each, and in fives, which are counted at a glance."""
    title, label = DETAIL(name), _("{name}: spent").format(name=name)
    beside = title.width < _MISSILE_NAME - 2

    def draw(pen: Pen, box: Box) -> None:
        if beside:
            pen.text(box.x, box.y + 9, title)
        for index in range(count):
            line, place = divmod(index, _QUIVER)
            x = box.x + _MISSILE_NAME + place * _PITCH + place // 5 * 3
            pen.tick(label, Box(x, box.y + 2.5 + line * _PITCH, _BOX, _BOX), False, key=key)

    boxes = Block(ceil(count / _QUIVER) * _PITCH + 2.5, draw)
    return [*([] if beside else paragraph(width, title)), boxes]


def equipment(subject: Subject, width: float) -> Section:
    """Short things go two to a line; those with more to say get a line of their own."""
    sheet = subject.sheet

    def cells(name: Line = (), kg: float = 0, key: str = "new_item") -> list[Cell]:
        weight = [DETAIL(number(kg) if kg else "")]
        return [
            Cell(name, entry=_("Item"), key=key),
            Cell(weight, max(_KG, weight[0].width + 4), "right", "kg", key=key and f"{key}.kg"),
        ]

    def pair(left: list[Cell], right: list[Cell]) -> list[Block]:
        name = replace(left[0], width=(width - 10) / 2 - left[1].width)
        return row(width, name, left[1], gap(10, ruled=False), *right)

    things: list[tuple[str, str, str, float]] = [
        (
            "",
            armour_item(material),
            "",
            sum(armour.kg[p] for p, worn in sheet.armour.items() if worn == material),
        )
        for material, armour in ARMOURS.items()
        if material in sheet.armour.values()
    ]
    items = ((n, item) for n, item in enumerate(sheet.items) if item.count or not sheet.is_broken(item.name))
    things += [
        (f"item.{n}", times(i.name, i.count), item_details(i, sheet), i.kg * i.count) for n, i in items
    ]
    short, long = [], []
    for key, name, details, kg in things:
        if details or BODY(name).width > (width - 10) / 2 - _KG - 2 or kg >= 1000:
            long += row(width, *cells([BODY(name), NOTE(f"  {details}" if details else "")], kg, key))
        else:
            short.append(cells([BODY(name)], kg, key))
    for heading, names in damage_lines(sheet):
        long += row(width, *cells([STRONG(f"{heading}: "), BODY(names)], key=""))
    pairs = zip_longest(short[::2], short[1::2], fillvalue=cells())
    blank_line = pair(cells(), cells())
    blocks = [*long, *(block for left, right in pairs for block in pair(left, right))]
    blocks = blocks or blank_line * (4 if subject.blank else 1)
    worn = ", ".join(f"{material_name(m).lower()} {signed(armour.bonus)}" for m, armour in ARMOURS.items())
    rule = _("Each full {kg} kg over the limit: PRO −1. A part’s defence: {armour}.")
    return replace(
        section(width, _("Equipment"), blocks, *_load(subject)),
        blank_line=blank_line[0],
        footnote=footnote(width, rule.format(kg=KG_PER_PENALTY, armour=worn)),
    )


def _load(subject: Subject) -> Line:
    if subject.blank:
        return [NOTE(_("load limit: {kg} × FOR kg").format(kg=KG_PER_FOR))]
    sheet, penalty = subject.sheet, subject.figure.load_penalty
    load = _("load {load} of {limit} kg").format(load=number(sheet.load), limit=sheet.load_limit)
    return [NOTE_STRONG(f"{load} · PRO {signed(-penalty)}") if penalty else DETAIL(load)]
