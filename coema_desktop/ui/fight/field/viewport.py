"""Which part of the field is in view, and where its tokens are drawn."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import ceil, cos, hypot, log10, sin

from PySide6.QtCore import QPointF, QRectF

from coema_desktop.rules.field import Area, Point, point

FARTHEST, NEAREST = 0.02, 400  # pixels to a metre
MOST_OVERLAPS = 400  # more than this is a heap, which only zooming in can untangle


@dataclass(frozen=True)
class Viewport:
    centre: Point = (0, 0)
    scale: float = 12  # pixels to a metre
    width: float = 1
    height: float = 1

    def pixel(self, at: Point) -> QPointF:
        return QPointF(
            (at[0] - self.centre[0]) * self.scale + self.width / 2,
            (at[1] - self.centre[1]) * self.scale + self.height / 2,
        )

    def ground(self, pixel: QPointF) -> Point:
        return point(
            (pixel.x() - self.width / 2) / self.scale + self.centre[0],
            (pixel.y() - self.height / 2) / self.scale + self.centre[1],
        )

    def box(self, area: Area) -> QRectF:
        corner = self.pixel((area.left, area.top))
        return QRectF(corner.x(), corner.y(), area.width * self.scale, area.height * self.scale)

    @property
    def whole(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    def panned(self, by: QPointF) -> "Viewport":
        x, y = self.centre
        return replace(self, centre=(x - by.x() / self.scale, y - by.y() / self.scale))

    def zoomed(self, factor: float, about: QPointF) -> "Viewport":
        closer = replace(self, scale=min(NEAREST, max(FARTHEST, self.scale * factor)))
        return closer.panned(about - closer.pixel(self.ground(about)))

    def fitted(self, area: Area, margin: float) -> "Viewport":
        across = (self.width - 2 * margin) / max(area.width, 0.1)
        down = (self.height - 2 * margin) / max(area.height, 0.1)
        return replace(self, centre=area.centre, scale=min(NEAREST, max(FARTHEST, min(across, down))))

    def round_length(self, pixels: float) -> float:
        """The least of 1, 2, 5, 10… metres that takes so many pixels."""
        metres = pixels / self.scale
        power: float = 10.0 ** ceil(log10(metres))
        return next(length for length in (power / 5, power / 2, power) if length >= metres * 0.999)


@lru_cache(8)
def untangled(places: tuple[Point, ...], gap: float) -> tuple[Point, ...]:
    """Where to draw tokens that are `gap` metres wide, so that those in a melee can all be read."""
    spots = [list(at) for at in places]
    for _pass in range(12):
        overlaps = _overlaps(spots, gap)
        if not overlaps:
            break
        for one, other in overlaps:
            dx, dy = spots[other][0] - spots[one][0], spots[other][1] - spots[one][1]
            apart = hypot(dx, dy)
            dx, dy = (dx / apart, dy / apart) if apart > 1e-6 else (cos(other), sin(other))
            push = max(0, gap - apart) / 2
            spots[one] = [spots[one][0] - dx * push, spots[one][1] - dy * push]
            spots[other] = [spots[other][0] + dx * push, spots[other][1] + dy * push]
    return tuple((x, y) for x, y in spots)


def _overlaps(spots: list[list[float]], gap: float) -> list[tuple[int, int]]:
    cells: dict[tuple[float, float], list[int]] = defaultdict(list)
    found = []
    for number, (x, y) in enumerate(spots):
        column, row = x // gap, y // gap
        for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            for other in cells.get(cell, ()):
                if hypot(x - spots[other][0], y - spots[other][1]) < 0.95 * gap:
                    found.append((other, number))
        if len(found) > MOST_OVERLAPS:
            return []
        cells[column, row].append(number)
    return found
