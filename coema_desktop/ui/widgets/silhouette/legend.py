"""What the silhouette's hatches, stitches and slashes mean."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.body import Material
from coema_desktop.ui.widgets.layout import row
from coema_desktop.ui.widgets.painting import smooth_painter
from coema_desktop.ui.widgets.silhouette.drawing import draw_mark, draw_part
from coema_desktop.ui.widgets.silhouette.view import PartView
from coema_desktop.ui.widgets.text import label
from coema_desktop.words.body import material_name


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        keys: dict[Material | None, str] = {
            "metal": material_name("metal"),
            "leather": material_name("leather"),
            None: _("Wound"),
        }
        entries = (row(_Swatch(key), label(text, "small", "muted"), spacing=5) for key, text in keys.items())
        row(*entries, spacing=14, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class _Swatch(QWidget):
    def __init__(self, armour: Material | None) -> None:
        super().__init__()
        self._armour: Material | None = armour
        self.setFixedSize(QSize(20, 16))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(1, 1, 18, 14)
        with smooth_painter(self) as painter:
            if self._armour is None:
                draw_mark(painter, area.center(), 7.5, "hurt")
                return
            patch, seam = QPainterPath(), QPainterPath()
            patch.addRoundedRect(area, 3, 3)
            seam.addRect(area.adjusted(2.5, 2.5, -2.5, -2.5))
            draw_part(painter, patch, seam, PartView(armour=self._armour))
