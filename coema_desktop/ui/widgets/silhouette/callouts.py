"""The words beside each part: on a card, or on a bare line."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.body import Part
from coema_desktop.sheets.outline import CALLOUTS
from coema_desktop.ui.theme import Role, Token, px
from coema_desktop.ui.widgets.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_pips,
    draw_text,
    smooth_painter,
    text_width,
)
from coema_desktop.ui.widgets.silhouette.drawing import draw_mark
from coema_desktop.ui.widgets.silhouette.view import BodyView

# Cards are for a fight and lines for a sheet. Pips are lines that count out a new character's points.
# Brief ones have a single number, for a body that is drawn small.
Style = Literal["cards", "lines", "pips", "brief"]
WARM = 0.5  # the heat from which a headline stands out


class Callout(QAbstractButton):
    """A button, so that a screen reader can name and press each part. The silhouette handles the mouse."""

    def __init__(self, parent: QWidget, part: Part, look: Style) -> None:
        super().__init__(parent)
        self.part = part
        self.on_left = CALLOUTS[part][0] == "left"
        self.hovered = False
        self._look = look
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show_body(BodyView())

    def show_body(self, body: BodyView) -> None:
        self._body, self._view = body, body.parts[self.part]
        self.setAccessibleName(body.name(self.part))
        self.setAccessibleDescription(self._view.description())

    def wanted_height(self) -> int:
        if self._look == "brief":
            return px(22)
        if self._look == "cards":
            return px(80) + (px(20) if self._view.note_text() else 0)
        return px(46) + px(16) * len(self._small_lines())

    def line_level(self) -> int:
        """How far below its top the line to the part runs."""
        return px(40 if self._look == "cards" else 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint = {"cards": self._paint_card, "brief": self._paint_brief}.get(self._look, self._paint_line)
        with smooth_painter(self) as painter:
            paint(painter)

    def _paint_brief(self, painter: QPainter) -> None:
        headline, area = self._view.headline, QRectF(0, 0, self.width(), px(20))
        ink = self._headline_ink() if headline else self._ink()
        draw_text(painter, area, headline or self._points(), "strong", ink, LEFT if self.on_left else RIGHT)

    def _name(self, role: Role, room: float) -> str:
        """Shortened only if all are, so that left and right read alike."""
        fits = all(text_width(self._body.name(part), role) <= room for part in self._body.parts)
        return self._body.name(self.part) if fits else self._body.short_name(self.part)

    def _points(self) -> str:
        return f"{self._view.points}/{self._view.maximum}" if self._view.maximum else ""

    def _ink(self, healthy: Token = "text") -> Token:
        return "hurt" if self._view.impaired else healthy

    def _headline_ink(self) -> Token:
        return "muted" if self._view.heat is not None and self._view.heat < WARM else "chance"

    def _paint_card(self, painter: QPainter) -> None:
        view = self._view
        if self.isChecked():
            draw_box(painter, self.rect(), "raised", "focus", 8, 1.5)
        else:
            draw_box(painter, self.rect(), "card", "faint" if self.hovered else "line", 8)

        def band(top: int, height: int) -> QRectF:
            return QRectF(10, px(top), self.width() - 20, px(height))

        draw_text(painter, band(7, 20), self._name("strong", self.width() - 20), "strong")
        self._paint_figures(painter, band(28, 28))
        taken = draw_text(painter, band(56, 18), view.aim_text(), "small", "muted", RIGHT)
        draw_text(painter, band(56, 18).adjusted(0, 0, -taken - 2, 0), view.armour_text(), "small", "muted")
        if note := view.note_text():
            area = band(75, 20)
            draw_mark(painter, QPointF(area.left() + 7, area.center().y()), 7, view.state)
            draw_text(
                painter, area.adjusted(19 if view.impaired else 0, 0, 4, 0), note, "small", self._ink("muted")
            )

    def _paint_figures(self, painter: QPainter, area: QRectF) -> None:
        view, points = self._view, self._points()
        big = view.headline or points
        role: Role = "number" if text_width(big, "number") < 0.62 * area.width() else "strong"
        taken = draw_text(painter, area, big, role, self._headline_ink() if view.headline else self._ink())
        if not points:
            return
        rest = area.adjusted(taken + 6, 0, 0, 0)
        words = QRectF(rest.left(), rest.top(), rest.width(), px(16))
        shown = points if view.headline else ""
        if text_width(f"{shown} {_('HP')}", "small_strong") <= words.width():
            words.setRight(words.right() - draw_text(painter, words, _("HP"), "small", "muted", RIGHT) - 3)
        draw_text(painter, words, shown, "small_strong", self._ink(), RIGHT)
        pips = QRectF(rest.left(), rest.top() + px(18), rest.width(), px(5))
        draw_pips(painter, pips, view.points, view.maximum, self._ink("pip"), pitch=px(8), align=RIGHT)

    def _small_lines(self) -> list[tuple[str, Token]]:
        view = self._view
        armour = view.armour_text() if view.armour or self._look == "lines" else ""
        lines: list[tuple[str, Token]] = [
            (armour, "faint"),
            (view.aim_text(), "faint"),
            (view.note, self._ink("muted")),
        ]
        return [line for line in lines if line[0]]

    def _paint_line(self, painter: QPainter) -> None:
        view, align, width = self._view, LEFT if self.on_left else RIGHT, self.width()
        role: Role = "small_strong" if self.isChecked() else "small"
        ink: Token = "accent" if self.isChecked() else "text" if self.hovered else "muted"
        draw_text(painter, QRectF(0, 0, width, px(19)), self._name("small", width - 2), role, ink, align)

        area = QRectF(0, px(23), width, px(23))
        counted = self._look == "pips"
        points = str(view.points) if counted and view.maximum else self._points()
        taken = draw_text(painter, area, points, "section" if counted else "lead", self._ink(), align) + 7
        rest = area.adjusted(taken, 0, 0, 0) if self.on_left else area.adjusted(0, 0, -taken, 0)
        if view.headline:
            draw_text(painter, rest, view.headline, "strong", self._headline_ink(), align)
        elif counted:
            pips = QRectF(rest.left(), rest.center().y() - px(4), rest.width(), px(8))
            draw_pips(painter, pips, view.points, view.maximum, pitch=px(7), align=align)
        for index, (text, token) in enumerate(self._small_lines()):
            draw_text(painter, QRectF(0, px(45) + index * px(16), width, px(16)), text, "small", token, align)
