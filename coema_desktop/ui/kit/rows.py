"""What a row of a list says, and how it is painted."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QWidget

from coema_desktop.ui.theme import Tone, colour, draw_icon, px
from coema_desktop.ui.widgets.painting import RIGHT, draw_box, draw_text, has_keyboard_focus
from coema_desktop.ui.widgets.silhouette import BodyView, draw_thumbnail
from coema_desktop.words.naming import dotted


class RowContent(NamedTuple):
    detail: str = ""  # under the name
    aside: str = ""  # at the far end of the name's line
    picture: BodyView | str = ""  # a body, or the name of an icon
    tone: Tone = "muted"  # of the aside and the icon
    detail_tone: Tone = "muted"
    dimmed: bool = False

    @property
    def told(self) -> str:
        return dotted(self.detail, self.aside)


class Heading(NamedTuple):
    text: str
    size: int


def paint_heading(painter: QPainter, area: QRectF, heading: Heading) -> None:
    words = area.adjusted(8, px(8), -10, 0)
    taken = draw_text(painter, words, str(heading.size), "faint", align=RIGHT)
    draw_text(painter, words.adjusted(0, 0, -taken, 0), heading.text, "caption")


def paint_state(painter: QPainter, area: QRectF, state: QStyle.StateFlag, view: QWidget) -> bool:
    """The card behind a row that is chosen or pointed at. Says whether it is chosen."""
    chosen = bool(state & QStyle.StateFlag.State_Selected)
    if chosen:
        draw_box(painter, area, "card", "focus" if has_keyboard_focus(view) else "line", 8)
        draw_box(painter, QRectF(area.left(), area.center().y() - 15, 3, 30), "accent", radius=1.5)
    elif state & QStyle.StateFlag.State_MouseOver and state & QStyle.StateFlag.State_Enabled:
        draw_box(painter, area, colour("line", 0.5), radius=8)
    return chosen


def paint_row(painter: QPainter, area: QRectF, name: str, content: RowContent, chosen: bool = False) -> None:
    frame = QRectF(area.left() + 8, area.top() + 5, px(36), area.height() - 10)
    if isinstance(content.picture, BodyView):
        draw_thumbnail(painter, frame, content.picture, dimmed=content.dimmed)
    elif content.picture:
        draw_icon(painter, frame.adjusted(px(7), 0, -px(7), 0), content.picture, content.tone)
    left = frame.right() + 6 if content.picture else area.left() + 14
    top = area.center().y() - px(20 if content.detail else 10)
    line = QRectF(left, top, area.right() - 10 - left, px(21))
    aside = line.adjusted(line.width() / 2, 0, 0, 0)
    taken = draw_text(painter, aside, content.aside, "small", content.tone, RIGHT)
    room = line.adjusted(0, 0, -taken - 6, 0)
    draw_text(painter, room, name, "strong" if chosen else "body", "muted" if content.dimmed else "text")
    draw_text(painter, line.translated(0, px(19)), content.detail, "small", content.detail_tone)
