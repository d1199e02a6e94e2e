"""What a row of a list says, and how it is painted."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coema_desktop.play.desk import Row
from coema_desktop.ui.theme import Tone, draw_icon, px
from coema_desktop.ui.widgets.painting import RIGHT, draw_text
from coema_desktop.ui.widgets.silhouette import BodyView, draw_thumbnail


@dataclass(frozen=True)
class RowContent:
    detail: str = ""  # under the name
    aside: str = ""  # at the far end of the name's line
    tone: Tone = "muted"  # of the aside and the icon
    body: BodyView | None = None
    icon: str = "person"  # where there is no body
    dimmed: bool = False


# It paints inside the row's card. The last argument says whether the row is the chosen one.
RowPainter = Callable[[QPainter, QRectF, Row, RowContent, bool], None]


def paint_row(painter: QPainter, area: QRectF, row: Row, content: RowContent, chosen: bool) -> None:
    picture = QRectF(area.left() + 8, area.top() + 6, px(36), area.height() - 12)
    if content.body:
        draw_thumbnail(painter, picture, content.body, dimmed=content.dimmed)
    else:
        draw_icon(painter, picture.adjusted(px(7), 0, -px(7), 0), content.icon, content.tone)
    left = picture.right() + 6
    top = area.center().y() - px(20 if content.detail else 10)
    line = QRectF(left, top, area.right() - 10 - left, px(21))
    taken = draw_text(
        painter, line.adjusted(line.width() / 2, 0, 0, 0), content.aside, "small", content.tone, RIGHT
    )
    name = line.adjusted(0, 0, -taken - 6, 0)
    draw_text(painter, name, row.name, "strong" if chosen else "body", "muted" if content.dimmed else "text")
    draw_text(painter, line.translated(0, px(19)), content.detail, "small", "muted")
