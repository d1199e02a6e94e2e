"""The picture beside the name."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.files import cause_of
from coema_desktop.formats.portrait import portrait_from
from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.editing.cropping import add_cropper, draw_face, picture_of
from coema_desktop.ui.kit.editing.sheet import SheetEditing
from coema_desktop.ui.kit.editing.spot import Spot
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets import set_tooltip
from coema_desktop.ui.widgets.files import ask_for_picture
from coema_desktop.ui.widgets.painting import draw_box


def ask_for_portrait(parent: QWidget, then: Callable[[str], object]) -> None:
    def take(path: str) -> None:
        with reporting(parent):
            try:
                data = Path(path).read_bytes()
            except OSError as error:
                told = _("The picture cannot be read: {cause}").format(cause=cause_of(error))
                raise UserError(told) from error
            then(portrait_from(data))

    ask_for_picture(parent, _("Portrait"), take)


class Portrait(Spot):
    def __init__(self, editing: SheetEditing[Any]) -> None:
        super().__init__(self._edit)
        self._editing = editing
        self._stored, self._picture = "", QImage()
        self._crop: int | None = None
        self.setAccessibleName(_("Portrait"))
        set_tooltip(self, _("Portrait"))
        self.setFixedSize(px(62), px(62))

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet.portrait != self._stored:
            self._stored, self._picture = sheet.portrait, picture_of(sheet.portrait)
        self._crop = sheet.portrait_crop
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        frame = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        if self._picture.isNull():
            draw_box(painter, frame, "panel", "line", 8)
            draw_icon(painter, frame.adjusted(px(15), px(15), -px(15), -px(15)), "person", "disabled")
            return
        outline = QPainterPath()
        outline.addRoundedRect(frame, 8, 8)
        draw_face(painter, outline, self._picture, self._crop)

    def _edit(self, anchor: QWidget) -> None:
        if not self._stored:
            self._ask()
            return
        form = self._editing.form(anchor, _("Portrait"))
        if not self._picture.isNull():
            add_cropper(form, self._picture)
        form.action(_("Choose a picture…"), self._ask)
        form.action(_("Remove"), lambda: self._set(""), "danger")
        form.open()

    def _ask(self) -> None:
        ask_for_portrait(self, self._set)

    def _set(self, portrait: str) -> None:
        self._editing.change(lambda sheet: replace(sheet, portrait=portrait, portrait_crop=None))
