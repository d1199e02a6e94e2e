"""The drawings of the body, as plain numbers that the window and the PDF both trace.

The origin is at the top left and y grows downwards. A figure faces the reader, so its right is on the left.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from coema_desktop.locator import resource
from coema_desktop.rules.body import PARTS, Part, Shape

Point = tuple[float, float]
Side = Literal["left", "right"]

CALLOUTS: dict[Part, tuple[Side, int]] = {
    "head": ("left", 0),
    "torso": ("right", 0),
    "right_arm": ("left", 1),
    "left_arm": ("right", 1),
    "right_leg": ("left", 2),
    "left_leg": ("right", 2),
}


class Segment(NamedTuple):
    """M and L have one point; C has two control points and its end; Z has none."""

    command: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class PartOutline:
    segments: tuple[Segment, ...]
    anchor: Point  # where the call-out's line ends
    mark: Point  # where a wound's mark goes, clear of the anchor
    side: Side  # of the page, for the call-out
    row: int  # 0 to 2, from the top


@dataclass(frozen=True)
class Outline:
    width: float
    height: float
    parts: Mapping[Part, PartOutline]


@cache
def outline(shape: Shape) -> Outline:
    name = "silhouette.svg" if shape == "humanoid" else f"silhouette-{shape}.svg"
    drawing = ElementTree.fromstring(resource(name).read_bytes())
    width, height = _numbers(drawing.attrib["viewBox"])[2:]
    paths = {element.get("id"): element.attrib for element in drawing}
    return Outline(width, height, {part: _part(part, paths[part]) for part in PARTS})


def _part(part: Part, path: Mapping[str, str]) -> PartOutline:
    steps = re.findall(r"([MLCZ])([^MLCZ]*)", path["d"])
    segments = tuple(Segment(command, _points(numbers)) for command, numbers in steps)
    (anchor,), (mark,) = _points(path["data-anchor"]), _points(path["data-mark"])
    return PartOutline(segments, anchor, mark, *CALLOUTS[part])


def _points(text: str) -> tuple[Point, ...]:
    numbers = _numbers(text)
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _numbers(text: str) -> list[float]:
    return [float(number) for number in text.split()]
