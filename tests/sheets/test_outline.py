from typing import get_args

import pytest

from coema_desktop.rules.body import PARTS, Shape
from coema_desktop.sheets.outline import outline


@pytest.mark.parametrize("shape", get_args(Shape))
def test_each_shape_has_six_closed_parts_within_the_same_box(shape):
    drawing = outline(shape)
    assert (drawing.width, drawing.height, tuple(drawing.parts)) == (200, 420, PARTS)
    for part in drawing.parts.values():
        assert (part.segments[0].command, part.segments[-1].command) == ("M", "Z")
        for command, points in part.segments:
            assert len(points) == {"M": 1, "L": 1, "C": 3, "Z": 0}[command]
            assert all(0 <= x <= 200 and 0 <= y <= 420 for x, y in points)
    assert len({(part.side, part.row) for part in drawing.parts.values()}) == 6


def test_the_figures_right_is_on_the_left_of_the_page():
    parts = outline("humanoid").parts
    assert parts["right_arm"].anchor[0] < 100 < parts["left_arm"].anchor[0]
    assert (parts["right_arm"].side, parts["left_arm"].side) == ("left", "right")
