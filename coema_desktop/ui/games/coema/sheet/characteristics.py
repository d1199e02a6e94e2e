"""The strip of five characteristics, with the track of VOL."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.kit.editing.entries import at, keyed
from coema_desktop.ui.kit.editing.spot import Spot
from coema_desktop.ui.theme import Role, draw_icon, px
from coema_desktop.ui.widgets import Panel, column, divider, row, set_tooltip
from coema_desktop.ui.widgets.painting import NARROWEST_PIP, draw_pips, draw_text, text_width
from coema_desktop.words.coema.names import characteristic_name
from coema_desktop.words.coema.sheet.numbers import characteristic_reasons, characteristic_use

_PITCH = 12


class CharacteristicsStrip(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__("card")
        self._scores = [Score(editing, name) for name in CHARACTERISTICS]
        strip = row(spacing=4, margins=5, on=self)
        for score in self._scores:
            if strip.count():
                strip.addLayout(column(divider(vertical=True), margins=(0, 8)))
            strip.addWidget(score, 1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_figure(self, figure: Figure) -> None:
        for score in self._scores:
            score.show_figure(figure)


class Score(Spot):
    def __init__(self, editing: Editing, name: Characteristic) -> None:
        super().__init__(partial(_edit, editing, name))
        self._editing = editing
        self._name: Characteristic = name
        self._value = self._full = self._left = 0
        self._use = ""
        self.setAccessibleName(characteristic_name(name))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_figure(self, figure: Figure) -> None:
        name = self._name
        self._value, self._left = figure.characteristic(name).total, figure.undrained(name)
        self._full, self._use = figure.sheet.characteristics[name], characteristic_use(figure, name)
        set_tooltip(self, characteristic_reasons(figure, name), characteristic_name(name))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(170), px(54))

    def _role(self) -> Role:
        return "display" if self._value < 1000 else "lead"

    def _words(self) -> QRectF:
        left = 12 + text_width(str(self._value), self._role()) + px(12)
        return QRectF(left, px(8), self.width() - left - 4, px(19))

    def track(self) -> QRectF:
        """Where the points of VOL are counted out; empty for the others."""
        line = self._words().translated(0, px(19))
        room = line.width() - text_width(f"{self._full}/{self._full}", "small") - 8
        pitch = min(px(_PITCH), room // max(1, self._full))
        counted = self._full * pitch if pitch >= NARROWEST_PIP else max(0.0, room)
        width = counted if self._name == "VOL" else 0
        return QRectF(line.left(), line.center().y() - px(3), width, px(7))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        track = self.track()
        on_track = track.adjusted(0, -5, 0, 8).contains(event.position())
        if on_track and event.button() == Qt.MouseButton.LeftButton:
            point = min(
                self._full, int((event.position().x() - track.left()) / track.width() * self._full) + 1
            )
            left = point - 1 if point == self._left else point
            self._editing.set(keyed("drain", self._name), self._full - left)
        else:
            super().mousePressEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        lowered, words, track = self._value < self._full, self._words(), self.track()
        draw_text(
            painter, area.adjusted(6, 0, 0, 0), str(self._value), self._role(), "hurt" if lowered else "text"
        )
        title = words.adjusted(draw_text(painter, words, self._name, "small_strong") + 5, 0, 0, 0)
        taken = draw_text(painter, title, characteristic_name(self._name), "muted")
        if lowered:
            draw_icon(
                painter, QRectF(title.left() + taken + 3, title.top(), px(12), px(19)), "arrow-down", "hurt"
            )
        under = words.translated(0, px(19))
        if track.width():
            draw_pips(painter, track, self._left, self._full, pitch=px(_PITCH))
            under.setLeft(track.right() + 6)
        draw_text(painter, under, f"{self._left}/{self._full}" if self._name == "VOL" else self._use, "faint")


def _edit(editing: Editing, name: Characteristic, anchor: QWidget) -> None:
    form = editing.form(anchor, characteristic_name(name))
    form.number(_("Score"), at("characteristics", name))
    form.number(_("Points lost"), keyed("drain", name), high=lambda sheet: sheet.characteristics[name])
    form.note(lambda sheet: characteristic_reasons(Figure.of(sheet), name))
    form.open()
