"""The field on one page, for the master: the map, its hidden areas, and where everybody stands."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import dist, floor, hypot, log10
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.portrait import small_jpeg
from coema_desktop.i18n import _
from coema_desktop.rules.field import Area, Map, Point
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant
from coema_desktop.sheets.blocks import masthead
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block, below, stacked
from coema_desktop.sheets.options import LoadPicture, Warn
from coema_desktop.sheets.outline import Segment
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import DETAIL, INK, MUTED, NOTE, RULE, WHITE, Style, shortened
from coema_desktop.words.common import stance_name
from coema_desktop.words.numbers import number

Figure = Combatant[Any]

TOKEN = 6.5  # its radius, in points
_MARGIN, _LEAST_SPAN = 3, 10  # metres around the figures, and across the whole
_LINE, _COLUMNS, _MOST_LINES = 15, 3, 20
_SCALE_BAR = 26
_LONGEST_SIDE = 2400  # pixels: some 300 to the inch
_HATCH = 7
_MOST_SPREAD = 120  # figures: more than these are left where they overlap


class _View(NamedTuple):
    """From the ground, in metres, to the page."""

    ground: Area
    box: Box

    @property
    def scale(self) -> float:
        return self.box.width / self.ground.width

    def point(self, at: Point) -> Point:
        across, down = at[0] - self.ground.left, at[1] - self.ground.top
        return self.box.x + across * self.scale, self.box.y + down * self.scale

    def area(self, area: Area) -> Box:
        return Box(*self.point((area.left, area.top)), area.width * self.scale, area.height * self.scale)


def add_field(booklet: Booklet, name: str, fight: AnyFight, load: LoadPicture | None, warn: Warn) -> None:
    figures = [each for each in fight.combatants.values() if each.at is not None]
    plan, head = fight.map or Map(), masthead(booklet.area.width, _("The field"), name, small=True)
    jpeg = _jpeg(plan, load, warn)
    room = below(head, booklet.area)
    lines = min(_MOST_LINES, -(-len(figures) // _COLUMNS))
    view = _fitted(_ground(plan, figures), room._replace(height=room.height - _SCALE_BAR - lines * _LINE))
    key = Box(room.x, view.box.bottom + _SCALE_BAR, room.width, lines * _LINE)

    def draw(pen: Pen, _box: Box) -> None:
        with pen.within(_outline(view.box)):
            if jpeg and plan.frame:
                pen.picture(view.area(plan.frame), jpeg)
            for area in plan.hidden:
                _hatch(pen, _overlap(view.area(area), view.box))
        pen.frame(view.box, radius=0.5)
        _tokens(pen, view, figures)
        _scale_bar(pen, view)

    page = [*stacked(head, booklet.area), (Block(0, draw), view.box), (Block(0, partial(_key, figures)), key)]
    legend = [_("White: the party. Black: the others."), _("Hatched: hidden from the players.")]
    booklet.add(_("The field"), [page], " ".join(legend if plan.hidden else legend[:1]))


def _jpeg(plan: Map, load: LoadPicture | None, warn: Warn) -> bytes:
    if not (plan.picture and plan.frame):
        return b""
    if load:
        with contextlib.suppress(UserError):
            return small_jpeg(load(plan.picture), _LONGEST_SIDE)
    warn(_("The map’s picture is missing or damaged, so the field is printed without it."))
    return b""


def _ground(plan: Map, figures: Sequence[Figure]) -> Area:
    """The picture, or else the hidden areas, and everybody."""
    areas = [plan.frame] if plan.frame else list(plan.hidden)
    for x, y in (each.at for each in figures if each.at is not None):
        if not (plan.frame and plan.frame.holds((x, y))):
            areas.append(Area(x - _MARGIN, y - _MARGIN, 2 * _MARGIN, 2 * _MARGIN))
    areas = areas or [Area(0, 0, 0, 0)]
    left, top = min(area.left for area in areas), min(area.top for area in areas)
    width = max(area.left + area.width for area in areas) - left
    height = max(area.top + area.height for area in areas) - top
    least = 0.01 if plan.frame else max(_LEAST_SPAN, width / 3, height / 3)
    wider, taller = max(0, least - width), max(0, least - height)
    return Area(left - wider / 2, top - taller / 2, width + wider, height + taller)


def _fitted(ground: Area, room: Box) -> _View:
    scale = min(room.width / ground.width, room.height / ground.height)
    width = ground.width * scale
    return _View(ground, Box(room.centre[0] - width / 2, room.y, width, ground.height * scale))


def _outline(box: Box) -> list[Segment]:
    corners = ((box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
    return [Segment("M", ((box.x, box.y),)), Segment("L", corners), Segment("Z", ())]


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def _hatch(pen: Pen, box: Box) -> None:
    """Black on white, so that it shows on any map."""
    if min(box.width, box.height) <= 0:
        return
    for grey, weight in ((WHITE, 1.3), (INK, 0.4)):
        with pen.within(_outline(box)):
            for shift in range(0, int(box.width + box.height), _HATCH):
                ends = (box.x + shift, box.y), (box.x + shift - box.height, box.bottom)
                pen.line(*ends, grey=grey, weight=weight)
        pen.shape(_outline(box), grey, weight + 0.5)


def _tokens(pen: Pen, view: _View, figures: Sequence[Figure]) -> None:
    """One that would cover another stands aside, with a line to its place."""
    taken: list[Point] = []
    places = [view.point(each.at) for each in figures if each.at is not None]
    rings = 12 if len(places) <= _MOST_SPREAD else 0
    for place in places:
        free = (
            spot
            for spot in _spots_near(place, view.box, rings)
            if all(dist(spot, t) > 1.7 * TOKEN for t in taken)
        )
        taken.append(next(free, place))
        if taken[-1] != place:
            pen.line(place, taken[-1], grey=INK)
    for count, (figure, spot) in enumerate(zip(figures, taken, strict=True), 1):
        _token(pen, spot, count, figure)


def _spots_near(place: Point, box: Box, rings: int) -> Iterator[Point]:
    """The nearest first, and all within the box."""
    yield place
    span = range(-rings, rings + 1)
    for x, y in sorted(product(span, span), key=lambda step: hypot(*step)):
        spot = (place[0] + x * 2 * TOKEN, place[1] + y * 2 * TOKEN)
        if box.x < spot[0] < box.right and box.y < spot[1] < box.bottom:
            yield spot


def _token(pen: Pen, centre: Point, count: int, figure: Figure) -> None:
    fill, ink = (WHITE, INK) if figure.side == PARTY else (INK, WHITE)
    if not figure.able:
        fill, ink = RULE, MUTED
    pen.circle(centre, TOKEN + 0.7, WHITE, 0.5, WHITE)
    pen.circle(centre, TOKEN, INK, 0.8, fill)
    digits = Style("bold", 8 if count < 100 else 6.5, ink)(str(count))
    pen.text_in(Box(centre[0], centre[1], 0, 0), digits, align="centre")


def _scale_bar(pen: Pen, view: _View) -> None:
    """A round number of metres, up to 150 points long."""
    most = 150 / view.scale
    unit = 10 ** floor(log10(most))
    metres = max(step * unit for step in (1, 2, 5) if step * unit <= most * 1.001)
    left, y = view.box.x, view.box.bottom + 13
    right = left + metres * view.scale
    pen.line((left, y - 4), (left, y), (right, y), (right, y - 4), grey=INK, weight=0.8)
    pen.text(right + 5, y, DETAIL(f"{number(metres)} m"))


def _key(figures: Sequence[Figure], pen: Pen, box: Box) -> None:
    lines, columns = round(box.height / _LINE), box.columns(_COLUMNS, 10)
    shown = figures if len(figures) <= lines * _COLUMNS else figures[: lines * _COLUMNS - 1]
    for index, figure in enumerate(shown):
        place = columns[index // lines]._replace(y=box.y + index % lines * _LINE, height=_LINE)
        _token(pen, (place.x + TOKEN, place.centre[1]), index + 1, figure)
        text = Box(place.x + 2 * TOKEN + 5, place.y, place.width - 2 * TOKEN - 5, _LINE)
        remarks = shortened(NOTE("".join(f" · {remark}" for remark in _remarks(figure))), text.width * 0.6)
        pen.text_in(text, shortened(DETAIL(figure.name), text.width - remarks.width), remarks)
    if rest := len(figures) - len(shown):
        more = NOTE(_("and {count} more, in order of entry").format(count=rest))
        pen.text_in(columns[-1]._replace(y=box.bottom - _LINE, height=_LINE), more)


def _remarks(figure: Figure) -> list[str]:
    remarks = [stance_name(figure.stance)] if figure.stance in stance_name else []
    if figure.cover:
        remarks.append(_("cover {points}").format(points=number(figure.cover)))
    return [*remarks, _("hidden")] if figure.hidden else remarks
