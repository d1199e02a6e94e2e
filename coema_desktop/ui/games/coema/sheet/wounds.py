"""The body: each part's points and armour, what the wounds do, and the figure's status."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import VITALS, Status
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.wounds import with_points
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import Line, Lines
from coema_desktop.ui.games.coema.sheet.options import armour_options
from coema_desktop.ui.kit.editing.entries import Entry, keyed, member
from coema_desktop.ui.kit.editing.spot import PADDING
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    EmphasisLabel,
    Panel,
    column,
    label,
    options_of,
    row,
    set_tooltip,
)
from coema_desktop.ui.widgets.silhouette import Legend, Silhouette
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.coema.sheet.numbers import hit_point_reasons, lines, part_reasons
from coema_desktop.words.coema.sheet.wounds import wound_effect, wound_notes

_KINDS_OF_WOUND = 4


class WoundsCard(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__("card")
        self._editing = editing
        self._total = EmphasisLabel()
        self._body = Silhouette("lines")
        self._body.installEventFilter(self)
        self._body.activated.connect(self._edit_part)
        self._notes = [Banner() for _each in range(_KINDS_OF_WOUND)]
        self._status = Lines()
        heading = row(label(_("Wounds"), "section"), STRETCH, self._total)
        drawing = column(heading, self._body, row(Legend()), margins=(PADDING, 0))
        column(drawing, self._status, *self._notes, STRETCH, margins=(9, 12, 9, 8), on=self)

    def show_figure(self, figure: Figure) -> None:
        points, most = sum(map(figure.points, PARTS)), sum(figure.sheet.hit_points.values())
        self._total.say(_("{points} of {maximum} HP"), "points", points=points, maximum=most)
        set_tooltip(self._total, hit_point_reasons(figure))
        body = body_view(figure)
        for part in PARTS:
            told = lines(
                body.parts[part].description(), part_reasons(figure, part), wound_effect(figure, part)
            )
            body = body.but(part, tooltip=told)
        self._body.set_body(body)
        for banner, note in zip_longest(self._notes, wound_notes(figure)):
            title, effect = note or ("", "")
            banner.say(title, effect, "hurt", "wound")
        status, alarm = status_name(figure.status), "" if figure.status == "able" else "warning"
        self._status.show_lines(
            [Line(_("Status"), partial(_edit_status, self._editing), status, alarm=alarm)]
        )

    def fit(self, sheet_width: int) -> None:
        """By the width alone, so that a new wound's note never moves the parts from under the pointer."""
        self._body.setFixedHeight(max(px(310), min(sheet_width // 3, px(480))))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click or Enter opens a part; the arrows only move among them."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            if event.button() == Qt.MouseButton.LeftButton and (part := self._body.part_at(event.position())):
                self._edit_part(part)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._edit_part(self._body.selection() or "torso")
                return True
        elif event.type() == QEvent.Type.FocusOut and not self._editing.is_open:
            self._body.set_selection(None)
        return False

    def _edit_part(self, part: Part) -> None:
        title, spot = part_name(part, self._editing.sheet.outline), self._body.callouts[part].geometry()
        form = self._editing.form(self._body, title, spot=spot)
        self._body.set_selection(part)
        points = Entry(
            lambda sheet: Figure.of(sheet).points(part), lambda sheet, n: with_points(sheet, part, n)
        )
        form.number(_("Points left"), points, high=lambda sheet: sheet.hit_points[part])
        form.segments(_("Armour"), keyed("armour", part, ""), armour_options())
        form.note(
            lambda sheet: lines(part_reasons(Figure.of(sheet), part), wound_effect(Figure.of(sheet), part))
        )
        if part not in VITALS:
            form.only(lambda sheet: not points.get(sheet))
            form.checks({_("Severed"): member("severed", part)})
        form.open()


def _edit_status(editing: Editing, anchor: QWidget) -> None:
    form = editing.form(anchor, _("Status"))
    form.segments(_("Status"), Entry(lambda sheet: sheet.status, _with_status), options_of(status_name))
    form.open()


def _with_status(sheet: Character, status: Status) -> Character:
    if status != "dead" and Figure.of(sheet).mortally_wounded:
        raise UserError(_("Head or torso is at 0: correct the wound first"))
    return replace(sheet, status=status, wakes_in=0)
