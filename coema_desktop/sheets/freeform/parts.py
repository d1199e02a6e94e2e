"""The boxes, the wound track and the lists of a freely typed sheet."""

from collections.abc import Sequence
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.sheets import blocks
from coema_desktop.sheets.blocks import Cell, label, row
from coema_desktop.sheets.flow import Block, Section
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import BODY, NOTE, STRONG, TITLE, Line, shortened, shrunk, width_of
from coema_desktop.sheets.ticks import Ticks
from coema_desktop.words.breakage.marks import damage_lines
from coema_desktop.words.freeform import forms
from coema_desktop.words.freeform.forms import Field, Listing, Row, Total

_NARROW = ("count", "signed", "decimal", "flag")
_LEAST_WIDTH = 34
_MOST_BOXES = 200
_BLANK_BOXES = 100


def boxes(numbers: Sequence[forms.Box], totals: Sequence[Total], sheet: FreeformSheet, blank: bool) -> Block:
    """A strip of the numbers that are typed, and then of those that follow from them."""
    tiles = [
        (n.field.label, n.field.shown(n.value), (blank and n.field.hint) or n.note, n.field.key)
        for n in numbers
    ]
    tiles += [(total.label, total.of(sheet), total.note, "") for total in totals]

    def draw(pen: Pen, box: Box) -> None:
        places = box._replace(height=46).columns(len(tiles), 7)
        for (title, value, note, key), place in zip(tiles, places, strict=True):
            inside, middle = place.inset(3), place.centre[0]
            name, under = (
                shortened(shrunk(each, inside.width), inside.width) for each in (STRONG(title), NOTE(note))
            )
            figure = shrunk(TITLE._replace(size=19)("" if blank else value), inside.width - 6)
            pen.frame(place)
            pen.text(middle, place.y + 12, name, align="centre")
            pen.entry(
                title,
                inside._replace(y=place.y + 14, height=22),
                [pen.passing(figure) if key in (*sheet.wound_fields, "gold") else figure],
                "centre",
                key and f"box.{key}",
            )
            pen.text(middle, place.bottom - 3.5, under, align="centre")

    return Block(53, draw)


def track(sheet: FreeformSheet, width: float, blank: bool = False) -> Block:
    count = _BLANK_BOXES if blank else sheet.hp
    ticks = Ticks(_("Hit points"), count, sheet.hp - sheet.left, width, most=_MOST_BOXES, key="lost")
    return Block(ticks.height + 6, lambda pen, box: ticks.draw(pen, box.x, box.y + 4))


def broken_things(sheet: FreeformSheet, width: float) -> list[Block]:
    lines = (
        blocks.paragraph(width, STRONG(f"{title}: "), BODY(names)) for title, names in damage_lines(sheet)
    )
    return [block for line in lines for block in line]


def details(values: Row, fields: Sequence[Field]) -> str:
    def told(field: Field) -> str:
        text = field.shown(values[field.key])
        return (
            text
            if field.kind in ("flag", "choice", "open") and not field.labelled
            else f"{field.label}\xa0{text}"
        )

    return " · ".join(told(field) for field in fields if values[field.key])


def listed(
    listing: Listing, sheet: FreeformSheet, width: float, key: str, blank: bool, faint: bool
) -> Section:
    """A `faint` sheet leaves its wounds to the pencil, and so out of the totals."""
    inked = sheet.healed() if faint else sheet
    main = [field for field in listing.fields if not field.minor]
    minor = [field for field in listing.fields if field.minor]

    def cell(field: Field, line: Line, place: int | str | None = None) -> Cell:
        if field.kind in _NARROW:
            made = _figure(field.label, line)
        else:
            made = Cell(line, _choice_width(field) if field.kind == "choice" and field is not main[0] else 0)
        return made if place is None else replace(made, entry=field.label, key=f"{key}.{place}.{field.key}")

    def totals(values: Row | None) -> list[Cell]:
        return [
            replace(_figure(each.label, [STRONG(each.of(inked, values) if values else "")]), entry=each.label)
            for each in listing.totals
        ]

    lines: list[Block] = []
    for place, values in enumerate(listing.get(sheet)):
        more = details(values, minor)
        cells = (
            cell(f, [(BODY if n else STRONG)(f.shown(values[f.key]))], place) for n, f in enumerate(main)
        )
        lines += row(width, *cells, *totals(values), ruled=not more)
        if more:
            lines[-1] = replace(lines[-1], keep=True)
            lines += row(width, Cell([NOTE(more)]))
    spare = row(width, *(cell(field, (), "new") for field in main), *totals(None))[0]
    if blank and minor:
        spare = _joined(spare, _minor_line(minor, width, key))
    titles = [
        *(cell(field, label(field.label)) for field in main),
        *(_figure(t.label, label(t.label)) for t in listing.totals),
    ]
    heads = [blocks.labels(width, *titles)] if len(titles) > 1 else []
    section = blocks.section(width, listing.title, [*lines, spare], columns=heads)
    return replace(section, blank_line=spare, most_blank_lines=16)


def _figure(head: str, line: Line) -> Cell:
    return Cell(line, max(_LEAST_WIDTH, width_of(label(head)) + 10), "centre")


def _choice_width(field: Field) -> float:
    names = (BODY(name).width for _value, name in field.choices)
    return min(110, max(width_of(label(field.label)), *names) + 7)


def _minor_line(fields: Sequence[Field], width: float, key: str) -> Block:
    cells = [
        cell
        for field in fields
        for cell in (
            Cell([NOTE(field.label)], NOTE(field.label).width + 4),
            Cell((), entry=field.label, key=f"{key}.new.{field.key}"),
        )
    ]
    return row(width, *cells)[0]


def _joined(upper: Block, lower: Block) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        half = box._replace(height=box.height / 2)
        upper.draw(pen, half)
        lower.draw(pen, half._replace(y=half.bottom))

    return Block(upper.height + lower.height, draw, stretch=upper.stretch + lower.stretch)
