"""The field's geometry and its map. Lengths are in metres, with y downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, floor
from typing import NamedTuple

from coema_desktop.rules.fields import Amount

Point = tuple[float, float]


def metres_between(one: Point, other: Point) -> int:
    """The straight line to the nearest metre, halves up."""
    return floor(dist(one, other) + 0.5 + 1e-9)  # 4.1 − 1.6 is a hair short of its half


def point(x: float, y: float) -> Point:
    """To the centimetre, which keeps files readable."""
    return round(x, 2), round(y, 2)


def towards(start: Point, goal: Point, metres: float) -> Point:
    """Along the line from `start` through `goal`, or eastwards if they are one point."""
    length = dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (1, 0)
    return point(start[0] + dx * metres, start[1] + dy * metres)


class Area(NamedTuple):
    left: float
    top: float
    width: Amount
    height: Amount

    @classmethod
    def around(cls, places: Sequence[Point], least: float = 0) -> "Area":
        """The smallest that holds them all, and is at least so long and so wide."""
        xs, ys = [x for x, _y in places], [y for _x, y in places]
        width, height = max(least, max(xs) - min(xs)), max(least, max(ys) - min(ys))
        corner = point((min(xs) + max(xs) - width) / 2, (min(ys) + max(ys) - height) / 2)
        return cls(*corner, *point(width, height))

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, at: Point) -> bool:
        return self.left <= at[0] <= self.left + self.width and self.top <= at[1] <= self.top + self.height

    def scaled(self, factor: float, about: Point) -> "Area":
        left, top = (about[0] + (self.left - about[0]) * factor, about[1] + (self.top - about[1]) * factor)
        return Area(*(round(value, 3) for value in (left, top, self.width * factor, self.height * factor)))


@dataclass(frozen=True)
class Map:
    """What lies under the figures. No rule reads it."""

    picture: str = ""  # the id of a stored picture
    frame: Area | None = None  # the ground that the picture covers, which is its scale
    hidden: tuple[Area, ...] = ()  # from the players

    def hides(self, at: Point) -> bool:
        return any(area.holds(at) for area in self.hidden)

    def scaled(self, factor: float, about: Point) -> "Map":
        """Hidden areas stay on the same part of the picture."""
        frame = self.frame.scaled(factor, about) if self.frame else None
        return Map(self.picture, frame, tuple(area.scaled(factor, about) for area in self.hidden))
