"""Cards to cut out, several to a page."""

from collections.abc import Sequence

from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block, Section, column_width, draw_stacked, height_of
from coema_desktop.sheets.layouts import layout_of
from coema_desktop.sheets.pen import Box, Pen

PADDING = 8


def foe_card(booklet: Booklet, sheet: Sheet) -> Section:
    inside = column_width(booklet.area) - 2 * PADDING
    return framed(layout_of(sheet).card(booklet, sheet, inside), booklet.area)


def framed(inside: Sequence[Block], area: Box) -> Section:
    """A card too long for a column goes without its frame, so that it can break."""
    height = height_of(inside) + 1.5 * PADDING
    if height > area.height:
        return Section(inside)

    def draw(pen: Pen, box: Box) -> None:
        pen.frame(box)
        draw_stacked(inside, pen, box.inset(PADDING, PADDING * 0.75))

    return Section([Block(height, draw)])
