"""The picture beside the name."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.portrait import portrait_from
from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.editing.entries import at
from coema_desktop.ui.kit.editing.sheet import SheetEditing
from coema_desktop.ui.kit.editing.spot import Spot
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets import label, set_tooltip
from coema_desktop.ui.widgets.files import ask_for_picture
from coema_desktop.ui.widgets.painting import draw_box

_LARGE = 280


class Portrait(Spot):
    def __init__(self, editing: SheetEditing[Any]) -> None:
        super().__init__(self._edit)
        self._editing = editing
        self._stored, self._picture = "", QPixmap()
        self.setAccessibleName(_("Portrait"))
        set_tooltip(self, _("Portrait"))
        self.setFixedSize(px(62), px(62))

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet.portrait != self._stored:
            self._stored, self._picture = sheet.portrait, QPixmap()
            self._picture.loadFromData(QByteArray.fromBase64(self._stored.encode()))
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        frame = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        if self._picture.isNull():
            draw_box(painter, frame, "panel", "line", 8)
            draw_icon(painter, frame.adjusted(px(15), px(15), -px(15), -px(15)), "person", "disabled")
            return
        ratio, outline = self.devicePixelRatioF(), QPainterPath()
        outline.addRoundedRect(frame, 8, 8)
        painter.setClipPath(outline)
        shown = self._scaled(frame.size() * ratio, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        # Faces are near the top of an upright picture.
        spare = shown.deviceIndependentSize() - frame.size()
        painter.drawPixmap(frame.translated(-spare.width() / 2, -spare.height() / 5).topLeft(), shown)

    def _scaled(self, size: QSizeF, fit: Qt.AspectRatioMode) -> QPixmap:
        scaled = self._picture.scaled(size.toSize(), fit, Qt.TransformationMode.SmoothTransformation)
        scaled.setDevicePixelRatio(self.devicePixelRatioF())
        return scaled

    def _edit(self, anchor: QWidget) -> None:
        if not self._stored:
            self._ask()
            return
        form, large = self._editing.form(anchor, _("Portrait")), label(align="center")
        if not self._picture.isNull():
            side = _LARGE * self.devicePixelRatioF()
            large.setPixmap(self._scaled(QSizeF(side, side), Qt.AspectRatioMode.KeepAspectRatio))
        form.add("", large)
        form.action(_("Choose a picture…"), self._ask)
        form.action(_("Remove"), lambda: self._editing.set(at("portrait"), ""), "danger")
        form.open()

    def _ask(self) -> None:
        ask_for_picture(self, _("Portrait"), self._take)

    def _take(self, path: str) -> None:
        with reporting(self):
            try:
                data = Path(path).read_bytes()
            except OSError as error:
                told = _("The picture cannot be read: {cause}").format(cause=error.strerror)
                raise UserError(told) from error
            self._editing.set(at("portrait"), portrait_from(data))
