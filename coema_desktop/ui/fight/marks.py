"""The mark of a side, with the initiative in it: a circle for the party, a diamond for its foes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap, QPolygonF

from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.ui.theme import Role, Token, colour
from coema_desktop.ui.widgets.painting import CENTER, draw_text


def side_token(side: str) -> Token:
    return "party" if side == PARTY else "foes" if side == FOES else "good"


def draw_side_mark(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    side: str,
    text: str,
    filled: bool,
    role: Role = "strong",
) -> None:
    token = side_token(side)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour(token), 1.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(colour(token, 1 if filled else 0.1))
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    if side == PARTY:
        painter.drawEllipse(box)
    elif side == FOES:
        reach = radius * 1.2
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    else:
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4)
    draw_text(painter, box, text, role, "background" if filled else "text", CENTER)


def side_icon(side: str) -> QIcon:
    """For a list of names, where it tells friend from foe."""
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        draw_side_mark(painter, QPointF(24, 24), 16, side, "", True)
    return QIcon(picture)
