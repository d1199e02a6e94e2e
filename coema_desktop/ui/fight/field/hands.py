"""The mouse and the keys on the master's field. The keys move a pointer of their own, and Space clicks."""

from typing import Literal

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from coema_desktop.rules.field import Area, Point, metres_between, point
from coema_desktop.ui.fight.field.canvas import Canvas
from coema_desktop.ui.fight.field.surface import ARROWS, ZOOMS

Key, Modifier = Qt.Key, Qt.KeyboardModifier
Drag = Literal["", "figures", "circle", "span", "view"]
_STEPS = {Key.Key_PageDown: 1, Key.Key_Period: 1, Key.Key_PageUp: -1, Key.Key_Comma: -1}
_ENTER = (Key.Key_Return, Key.Key_Enter)
_OWN = (*ARROWS, *ZOOMS, *_STEPS, Key.Key_Home, Key.Key_Space, Key.Key_Escape, Key.Key_Delete)


class Hands(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._pressed: QPointF | None = None
        self._drag: Drag = ""
        self._grip = QPointF()  # from the pointer to the centre of the circle
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """What it leaves alone pans and zooms, as on any `Surface`."""
        kind = event.type()
        if isinstance(event, QMouseEvent):
            return self._mouse(event)
        if isinstance(event, QKeyEvent):
            return self._key(event)
        if kind == QEvent.Type.Leave and not self._canvas.by_keys:
            self._canvas.point_at(None)
        elif kind == QEvent.Type.FocusOut and self._pressed is None:
            self._canvas.put_down()
        return False

    def take_keys(self) -> None:
        """The pointer starts on whoever acts."""
        canvas = self._canvas
        canvas.by_keys = True
        canvas.setFocus()
        ids = [token.id for token in canvas.field.tokens]
        if start := next((id for id in (canvas.aim.actor, *ids) if id in ids), ""):
            self._point(canvas.place_of(start), start)
        else:
            self._point(point(*canvas.view.centre))

    def _mouse(self, event: QMouseEvent) -> bool:
        canvas, pixel, kind = self._canvas, event.position(), event.type()
        adding = bool(event.modifiers() & (Modifier.ShiftModifier | Modifier.ControlModifier))
        left = Qt.MouseButton.LeftButton in event.buttons() | event.button()
        if canvas.by_keys:
            canvas.by_keys = False
            canvas.update()
        if kind == QEvent.Type.MouseMove and not event.buttons():
            self._hover(pixel)
        elif kind == QEvent.Type.MouseButtonDblClick and left and canvas.pointed and not canvas.tool:
            canvas.given_floor.emit(canvas.pointed)
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._hover(pixel)
            self._pressed, self._drag = pixel, ""
        elif kind == QEvent.Type.MouseMove and self._pressed is not None:
            if (
                not self._drag
                and (pixel - self._pressed).manhattanLength() >= QApplication.startDragDistance() / 2
            ):
                self._drag = self._start(self._pressed, adding) if left else "view"
            self._follow(self._pressed, pixel)
        elif kind == QEvent.Type.MouseButtonRelease and self._pressed is not None:
            self._pressed = None
            if self._drag:
                self._finish(pixel)
            elif left:
                self._click(canvas.view.ground(pixel), adding, self._tagged(pixel))
            elif event.button() == Qt.MouseButton.RightButton:
                self._menu(canvas.view.ground(pixel))
        return left

    def _hover(self, pixel: QPointF) -> None:
        canvas = self._canvas
        canvas.point_at(canvas.view.ground(pixel), canvas.token_at(pixel))
        if not canvas.tool:
            alive = canvas.pointed or self._tagged(pixel)
            canvas.setCursor(Qt.CursorShape.PointingHandCursor if alive else Qt.CursorShape.ArrowCursor)

    def _tagged(self, pixel: QPointF) -> Area | None:
        """Only its button reveals an area: a stray click must not give a secret away."""
        hidden = reversed(self._canvas.field.map.hidden)
        return next((area for area in hidden if self._canvas.reveal_tag(area).contains(pixel)), None)

    def _start(self, pixel: QPointF, adding: bool) -> Drag:
        canvas, at, circle = self._canvas, self._canvas.view.ground(pixel), self._canvas.aim.circle
        if not canvas.tool:
            if canvas.pointed:
                if canvas.pointed not in canvas.selection:
                    canvas.select({canvas.pointed, *(canvas.selection if adding else ())})
                canvas.carry((0, 0))
                return "figures"
            if circle and metres_between(at, circle.centre) <= circle.radius:
                self._grip = canvas.view.pixel(circle.centre) - pixel
                return "circle"
            canvas.select(canvas.selection if adding else set())
        if not canvas.spanning:
            canvas.mark(at)
        return "span"

    def _follow(self, pressed: QPointF, pixel: QPointF) -> None:
        canvas = self._canvas
        if self._drag == "figures" and canvas.carried:  # Escape drops it
            by = (pixel - pressed) / canvas.view.scale
            canvas.carry(point(by.x(), by.y()))
        elif self._drag == "circle":
            canvas.aimed.emit(canvas.view.ground(pixel + self._grip))
        elif self._drag == "span":
            self._hover(pixel)

    def _finish(self, pixel: QPointF) -> None:
        canvas, drag, self._drag = self._canvas, self._drag, ""
        if drag == "figures":
            canvas.put_down()
        elif drag == "span" and canvas.spanning:
            canvas.mark(canvas.view.ground(pixel))

    def _click(self, at: Point, adding: bool, area: Area | None) -> None:
        canvas, id = self._canvas, self._canvas.pointed
        if canvas.tool:
            canvas.mark(at)
        elif area and not id:
            canvas.revealed.emit(area)
        elif id and adding:
            canvas.select(canvas.selection ^ {id})
        elif id:
            canvas.select({id})
            canvas.targeted.emit(id)
        elif canvas.aim.circle:
            canvas.aimed.emit(at)
        else:
            canvas.select(set())

    def _menu(self, at: Point) -> None:
        canvas = self._canvas
        if canvas.pointed and canvas.pointed not in canvas.selection:
            canvas.select({canvas.pointed})
        canvas.menu_wanted.emit(at, canvas.mapToGlobal(canvas.view.pixel(at).toPoint()))

    def _key(self, event: QKeyEvent) -> bool:
        canvas, key, kind = self._canvas, event.key(), event.type()
        shift, control = (
            bool(event.modifiers() & m) for m in (Modifier.ShiftModifier, Modifier.ControlModifier)
        )
        busy = canvas.carried or canvas.tool in ("hide", "scale") or canvas.spanning
        own = key in _OWN or (key in _ENTER and busy) or (key == Key.Key_A and control)
        if kind == QEvent.Type.ShortcutOverride:
            event.setAccepted(bool(own))
            return bool(own)
        if kind == QEvent.Type.KeyRelease:
            if key == Key.Key_Shift and self._pressed is None:
                canvas.put_down()
            return False
        menu = key == Key.Key_Menu
        if not (own or menu) or key in ZOOMS or key == Key.Key_Home or (key in ARROWS and control):
            return False
        if key == Key.Key_Escape:
            canvas.back_out()
        elif key == Key.Key_Delete:
            canvas.removed.emit()
        elif key == Key.Key_A:
            canvas.select({token.id for token in canvas.field.tokens})
        else:
            if canvas.pointer is None:
                self.take_keys()
            canvas.by_keys = True
            self._steer(key, shift, canvas.pointer or (0, 0))
        return True

    def _steer(self, key: int, shift: bool, at: Point) -> None:
        canvas = self._canvas
        if key in _STEPS:
            self._step(_STEPS[Key(key)])
        elif key in ARROWS and shift:
            self._nudge(ARROWS[key])
        elif key in ARROWS:
            step, (dx, dy) = canvas.view.round_length(7), ARROWS[key]
            at = point(at[0] + dx * step, at[1] + dy * step)
            here = (t.id for t in canvas.field.tokens if metres_between(t.at, at) < min(1, step))
            self._point(at, next(here, ""))
        elif key == Key.Key_Menu:
            self._menu(at)
        elif canvas.carried:
            canvas.put_down()
        else:
            hidden = () if canvas.aim.circle else reversed(canvas.field.map.hidden)
            self._click(at, shift, next((area for area in hidden if area.holds(at)), None))

    def _point(self, at: Point, id: str = "") -> None:
        self._canvas.point_at(at, id)
        self._canvas.keep_in_view(at)

    def _step(self, by: int) -> None:
        canvas = self._canvas
        if ids := [token.id for token in canvas.field.tokens]:
            id = ids[(ids.index(canvas.pointed) + by) % len(ids) if canvas.pointed else 0]
            self._point(canvas.place_of(id), id)

    def _nudge(self, way: Point) -> None:
        """A metre at a time. It is one move, made when Shift is let go."""
        canvas = self._canvas
        if canvas.pointed and canvas.pointed not in canvas.selection:
            canvas.select({canvas.pointed})
        if canvas.selection:
            x, y = canvas.carried or (0, 0)
            canvas.carry((x + way[0], y + way[1]))
            id = canvas.pointed or min(canvas.selection)
            self._point(canvas.place_of(id), id)
