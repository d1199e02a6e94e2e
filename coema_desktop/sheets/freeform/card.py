"""The foe card of a freely typed sheet."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.sheets.blocks import Cell, label, paragraph, row
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.freeform.parts import broken_things, details, track
from coema_desktop.sheets.text import DETAIL, DETAIL_STRONG, HEADING, INK, NOTE, STRONG
from coema_desktop.words.freeform import health
from coema_desktop.words.freeform.forms import form_of

_LEAD = 70


def card(booklet: Booklet, sheet: FreeformSheet, width: float) -> list[Block]:
    sheet = sheet.healed() if booklet.options.fresh else sheet
    form = form_of(sheet)
    line = partial(row, width, ruled=False, height=10.2)
    numbers = [*form.scores, *(each for each in form.numbers if each.value)]
    facts = [f"{n.field.label} {n.field.shown(n.value)}" for n in numbers]
    facts += [f"{total.label} {total.of(sheet)}" for total in form.totals]
    values = " · ".join(fact.replace(" ", "\xa0") for fact in facts)
    made = [
        *paragraph(width, HEADING(sheet.name), NOTE(f"  {health(sheet)}")),
        Block(4, lambda pen, box: pen.underline(box._replace(height=2), INK, 0.7)),
        *paragraph(width, DETAIL(values)),
        track(sheet, width),
        *broken_things(sheet, width),
    ]
    for listing in form.listings:
        first, *others = listing.fields
        for place, each in enumerate(listing.get(sheet)):
            name = STRONG._replace(size=8)(first.shown(each[first.key]))
            title = Cell(label("" if place else listing.title), _LEAD)
            totals = "".join(f"  {t.label}\xa0{text}" for t in listing.totals if (text := t.of(sheet, each)))
            made += line(title, Cell([name, DETAIL_STRONG(totals), DETAIL(f"  {details(each, others)}")]))
    return made + (
        line(Cell(label(_("Notes")), _LEAD), Cell([DETAIL(sheet.notes)])) if sheet.notes.strip() else []
    )
