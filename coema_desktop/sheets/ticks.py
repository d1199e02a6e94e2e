"""Rows of boxes to cross off, one for each point."""

from dataclasses import dataclass
from math import ceil

from coema_desktop.i18n import _
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import INK, NOTE, STRONG, shrunk

MOST_BOXES = 48  # more points than this are written as a number
SIDE, PITCH = 9, 10.6
_MARKER = 4.4


@dataclass(frozen=True)
class Ticks:
    label: str
    count: int
    crossed: int
    width: float
    marked: int = 0  # the box, from 1, that is drawn heavy
    pointed: bool = True  # whether it also has a pointer under it
    most: int = MOST_BOXES
    key: str = ""

    @property
    def _pointer_room(self) -> float:
        return _MARKER if self.marked and self.pointed else 0

    @property
    def _across(self) -> int:
        return int((self.width + PITCH - SIDE) // PITCH)

    @property
    def height(self) -> float:
        if self.count > self.most:
            return 22 if self.marked else 12
        return max(1, ceil(self.count / self._across)) * PITCH + self._pointer_room

    def draw(self, pen: Pen, x: float, y: float, *, flush_right: bool = False) -> None:
        if self.count > self.most:
            self._draw_as_number(pen, x, y)
            return
        if flush_right:
            x += self.width - (min(self.count, self._across) - 1) * PITCH - SIDE
        for index in range(self.count):
            line, place = divmod(index, self._across)
            lowered = self._pointer_room if line > (self.marked - 1) // self._across else 0
            box = Box(x + place * PITCH, y + line * PITCH + lowered, SIDE, SIDE)
            marked = index + 1 == self.marked
            pen.tick(self.label, box, index < self.crossed, weight=1.4 if marked else 0.5, key=self.key)
            if marked and self.pointed:
                pointer(pen, box.centre[0], box.bottom + 1.6)

    def _draw_as_number(self, pen: Pen, x: float, y: float) -> None:
        lost = NOTE(_("lost"))
        pen.text(x, y + 8, lost)
        box = Box(x + lost.width + 3, y, min(60, self.width - lost.width - 3), 11)
        pen.frame(box, radius=1.8, weight=0.5)
        pen.entry(
            self.label,
            box,
            [pen.passing(shrunk(STRONG(str(self.crossed or "")), box.width))],
            "centre",
            self.key,
        )
        if self.marked:
            pointer(pen, x + 2.5, y + 15.5)
            pen.text(x + 8, y + 19.5, NOTE(str(self.marked)))


def pointer(pen: Pen, x: float, top: float) -> None:
    pen.polygon((x, top), (x + 2.1, top + 3.1), (x - 2.1, top + 3.1), weight=0.3, fill=INK)
