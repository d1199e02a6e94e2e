"""A field that can be looked at: drawn, panned, zoomed and fitted. The master's canvas adds the rest."""

from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.field_view import Circle, FieldView
from coema_desktop.rules.field import Area, Point
from coema_desktop.ui.fight.field import drawing
from coema_desktop.ui.fight.field.backdrop import Backdrop
from coema_desktop.ui.fight.field.viewport import Viewport, untangled
from coema_desktop.ui.theme import colour, px
from coema_desktop.ui.theme.present import is_dark
from coema_desktop.ui.widgets.painting import draw_box

ARROWS: dict[int, Point] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ZOOMS: dict[int, float] = {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}
PAN_STEP = 60  # pixels
LEAST_SPAN = 14  # metres that a fit shows, however close the figures stand


class Surface(QWidget):
    def __init__(self, desk: Desk, for_players: bool = False) -> None:
        super().__init__()
        self.field = FieldView()
        self.view = Viewport()
        self.backdrop = Backdrop(self, desk, for_players)
        self.magnified = 1.0  # for a screen across the room
        self._for_players = for_players
        self._steered = False  # by hand, so it stays as it was put
        self._with_picture = True  # the last fit
        self._grabbed: QPointF | None = None
        self._ground: tuple[object, QPixmap] = None, QPixmap()
        self.setAccessibleName(_("Field"))
        self.backdrop.changed.connect(self.update)

    def show_field(self, field: FieldView) -> None:
        before, self.field = self.field, field
        self.backdrop.follow(field.map)
        known = {token.id: token.at for token in before.tokens}
        moved = [token for token in field.tokens if known.get(token.id) != token.at]
        strays = [token for token in moved if not self.view.whole.contains(self.view.pixel(token.at))]
        if field.map.frame != before.map.frame or not known:
            self.fit(picture=True)
        elif strays and (not self._steered or any(token.id not in known for token in strays)):
            self.fit(picture=self._for_players)
        elif moved and not self._steered and self._cuts_a_token():
            self.fit(self._with_picture)
        if field != before:
            self.update()

    def look(self, view: Viewport) -> None:
        self.view, self._steered = view, True
        self.update()

    def fit(self, picture: bool = False) -> None:
        """Everybody in view, and the whole picture if asked."""
        places = [token.at for token in self.field.tokens]
        frame = self.field.map.frame
        if not (frame or self._for_players):  # on a bare field, nothing else would lead the master to them
            places += [area.centre for area in self.field.map.hidden]
        view = self.view.fitted(Area.around(places or [(0, 0)], LEAST_SPAN), px(44))
        if frame and (picture or not places):
            corners = (frame.left, frame.top), (frame.left + frame.width, frame.top + frame.height)
            outside = not all(map(frame.holds, places))
            view = self.view.fitted(Area.around([*places, *corners]), px(30) if outside else 4)
        self.look(view)
        if self._cuts_a_token():  # those in a melee are drawn apart, which takes more room
            drawn = [view.ground(spot) for spot in self.spots().values()]
            shown = [view.ground(view.whole.topLeft()), view.ground(view.whole.bottomRight())]
            self.look(view.fitted(Area.around([*drawn, *shown]), px(24)))
        self._steered, self._with_picture = False, picture

    def _cuts_a_token(self) -> bool:
        room = self.view.whole.adjusted(self.radius, self.radius, -self.radius, -self.radius)
        return room.isValid() and not all(map(room.contains, self.spots().values()))

    def fit_in_turn(self) -> None:
        """The figures, and asked again, the whole picture."""
        self.fit(picture=not (self._steered or self._with_picture))

    @property
    def radius(self) -> int:
        """Of a token. It shrinks only when the view is too wide for a crowd."""
        crowded = len(self.field.tokens) > 24 and self.view.scale < 6
        return px(7 if crowded else 12 if self.view.scale < 30 else 16)

    def spots(self) -> dict[str, QPointF]:
        """Where each token is drawn."""
        tokens, view = self.field.tokens, self.view
        places = untangled(tuple(token.at for token in tokens), (2.5 * self.radius + 7) / view.scale)
        return {token.id: view.pixel(at) for token, at in zip(tokens, places, strict=True)}

    def circles(self) -> list[Circle]:
        return list(self.field.circles)

    def paint_under_tokens(self, painter: QPainter, spots: dict[str, QPointF]) -> None:
        """For a subclass."""

    def paint_over_tokens(self, painter: QPainter, spots: dict[str, QPointF]) -> None:
        """For a subclass."""

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, spots, radius = self.devicePixelRatioF() * self.magnified, self.spots(), self.radius
        with QPainter(self) as painter:
            painter.scale(self.magnified, self.magnified)
            painter.drawPixmap(0, 0, self._ground_at(ratio))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for circle in self.circles():
                drawing.draw_circle(painter, self.view, circle)
            self.paint_under_tokens(painter, spots)
            painter.setPen(QPen(colour("text"), 2.5))
            for one, other in self.field.engaged:
                painter.drawLine(spots[one], spots[other])
            room = self.view.whole.adjusted(-30, -30, 30, 30)
            for token in sorted(self.field.tokens, key=lambda token: (token.standing, token.acting)):
                if room.contains(spots[token.id]):
                    drawing.draw_token(painter, spots[token.id], token, radius, ratio)
            self.paint_over_tokens(painter, spots)

    def _ground_at(self, ratio: float) -> QPixmap:
        """Kept between redraws, since an action or a drag leaves it as it is."""
        view, ground = self.view, self.field.map
        box = view.box(ground.frame) if ground.frame else None
        picture = self.backdrop.at_width(box.width() * ratio) if box else None
        key = view, ground, ratio, is_dark(), picture and picture.cacheKey()
        if key != self._ground[0]:
            sheet = QPixmap(self.size() * self.devicePixelRatioF())
            sheet.setDevicePixelRatio(ratio)
            sheet.fill(colour("panel"))
            with QPainter(sheet) as painter:
                if box and picture:
                    drawing.draw_picture(painter, view, box, picture)
                else:
                    drawing.draw_lines(painter, view)
                fog = colour("tooltip", 1 if self._for_players else 0.55)
                for area in ground.hidden:
                    veil = view.box(area).adjusted(-1, -1, 1, 1).intersected(view.whole)
                    if not veil.isEmpty():
                        painter.fillRect(veil, fog)
                        draw_box(painter, veil, None, "muted", 0)
                drawing.draw_scale(painter, view)
                draw_box(painter, view.whole, None, "border", 0)
            self._ground = key, sheet
        return self._ground[1]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view = replace(
            self.view, width=self.width() / self.magnified, height=self.height() / self.magnified
        )
        if not self._steered:
            self.fit(self._with_picture)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.look(self.view.zoomed(1.25 ** (event.angleDelta().y() / 120), event.position() / self.magnified))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # the players' window goes full screen by it

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self.look(self.view.panned((event.position() - self._grabbed) / self.magnified))
            self._grabbed = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            self.look(self.view.panned(QPointF(*ARROWS[key]) * -PAN_STEP))
        elif key in ZOOMS:
            self.look(self.view.zoomed(ZOOMS[key], self.view.whole.center()))
        elif key == Qt.Key.Key_Home:
            self.fit_in_turn()
        else:
            event.ignore()
