"""The body in line drawing: metal is hatched, leather stitched, a hurt part double-slashed."""

from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.sheets.outline import Point, Segment, outline
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import INK, MUTED, WHITE


def draw_body(pen: Pen, box: Box, figure: Figure) -> dict[Part, Point]:
    """As large as the box allows. Gives the points where call-outs end."""
    drawing = outline(figure.sheet.outline)
    scale = min(box.width / drawing.width, box.height / drawing.height)
    left, top = box.centre[0] - drawing.width * scale / 2, box.centre[1] - drawing.height * scale / 2
    fineness = min(1, max(0.55, scale * 2.2))

    def placed(point: Point) -> Point:
        return left + point[0] * scale, top + point[1] * scale

    for part, shape in drawing.parts.items():
        path = [Segment(command, tuple(map(placed, points))) for command, points in shape.segments]
        if material := figure.sheet.armour.get(part):
            with pen.within(path):
                (_hatch if material == "metal" else _stitch)(pen, path, fineness)
        pen.shape(path, weight=0.8 * fineness)
        state = figure.part_state(part)
        if state not in ("whole", "grazed"):
            _slash(
                pen,
                placed(shape.mark),
                4.5 * fineness,
                state != "hurt",
                INK if state == "severed" else pen.passing_grey,
            )
    return {part: placed(shape.anchor) for part, shape in drawing.parts.items()}


def _hatch(pen: Pen, path: list[Segment], fineness: float) -> None:
    points = [point for segment in path for point in segment.points]
    top, bottom = min(y for _, y in points), max(y for _, y in points)
    step = 3.2 * fineness
    for index in range(int(min(map(sum, points)) / step), int(max(map(sum, points)) / step) + 1):
        pen.line((index * step - top, top), (index * step - bottom, bottom), grey=0.5, weight=0.35)


def _stitch(pen: Pen, path: list[Segment], fineness: float) -> None:
    # A wide dashed stroke under a slightly narrower white one leaves a seam just inside the edge.
    pen.shape(path, MUTED, 5.4 * fineness, dash=(2 * fineness, 1.6 * fineness))
    pen.shape(path, WHITE, 4.4 * fineness)


def _slash(pen: Pen, at: Point, size: float, crossed: bool, ink: float) -> None:
    x, y = at
    if crossed:
        strokes = [((x - size, y + lean), (x + size, y - lean)) for lean in (size, -size)]
    else:
        strokes = [((x - size, y + size + d), (x + size, y - size + d)) for d in (-size / 2, size / 2)]
    for grey, weight in ((WHITE, size * 0.6), (ink, size * 0.28)):
        for stroke in strokes:
            pen.line(*stroke, grey=grey, weight=weight)
