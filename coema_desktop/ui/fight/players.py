"""The players' screen, for a TV or a projector. It draws a `PlayersView`, and knows nothing else."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.players_view import PlayersView, Seen, players_view
from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.sheets.outline import outline
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.marks import draw_side_mark
from coema_desktop.ui.theme import colour
from coema_desktop.ui.widgets.painting import (
    CENTER,
    chip_width,
    draw_box,
    draw_chip,
    draw_text,
    smooth_painter,
)
from coema_desktop.ui.widgets.silhouette import BodyView, PartView
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, draw_mark, fitted
from coema_desktop.words.numbers import number

HEIGHT = 480  # it is drawn at this height and then scaled, so that it reads from across a room
LOG_WIDTH = 250
MOST_ACTIONS = 30
MOST_FIGURES = 24
MOST_SIGNS = 3


class PlayersWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.view = PlayersView(0, (), ())
        self._encounter: Encounter | None = None
        self.setWindowTitle(_("Players’ screen"))
        self.setAccessibleName(_("Players’ screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self.resize(1024, 576)

    def open(self) -> None:
        """On a second display if there is one, and filling it."""
        parent = self.parentWidget()
        others = [each for each in QGuiApplication.screens() if parent and each is not parent.screen()]
        if others and not self.isVisible():
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        self.show()
        self.raise_()
        if self._encounter:
            self.follow(self._encounter)

    def follow(self, encounter: Encounter) -> None:
        self._encounter = encounter
        if self.isVisible():
            self.view = players_view(encounter.fight, encounter.log(MOST_ACTIONS))
            self.setAccessibleDescription(", ".join(seen.name for seen in self.view.order))
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.height() / HEIGHT, self.width() / 760)
        width, height = self.width() / scale, self.height() / scale
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour("background"))
            painter.scale(scale, scale)
            side = width - LOG_WIDTH - 24
            painter.fillRect(QRectF(side, 0, width - side, height), colour("panel"))
            self._paint_heading(painter, QRectF(20, 12, side - 40, 56))
            self._paint_order(painter, QRectF(16, 76, side - 32, height - 92))
            y = 14.0
            for place, card in enumerate(self.view.log):
                drawing = CardDrawing(card, LOG_WIDTH)
                if y + drawing.height > height and place:
                    break
                drawing.paint(painter, QPointF(side + 12, y), latest=not place)
                y += drawing.height + 6

    def _paint_heading(self, painter: QPainter, area: QRectF) -> None:
        view = self.view
        acting = next((seen.name for seen in view.order if seen.acting), "")
        round_text = _("Round {number}").format(number=view.round) if view.round else _("Before the fight")
        draw_text(
            painter, QRectF(area.x(), area.y(), area.width(), 20), round_text if acting else "", "caption"
        )
        title = _("{name} to act").format(name=acting) if acting else round_text
        draw_text(painter, area.adjusted(0, 18, 0, 0), title, "title")

    def _paint_order(self, painter: QPainter, area: QRectF) -> None:
        order = sorted(self.view.order, key=lambda seen: not seen.standing)
        acting = next((place for place, seen in enumerate(order) if seen.acting), 0)
        order = order[acting - acting % MOST_FIGURES :][:MOST_FIGURES]
        rows = 1 if len(order) <= 5 else 2 if len(order) <= 12 else 3
        columns = max(3, math.ceil(len(order) / rows))
        width, height = area.width() / columns, area.height() / rows
        for place, seen in enumerate(order):
            line, spot = divmod(place, columns)
            box = QRectF(area.x() + spot * width, area.y() + line * height, width, height)
            _paint_figure(painter, box.adjusted(3, 3, -3, -3), seen)


def _paint_figure(painter: QPainter, box: QRectF, seen: Seen) -> None:
    draw_box(
        painter,
        box,
        "raised" if seen.acting else "card",
        "text" if seen.acting else "line",
        8,
        1 + seen.acting,
    )
    painter.setOpacity(1 if seen.standing else 0.55)
    looks = seen.looks
    if looks.parts:
        parts = {part: PartView(state=state, armour=armour) for part, (state, armour) in looks.parts.items()}
        place = fitted(looks.shape, box.adjusted(6, 14, -6, -44))
        draw_body(painter, BodyView(looks.shape, parts), place)
        for part, view in parts.items():
            mark = place.map(QPointF(*outline(looks.shape).parts[part].mark))
            draw_mark(painter, mark, max(4.5, 13 * place.m11()), view.state)
    initiative = "" if seen.initiative is None or not seen.standing else number(seen.initiative)
    centre, side = box.topLeft() + QPointF(16, 16), PARTY if seen.ally else FOES
    draw_side_mark(painter, centre, 10 if initiative else 6, side, initiative, seen.acting, "chip")
    painter.setOpacity(1)
    line = QRectF(box.x() + 3, box.bottom() - 40, box.width() - 6, 18)
    for height, sign in enumerate(looks.signs[:MOST_SIGNS], 1):
        corner = QPointF(line.center().x() - chip_width(sign) / 2, line.top() - 22 * height)
        draw_box(painter, draw_chip(painter, corner, sign, "hurt"), "card", radius=4)  # to cover the legs
        draw_chip(painter, corner, sign, "hurt")
    draw_text(painter, line, seen.name, "small_strong", "text", CENTER)
    draw_text(
        painter,
        line.translated(0, 17),
        looks.state or looks.numbers,
        "chip",
        "hurt" if looks.state else "muted",
        CENTER,
    )
