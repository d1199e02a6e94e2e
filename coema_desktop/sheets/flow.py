"""Pours blocks into columns, and columns into pages, so that nothing is ever cut."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from coema_desktop.sheets.pen import Box, Pen

SECTION_GAP = 7
GUTTER = 20


def _nothing(pen: Pen, box: Box) -> None:
    """Draws a gap."""


@dataclass(frozen=True)
class Block:
    """A strip as wide as its column, which is never split."""

    height: float
    draw: Callable[[Pen, Box], None] = _nothing
    keep: bool = False  # with the next block
    stretch: float = 0  # how much taller it would gladly be


@dataclass(frozen=True)
class Section:
    blocks: Sequence[Block]
    heading: Sequence[Block] = ()
    resumed: Sequence[Block] = ()  # the heading after a break
    blank_line: Block | None = None  # repeated in spare room, for the pencil
    most_blank_lines: int = 99
    footnote: Sequence[Block] = ()
    starts_column: bool = False


Placed = tuple[Block, Box]
Page = list[Placed]


@dataclass
class Column:
    box: Box
    sections: list[Section] = field(default_factory=list)

    @property
    def room(self) -> float:
        return self.box.height - height_of(self._blocks())

    def take(self, waiting: deque[Section]) -> None:
        """Takes as much as fits from the front of the queue."""
        while waiting and not (waiting[0].starts_column and self.sections):
            section = waiting[0]
            room = self.room - (SECTION_GAP if self.sections else 0) - height_of(section.heading)
            if height_of((*section.blocks, *section.footnote)) <= room:
                self.sections.append(waiting.popleft())
                continue
            count = _fitting(section.blocks[:-1], room, must=not self.sections)
            if count:
                self.sections.append(
                    replace(section, blocks=section.blocks[:count], blank_line=None, footnote=())
                )
                waiting[0] = replace(section, blocks=section.blocks[count:], heading=section.resumed)
            elif not self.sections:
                self.sections.append(waiting.popleft())  # a lone block: waiting would gain it nothing
            return

    def placed(self, *, flush: bool = False) -> Page:
        """`flush` spends the spare room on taller rows and blank lines, down to the column's foot."""
        if flush:
            self._add_blank_lines()
        blocks = self._blocks()
        stretch = sum(block.stretch for block in blocks)
        share = min(self.room / stretch, 1.6 if flush else 1) if stretch else 0
        return stacked([replace(b, height=b.height + b.stretch * share) for b in blocks], self.box)

    def _add_blank_lines(self) -> None:
        turns = sorted(
            (turn, index, section.blank_line)
            for index, section in enumerate(self.sections)
            if section.blank_line
            for turn in range(section.most_blank_lines)
        )
        room, wanted = self.room, sum(block.stretch for block in self._blocks())
        for turn, index, line in turns:
            # Every list gets one blank line before any row grows.
            if room - line.height < (wanted if turn else 0):
                return
            room, wanted = room - line.height, wanted + line.stretch
            self.sections[index] = replace(self.sections[index], blocks=[*self.sections[index].blocks, line])

    def _blocks(self) -> list[Block]:
        gap = Block(SECTION_GAP, stretch=3)
        return [block for s in self.sections for block in (gap, *s.heading, *s.blocks, *s.footnote)][1:]


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def kept(blocks: Iterable[Block]) -> list[Block]:
    """Each stays in one column with whatever follows it."""
    return [replace(block, keep=True) for block in blocks]


def stacked(blocks: Iterable[Block], box: Box) -> Page:
    placed, y = [], box.y
    for block in blocks:
        placed.append((block, Box(box.x, y, box.width, block.height)))
        y += block.height
    return placed


def draw_stacked(blocks: Iterable[Block], pen: Pen, box: Box) -> None:
    for block, place in stacked(blocks, box):
        block.draw(pen, place)


def below(blocks: Iterable[Block], box: Box) -> Box:
    """What is left of the box under these blocks."""
    used = height_of(blocks)
    return Box(box.x, box.y + used, box.width, box.height - used)


def column_width(area: Box, columns: int = 2) -> float:
    return area.columns(columns, GUTTER)[0].width


def paginate(
    sections: Iterable[Section],
    area: Box,
    head: Sequence[Block],
    first_head: Sequence[Block] = (),
    columns: int = 2,
    flush: bool = False,
) -> list[Page]:
    pages: list[Page] = []
    waiting = deque(sections)
    while waiting:
        top = head if pages else first_head or head
        page = stacked(top, area)
        for box in below(top, area).columns(columns, GUTTER):
            column = Column(box)
            column.take(waiting)
            page += column.placed(flush=flush)
        pages.append(page)
    return pages


def _fitting(blocks: Sequence[Block], room: float, must: bool) -> int:
    """How many blocks go before the break. An empty column `must` take some, even against a `keep`."""
    fit = best = 0
    for block in blocks:
        room -= block.height
        if room < 0:
            break
        fit += 1
        if not block.keep:
            best = fit
    return best or (min(max(fit, 1), len(blocks)) if must else 0)
