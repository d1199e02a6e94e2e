"""Draws on a page, in points from its top left corner."""

import contextlib
import io
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from coema_desktop.sheets.fonts import runs
from coema_desktop.sheets.form import FillableFields
from coema_desktop.sheets.outline import Point, Segment
from coema_desktop.sheets.text import FAINT, INK, MUTED, RULE, Line, Span, width_of

Align = Literal["left", "centre", "right"]
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]


class Pen:
    def __init__(
        self, canvas: Canvas, height: float, form: FillableFields | None = None, faint: bool = False
    ) -> None:
        self.passing_grey = FAINT if faint else INK  # for what play will change
        self._canvas = canvas
        self._height = height
        self._form = form
        self.letters: set[str] = set()  # all that were written

    def text(self, x: float, baseline: float, *line: Span, align: Align = "left") -> None:
        if not any(span.text for span in line):
            return
        writing = self._canvas.beginText(x - width_of(line) * _SHARE[align], self._height - baseline)
        for text, style in line:
            self.letters.update(text)
            writing.setFillGray(style.grey)
            if style.tracking:
                writing.setCharSpace(style.tracking)
            for font, stretch in runs(text, style.face):
                writing.setFont(font.fontName, style.size)
                writing.textOut(stretch)
            if style.tracking:
                writing.setCharSpace(0)
        self._canvas.drawText(writing)

    def text_in(self, box: Box, *line: Span, align: Align = "left") -> None:
        """Centred between the top and the bottom of the box."""
        size = max((span.style.size for span in line), default=0)
        self.text(box.x + box.width * _SHARE[align], box.centre[1] + size * 0.31, *line, align=align)

    def passing(self, span: Span) -> Span:
        """A text that play will change."""
        return Span(span.text, span.style._replace(grey=max(span.style.grey, self.passing_grey)))

    def entry(self, label: str, box: Box, line: Line, align: Align = "left", key: str = "") -> None:
        """Something that a player writes or rubs out: on a fillable sheet, a text field."""
        if not self._form:
            self.text_in(box, *line, align=align)
            return
        value = "".join(span.text for span in line)
        draw = partial(
            self.text_in, Box(0, self._height - box.height, box.width, box.height), *line, align=align
        )
        self._form.text_field(label, self._upright(box), value, list(_SHARE).index(align), draw, key)

    def tick(
        self,
        label: str,
        box: Box,
        ticked: bool,
        *,
        round: bool = False,
        weight: float = 0.5,
        key: str = "",
        lasting: bool = False,
    ) -> None:
        """A box to cross or a ring to fill: on a fillable sheet, a check box."""
        mark = INK if lasting else self.passing_grey
        grey = INK if weight > 0.5 else MUTED
        if round:
            self.circle(box.centre, box.width / 2, grey=grey, weight=weight)
        else:
            self.frame(box, radius=1.8, grey=grey, weight=weight)
        square = box.inset(max(0, box.width - box.height) / 2)
        if self._form:
            self._form.check_box(label, self._upright(square), ticked, round, key)
        elif ticked and round:
            self.circle(box.centre, box.width * 0.3, mark, fill=mark)
        elif ticked:
            cross = square.inset(1.8, 1.8)
            self.line((cross.x, cross.y), (cross.right, cross.bottom), grey=mark, weight=1)
            self.line((cross.x, cross.bottom), (cross.right, cross.y), grey=mark, weight=1)

    def line(self, *points: Point, grey: float = RULE, weight: float = 0.5) -> None:
        self._ink(grey, weight)
        self._canvas.drawPath(self._path([Segment("M", points[:1]), Segment("L", points[1:])]))

    def underline(self, box: Box, grey: float = RULE, weight: float = 0.5) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), grey=grey, weight=weight)

    def frame(self, box: Box, radius: float = 5, grey: float = INK, weight: float = 0.8) -> None:
        self._ink(grey, weight)
        self._canvas.roundRect(*self._upright(box), radius)

    def circle(
        self, centre: Point, radius: float, grey: float = INK, weight: float = 0.5, fill: float | None = None
    ) -> None:
        self._ink(grey, weight, fill)
        self._canvas.circle(centre[0], self._height - centre[1], radius, fill=fill is not None)

    def polygon(
        self, *points: Point, grey: float = INK, weight: float = 0.5, fill: float | None = None
    ) -> None:
        self.shape([Segment("M", points[:1]), Segment("L", points[1:]), Segment("Z", ())], grey, weight, fill)

    def shape(
        self,
        segments: Sequence[Segment],
        grey: float = INK,
        weight: float = 0.8,
        fill: float | None = None,
        dash: Sequence[float] = (),
    ) -> None:
        self._ink(grey, weight, fill)
        if dash:
            self._canvas.setDash(list(dash))
        self._canvas.drawPath(self._path(segments), fill=fill is not None)
        if dash:
            self._canvas.setDash([])

    @contextlib.contextmanager
    def within(self, segments: Sequence[Segment]) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.clipPath(self._path(segments), stroke=0)
        yield
        self._canvas.restoreState()

    def picture(self, box: Box, jpeg: bytes) -> None:
        self._canvas.drawImage(ImageReader(io.BytesIO(jpeg)), *self._upright(box))

    def _ink(self, grey: float, weight: float, fill: float | None = None) -> None:
        self._canvas.setStrokeGray(grey)
        self._canvas.setLineWidth(weight)
        if fill is not None:
            self._canvas.setFillGray(fill)

    def _upright(self, box: Box) -> tuple[float, float, float, float]:
        """As PDF has it, from the bottom left."""
        return box.x, self._height - box.bottom, box.width, box.height

    def _path(self, segments: Sequence[Segment]) -> PDFPathObject:
        path = self._canvas.beginPath()
        for command, points in segments:
            upright = [(x, self._height - y) for x, y in points]
            if command == "M":
                path.moveTo(*upright[0])
            elif command == "L":
                for point in upright:
                    path.lineTo(*point)
            elif command == "C":
                path.curveTo(*upright[0], *upright[1], *upright[2])
            else:
                path.close()
        return path
