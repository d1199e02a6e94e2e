"""A freely typed sheet: its numbers in boxes, and its lists in as many pages as they need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.registry import system_of
from coema_desktop.sheets import blocks
from coema_desktop.sheets.blocks import Cell, label, paragraph, row
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block, Section, draw_stacked, height_of, paginate
from coema_desktop.sheets.layouts import Layout
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.portrait import portrait_of
from coema_desktop.sheets.text import BODY, DETAIL, HEADING, INK, NOTE, STRONG, TITLE, Line, shortened, shrunk
from coema_desktop.sheets.ticks import Ticks
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform import forms, health
from coema_desktop.words.freeform.forms import Field, Listing, Row, form_of

_PORTRAIT = 76
_WIDTHS = {"count": 50, "signed": 50, "decimal": 50, "flag": 50}
_LEAD = 70
_MOST_BOXES = 200


def _as_printed(sheet: FreeformSheet, booklet: Booklet) -> FreeformSheet:
    return sheet.healed() if booklet.options.fresh else sheet


def add_sheet(booklet: Booklet, sheet: FreeformSheet) -> None:
    sheet = _as_printed(sheet, booklet)
    form, width = form_of(sheet), booklet.area.width
    kicker = f"{system_name(system_of(sheet).id)} · " + _("Character sheet")
    points = forms.Box(Field("hp", _("Hit points")), sheet.hp, lambda old, _hp: old)
    top = [_heading(booklet, sheet, kicker), _boxes(form.scores), _boxes([points, *form.numbers])]
    lines = blocks.written_lines(width, sheet.notes.strip(), _("Notes"))
    blank = blocks.note_line(width)
    sections = [
        _wounds(sheet, width),
        *(_listing(each, each.get(sheet), width, f"list.{n}") for n, each in enumerate(form.listings)),
        replace(blocks.section(width, _("Notes"), [*lines, *blank]), blank_line=blank[0]),
        blocks.section(
            width, _("In short"), [b for text in form.reminders for b in blocks.footnote(width, text)]
        ),
    ]
    if shrunk(TITLE(sheet.name), width - _PORTRAIT - 12, 14).width > width - _PORTRAIT - 12:
        sections.insert(0, blocks.section(width, _("Name"), paragraph(width, BODY(sheet.name))))
    further = blocks.masthead(width, kicker, sheet.name, small=True)
    booklet.add(sheet.name, paginate(sections, booklet.area, further, top, columns=1, flush=True))


def _heading(booklet: Booklet, sheet: FreeformSheet, kicker: str) -> Block:
    portrait = portrait_of(sheet, booklet)
    width = booklet.area.width - (_PORTRAIT + 12 if portrait else 0)
    head = blocks.masthead(width, kicker, sheet.name)

    def draw(pen: Pen, box: Box) -> None:
        draw_stacked(head, pen, box._replace(width=width))
        if portrait:
            portrait.draw(pen, Box(box.right - _PORTRAIT, box.y, _PORTRAIT, _PORTRAIT))

    return Block(_PORTRAIT + 8 if portrait else height_of(head), draw)


def _boxes(numbers: Sequence[forms.Box]) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        for number, place in zip(numbers, box._replace(height=46).columns(len(numbers), 7), strict=True):
            inside = place.inset(6)
            pen.frame(place)
            name = shortened(shrunk(STRONG(number.field.label), inside.width), inside.width)
            pen.text(place.centre[0], place.y + 12, name, align="centre")
            figure = shrunk(TITLE._replace(size=19)(number.field.shown(number.value)), inside.width)
            pen.entry(
                number.field.label,
                inside._replace(y=place.y + 14, height=22),
                [figure],
                "centre",
                f"box.{number.field.key}",
            )
            pen.text(
                place.centre[0],
                place.bottom - 3.5,
                shortened(NOTE(number.note), inside.width),
                align="centre",
            )

    return Block(53, draw)


def _track(sheet: FreeformSheet, width: float) -> Block:
    ticks = Ticks(_("Hit points"), sheet.hp, sheet.hp - sheet.left, width, most=_MOST_BOXES, key="lost")
    return Block(ticks.height + 6, lambda pen, box: ticks.draw(pen, box.x, box.y + 4))


def _wounds(sheet: FreeformSheet, width: float) -> Section:
    return blocks.section(width, _("Wounds"), [_track(sheet, width)], NOTE(health(sheet)))


def _details(values: Row, fields: Sequence[Field]) -> str:
    def told(field: Field) -> str:
        text = field.shown(values[field.key])
        return (
            text
            if field.kind in ("flag", "choice", "open") and not field.labelled
            else f"{field.label}\xa0{text}"
        )

    return " · ".join(told(field) for field in fields if values[field.key])


def _listing(listing: Listing, rows: list[Row], width: float, key: str) -> Section:
    main = [field for field in listing.fields if not field.minor]
    minor = [field for field in listing.fields if field.minor]

    def cell(field: Field, line: Line, place: int | str | None = None) -> Cell:
        made = Cell(line, _WIDTHS.get(field.kind, 0), "centre" if field.kind in _WIDTHS else "left")
        return made if place is None else replace(made, entry=field.label, key=f"{key}.{place}.{field.key}")

    lines: list[Block] = []
    for place, values in enumerate(rows):
        more = _details(values, minor)
        cells = (
            cell(f, [(BODY if n else STRONG)(f.shown(values[f.key]))], place) for n, f in enumerate(main)
        )
        lines += row(width, *cells, ruled=not more)
        if more:
            lines[-1] = replace(lines[-1], keep=True)
            lines += row(width, Cell([NOTE(more)]))
    blank = row(width, *(cell(field, (), "new") for field in main))
    heads = blocks.labels(width, *(cell(field, label(field.label)) for field in main))
    section = blocks.section(width, listing.title, [*lines, *blank], columns=[heads] if len(main) > 1 else [])
    return replace(section, blank_line=blank[0], most_blank_lines=4)


def card(booklet: Booklet, sheet: FreeformSheet, width: float) -> list[Block]:
    sheet = _as_printed(sheet, booklet)
    form = form_of(sheet)
    line = partial(row, width, ruled=False, height=10.2)
    numbers = [*form.scores, *(each for each in form.numbers if each.value)]
    values = " · ".join(f"{n.field.label} {n.field.shown(n.value)}".replace(" ", "\xa0") for n in numbers)
    made = [
        *paragraph(width, HEADING(sheet.name), NOTE(f"  {health(sheet)}")),
        Block(4, lambda pen, box: pen.underline(box._replace(height=2), INK, 0.7)),
        *paragraph(width, DETAIL(values)),
        _track(sheet, width),
    ]
    for listing in form.listings:
        first, *others = listing.fields
        for place, each in enumerate(listing.get(sheet)):
            name = STRONG._replace(size=8)(first.shown(each[first.key]))
            title = Cell(label("" if place else listing.title), _LEAD)
            made += line(title, Cell([name, DETAIL(f"  {_details(each, others)}")]))
    return made + (
        line(Cell(label(_("Notes")), _LEAD), Cell([DETAIL(sheet.notes)])) if sheet.notes.strip() else []
    )


LAYOUT = Layout(add_sheet, card, health)
