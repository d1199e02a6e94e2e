"""The master's field: what is selected and pointed at, and what is drawn for it.

`Hands` turns the mouse and the keys into calls of it, so that both do the same things.
"""

from collections.abc import Callable, Sequence
from math import dist
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.field_view import Circle, FieldView, Token
from coema_desktop.rules.field import Area, Point, metres_between, point
from coema_desktop.ui.fight.field.aiming import Aim
from coema_desktop.ui.fight.field.drawing import draw_line, draw_ring, draw_tag, in_metres, tag_box
from coema_desktop.ui.fight.field.surface import Surface
from coema_desktop.ui.theme import colour, px
from coema_desktop.ui.widgets.painting import chip_width, draw_box
from coema_desktop.words.naming import dotted

Tool = Literal["", "measure", "hide", "scale"]  # each takes two points
MOST_COVER_TAGS = 12  # beyond that, cover is told only of the target and of whoever is pointed at


def _beside(centre: QPointF, clearance: float, text: str) -> list[QPointF]:
    """The places of a tag to the left and to the right."""
    return [centre + QPointF(way * (clearance + chip_width(text) / 2), 0) for way in (-1, 1)]


class Canvas(Surface):
    targeted = Signal(str)
    given_floor = Signal(str)
    moved = Signal(object)  # the new places, by id
    aimed = Signal(object)  # the centre of the circle
    spanned = Signal(str, object, object)  # a tool, and its two points
    revealed = Signal(object)  # an area
    removed = Signal()  # the selection, from the field
    menu_wanted = Signal(object, object)  # where on the ground, and where on the screen
    left = Signal()
    mode_changed = Signal()  # the tool, or the selection

    def __init__(self, desk: Desk, chance_against: Callable[[str], str]) -> None:
        super().__init__(desk)
        self.aim = Aim()
        self.selection: set[str] = set()
        self.tool: Tool = ""
        self.span: tuple[Point, Point] | None = None  # the tool's, or the rubber band's
        self.spanning = False  # its second point still follows the pointer
        self.carried: Point | None = None  # how far the selection has been dragged
        self.pointer: Point | None = None
        self.pointed = ""
        self.by_keys = False  # so the pointer has to be drawn
        self.tags: list[QRectF] = []  # of hidden areas and of cover, as last drawn
        self._chance_against = chance_against
        self._chances: dict[str, str] = {}
        self._tokens: dict[str, Token] = {}
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_field(self, field: FieldView) -> None:
        self._tokens = {token.id: token for token in field.tokens}
        self.selection &= self._tokens.keys()
        self.pointed = self.pointed if self.pointed in self._tokens else ""
        super().show_field(field)

    def show_aim(self, aim: Aim) -> None:
        if self.selection == {self.aim.target} != {aim.target}:
            self.selection = set()  # it came with a click on the target, and goes with it
        self.aim, self._chances = aim, {}
        self.update()

    def spots(self) -> dict[str, QPointF]:
        spots = super().spots()
        for id in self.selection if self.carried else ():
            spots[id] = self.view.pixel(self.place_of(id))
        return spots

    def place_of(self, id: str) -> Point:
        (x, y), (dx, dy) = self._tokens[id].at, (id in self.selection and self.carried) or (0, 0)
        return point(x + dx, y + dy)

    def token_at(self, pixel: QPointF) -> str:
        near = [
            (not self._tokens[id].standing, length, id)
            for id, spot in self.spots().items()
            if (length := QLineF(spot, pixel).length()) <= self.radius * 1.25
        ]
        return min(near)[2] if near else ""

    def reveal_tag(self, area: Area) -> QRectF:
        """The button on a hidden area, which is empty while that is out of view."""
        shown, text = self.view.box(area).intersected(self.view.whole), _("Hidden · reveal")
        if shown.isEmpty():
            return QRectF()
        places = [QPointF(shown.center().x(), y) for y in (shown.top(), shown.bottom())]
        places += _beside(places[0], shown.width() / 2, text)
        return self._free(places, text, self.spots(), ())

    @property
    def _ring(self) -> float:
        return self.radius * 1.25 + 4

    def point_at(self, at: Point | None, id: str = "") -> None:
        changed = id != self.pointed or self.spanning or self.by_keys
        self.pointer, self.pointed = at, id
        if self.spanning and self.span and at:
            self.span = self.span[0], self._snapped(at)
        if changed:
            self.setAccessibleDescription(self._told(id) if id else "")
            self.update()

    def select(self, ids: set[str]) -> None:
        self.selection = ids
        self._mode_changed()

    def use(self, tool: Tool) -> None:
        self.tool, self.span, self.spanning = tool, None, False
        self.setCursor(Qt.CursorShape.CrossCursor if tool else Qt.CursorShape.ArrowCursor)
        self._mode_changed()

    def mark(self, at: Point) -> None:
        """The first point of the tool or the rubber band, or else its second."""
        at = self._snapped(at)
        if not (self.spanning and self.span):
            self.span, self.spanning = (at, at), True
        elif at != self.span[0] or not self.tool:
            tool, start = self.tool, self.span[0]
            self.span, self.spanning = (start, at), False
            if not tool:
                band, spots = self.view.box(Area.around(self.span)), self.spots()
                self.span = None
                self.select(self.selection | {id for id, spot in spots.items() if band.contains(spot)})
            elif tool != "measure":
                self.use("")
                self.spanned.emit(tool, start, at)
        self.update()

    def carry(self, by: Point | None) -> None:
        self.carried = by
        self.update()

    def put_down(self) -> None:
        places = {id: self.place_of(id) for id in self._tokens if id in self.selection}
        carried = self.carried
        self.carry(None)
        if carried and carried != (0, 0) and places:
            self.moved.emit(places)

    def back_out(self) -> None:
        """One step at a time: a drag, the tool, the selection, and then the field itself."""
        if self.carried:
            self.carry(None)
        elif self.tool or self.span:
            self.use("")
        elif self.selection and self.by_keys:
            self.select(set())
        else:
            self.select(set())
            self.left.emit()

    def keep_in_view(self, at: Point) -> None:
        room, pixel = self.view.whole.adjusted(30, 30, -30, -30), self.view.pixel(at)
        x, y = min(room.right(), max(room.left(), pixel.x())), min(room.bottom(), max(room.top(), pixel.y()))
        if not room.contains(pixel):
            self.look(self.view.panned(QPointF(x, y) - pixel))

    def _mode_changed(self) -> None:
        self.update()
        self.mode_changed.emit()

    def _snapped(self, at: Point) -> Point:
        return self._tokens[self.pointed].at if self.tool == "measure" and self.pointed else at

    def _told(self, id: str) -> str:
        token = self._tokens[id]
        return dotted(token.name, self._cover(token), self._reading(id))

    def _cover(self, token: Token) -> str:
        return _("cover {cover}").format(cover=token.cover) if token.cover else ""

    def _reading(self, id: str) -> str:
        """The distance from whoever acts, and the chance of the chosen attack."""
        actor = self._tokens.get(self.aim.actor)
        if not actor or id == actor.id:
            return ""
        if id not in self._chances:
            self._chances[id] = self._chance_against(id)
        return dotted(in_metres(metres_between(actor.at, self._tokens[id].at)), self._chances[id])

    def _sighted(self) -> str:
        """To whom the line from the actor runs."""
        if self.carried or self.tool or self.aim.actor not in self._tokens:
            return ""
        wishes = (self.pointed, "" if self.aim.circle else self.aim.target)
        return next((id for id in wishes if id in self._tokens and id != self.aim.actor), "")

    def circles(self) -> list[Circle]:
        """The one being aimed takes the place of its caster's ritual."""
        aimed = self.aim.circle
        others = [each for each in self.field.circles if not (aimed and each.caster == self.aim.actor)]
        return [*others, aimed] if aimed else others

    def paint_under_tokens(self, painter: QPainter, spots: dict[str, QPointF]) -> None:
        if sighted := self._sighted():
            draw_line(painter, self.view, spots[self.aim.actor], spots[sighted])
        if self.carried and self.pointed in self.selection:
            start = self.view.pixel(self._tokens[self.pointed].at)
            draw_line(painter, self.view, start, spots[self.pointed], "muted")
        self._paint_tags(painter, spots)

    def _paint_tags(self, painter: QPainter, spots: dict[str, QPointF]) -> None:
        view, ring = self.view, self._ring
        self.tags = [tag for tag in map(self.reveal_tag, self.field.map.hidden) if not tag.isEmpty()]
        for tag in self.tags:
            draw_tag(painter, view, tag.center(), _("Hidden · reveal"), "accent")
        covered = [token for token in self.field.tokens if token.cover and token.standing]
        for token in covered:
            spot, text = spots[token.id], self._cover(token)
            if (len(covered) <= MOST_COVER_TAGS or token.id == self.aim.target) and view.whole.contains(spot):
                places = [spot + QPointF(0, way * (ring + px(10))) for way in (1, -1)]
                self.tags.append(self._free(places + _beside(spot, ring, text), text, spots, self.tags))
                draw_tag(painter, view, self.tags[-1].center(), text)

    def paint_over_tokens(self, painter: QPainter, spots: dict[str, QPointF]) -> None:
        view, aim, ring = self.view, self.aim, self._ring
        for id in self.selection:
            draw_ring(painter, spots[id], ring + 3, "text", dotted=True)
        for id in aim.circle.taken if aim.circle else (aim.target,):
            if id in spots:
                draw_ring(painter, spots[id], ring, "accent")
        if sighted := self._sighted():
            self._paint_reading(painter, spots, sighted)
        if self.carried and self.selection:
            self._paint_move(painter, spots, self.carried)
        elif self.pointed:
            above = spots[self.pointed] - QPointF(0, ring + px(12))
            token = self._tokens[self.pointed]
            name = dotted(token.name, self._cover(token))
            draw_tag(painter, view, above, name, "on_tooltip", "tooltip")
        if self.span:
            self._paint_span(painter, *self.span)
        if self.by_keys and self.hasFocus():
            self._paint_pointer(painter)

    def _paint_reading(self, painter: QPainter, spots: dict[str, QPointF], id: str) -> None:
        """On the line or else beside it, wherever it covers no token."""
        line, text = QLineF(spots[self.aim.actor], spots[id]), self._reading(id)
        asides = ((0, 44), (0, -44), (-80, 0), (80, 0), (0, 76), (0, -76))
        places = [
            *(line.pointAt(share) for share in (0.5, 0.35, 0.65)),
            *(line.center() + QPointF(px(x), px(y)) for x, y in asides),
        ]
        tag = self._free(places, text, spots, self.tags)
        draw_tag(painter, self.view, tag.center(), text, "on_primary", "primary")

    def _free(
        self, places: list[QPointF], text: str, spots: dict[str, QPointF], others: Sequence[QRectF]
    ) -> QRectF:
        """A tag at the first place where it meets no token and none of the `others`, or else at the first."""
        reach = self.radius * 1.2

        def is_free(tag: QRectF) -> bool:
            around = tag.adjusted(-reach, -reach, reach, reach)
            return not (any(map(around.contains, spots.values())) or any(map(tag.intersects, others)))

        tags = [tag_box(self.view, place, text) for place in places]
        return next(filter(is_free, tags), tags[0])

    def _paint_move(self, painter: QPainter, spots: dict[str, QPointF], by: Point) -> None:
        """How far it has come, and how far it then is from the nearest enemy."""
        token = self._tokens[self.pointed if self.pointed in self.selection else min(self.selection)]
        at, end = self.place_of(token.id), spots[token.id]
        enemies = (t for t in self.field.tokens if t.side != token.side and t.standing)
        nearest = min(enemies, key=lambda each: dist(at, self.place_of(each.id)), default=None)
        text = in_metres(metres_between((0, 0), by))
        if nearest:
            gap = metres_between(at, self.place_of(nearest.id))
            text = dotted(text, _("{metres} m from {name}").format(metres=gap, name=nearest.name))
        draw_tag(painter, self.view, end - QPointF(0, self.radius + px(20)), text, "on_tooltip", "tooltip")

    def _paint_span(self, painter: QPainter, start: Point, end: Point) -> None:
        view = self.view
        if self.tool in ("", "hide"):
            box = view.box(Area.around((start, end))).intersected(view.whole)
            draw_box(painter, box, colour("tooltip", 0.4 if self.tool else 0.1), "text", 0)
            return
        draw_line(painter, view, view.pixel(start), view.pixel(end), "text")
        for at in (start, end):
            draw_ring(painter, view.pixel(at), 3, "text")
        if self.tool == "measure":
            middle = (view.pixel(start) + view.pixel(end)) / 2
            draw_tag(painter, view, middle, in_metres(metres_between(start, end)), "on_tooltip", "tooltip")

    def _paint_pointer(self, painter: QPainter) -> None:
        draw_box(painter, self.view.whole, None, "focus", 0, 2)
        if self.pointer and not self.carried:
            centre = self.spots()[self.pointed] if self.pointed else self.view.pixel(self.pointer)
            clear = self.radius + 4 if self.pointed else 3
            for pen in (QPen(colour("card"), 4), QPen(colour("text"), 2)):
                painter.setPen(pen)
                for way in (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)):
                    painter.drawLine(centre + way * clear, centre + way * (clear + 8))
