"""The headings, rows and paragraphs that every kind of page is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.sheets.flow import Block, Page, Section, paginate
from coema_desktop.sheets.pen import Align, Box, Pen
from coema_desktop.sheets.text import (
    BODY,
    HEADING,
    INK,
    LABEL,
    NOTE,
    SUBTITLE,
    TITLE,
    Line,
    Span,
    shortened,
    shrunk,
    width_of,
    wrap,
)
from coema_desktop.words import filled

ROW = 11.8
ROW_STRETCH = 2.6
LEADING = 1.2
_KEPT_LINES = 6  # a row of more lines than this may break across columns


@dataclass(frozen=True)
class Cell:
    line: Line
    width: float = 0  # cells without one share what is left
    align: Align = "left"
    entry: str = ""  # the label of its field, if a player may write here
    ruled: bool = True
    key: str = ""  # what its field stands for, if it is read back


def gap(width: float, ruled: bool = True) -> Cell:
    return Cell((), width, ruled=ruled)


def row(
    width: float, *cells: Cell, ruled: bool = True, height: float = ROW, stretch: float = ROW_STRETCH
) -> list[Block]:
    """A block for each line of its tallest cell. `height` is that of a row of one line."""
    spare = (width - sum(cell.width for cell in cells)) / max(1, sum(not cell.width for cell in cells))
    sized = [replace(cell, width=cell.width or spare) for cell in cells]
    wrapped = [_cell_lines(cell) for cell in sized]
    count = max(map(len, wrapped))

    leading = max((span.style.size for cell in cells for span in cell.line), default=0) * LEADING

    def draw(index: int, pen: Pen, box: Box) -> None:
        if ruled and index == count - 1:
            _rule(pen, box, sized)
        if count > 1:  # the first line has its padding above, the last below
            box = box._replace(y=box.y if index else box.bottom - leading, height=leading)
        x = box.x
        for cell, lines in zip(sized, wrapped, strict=True):
            place = Box(x, box.y, cell.width, box.height)
            if index < len(lines) and cell.entry:
                pen.entry(cell.entry, place, lines[index], cell.align, cell.key)
            elif index < len(lines):
                pen.text_in(place, *lines[index], align=cell.align)
            x += cell.width

    def block(index: int) -> Block:
        edges = ((index == 0) + (index == count - 1)) / 2
        keep = index < count - 1 < _KEPT_LINES
        return Block(leading + (height - leading) * edges, partial(draw, index), keep, stretch * edges)

    return [block(index) for index in range(count)]


def _cell_lines(cell: Cell) -> list[Line]:
    if len(cell.line) == 1 and " " not in cell.line[0].text:  # a number would rather shrink than break
        small = shrunk(cell.line[0], cell.width - 2)
        if small.width <= cell.width - 2:
            return [[small]]
    return wrap(cell.line, cell.width - 2)


def _rule(pen: Pen, box: Box, cells: Sequence[Cell]) -> None:
    start = x = box.x
    for cell in (*cells, gap(0, ruled=False)):
        if not cell.ruled:
            pen.line((start, box.bottom), (x, box.bottom))
            start = x + cell.width
        x += cell.width


def labels(width: float, *cells: Cell) -> Block:
    """The heads of a table's columns."""
    return replace(row(width, *cells, ruled=False, height=10.5, stretch=1)[0], keep=True)


def label(text: str) -> Line:
    return [LABEL(text.upper())]


def paragraph(width: float, *spans: Span, indent: float = 0) -> list[Block]:
    def draw(line: Line, pen: Pen, box: Box) -> None:
        pen.text_in(box._replace(x=box.x + indent), *line)

    height = max(span.style.size for span in spans) * LEADING
    return [Block(height, partial(draw, line)) for line in wrap(spans, width - indent)]


def footnote(width: float, text: str) -> list[Block]:
    return [Block(2), *paragraph(width, NOTE(text))]


def written_lines(width: float, text: str, entry: str) -> list[Block]:
    """A player's prose, on ruled lines."""
    return [
        block
        for number, passage in enumerate(text.splitlines())
        for line in wrap([BODY(passage)], width - 2)
        for block in row(width, Cell(line, entry=entry, key=f"{filled.NOTE}.{number}"))
    ]


def note_line(width: float) -> list[Block]:
    return row(width, Cell((), entry=_("Notes"), key=filled.NEW_NOTE))


def heading(width: float, title: str, *aside: Span) -> list[Block]:
    """An aside that does not fit beside the title goes under it."""
    beside = HEADING(title).width + 8 + width_of(aside) <= width

    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x, box.y + 10.5, HEADING(title))
        if beside:
            pen.text(box.right, box.y + 10.5, *aside, align="right")
        pen.underline(box._replace(height=15), INK, 0.7)

    return [Block(16, draw, keep=True), *([] if beside else paragraph(width, *aside))]


def section(
    width: float, title: str, blocks: Sequence[Block], *aside: Span, columns: Sequence[Block] = ()
) -> Section:
    resumed = heading(width, title, NOTE(_("continued")))
    return Section(blocks, [*heading(width, title, *aside), *columns], [*resumed, *columns])


def double_rule(pen: Pen, box: Box) -> None:
    pen.underline(box._replace(height=0), INK, 1.4)
    pen.underline(box._replace(height=2.4), INK, 0.4)


def masthead(width: float, kicker: str, title: str, *, small: bool = False) -> list[Block]:
    """The top of a page. The `small` one heads further pages, and shortens a long title."""
    name = shortened(SUBTITLE(title) if small else shrunk(TITLE(title), width, SUBTITLE.size), width)

    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x, box.y + 6, *label(kicker))
        pen.text(box.x, box.bottom - name.style.size * 0.3 - 2, name)

    return [Block(name.style.size + 15, draw), Block(11, double_rule)]


def titled_pages(
    area: Box, kicker: str, title: str, sections: Sequence[Section], columns: int = 2
) -> list[Page]:
    """The first has a large title, and the others a small one."""
    small, large = masthead(area.width, kicker, title, small=True), masthead(area.width, kicker, title)
    return paginate(sections, area, small, large, columns)


def notice(width: float, title: str, text: str) -> list[Block]:
    """A framed warning, which survives a black and white printer."""
    lines = wrap([BODY._replace(face="bold", size=8)(f"{title} "), BODY._replace(size=8)(text)], width - 30)

    def draw(pen: Pen, box: Box) -> None:
        frame = box._replace(height=box.height - 6)
        pen.frame(frame, radius=3, weight=1.2)
        x, y = box.x + 12, frame.centre[1]
        pen.polygon((x, y - 5.5), (x + 6, y + 4.5), (x - 6, y + 4.5), weight=0.9)
        pen.line((x, y - 2), (x, y + 1.3), grey=INK, weight=1)
        pen.circle((x, y + 2.9), 0.35, fill=INK)
        for index, line in enumerate(lines):
            pen.text(box.x + 24, box.y + 11 + index * 9.6, *line)

    return [Block(13.5 + 9.6 * len(lines), draw)]
