"""A scene's pictures. A click puts one on the players' screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QAbstractButton

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Handout, Scene
from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.pictures import load_image
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.screens.adventures.scene_card import EditScene, SceneCard
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets import (
    FlowLayout,
    TextField,
    clear,
    column,
    holder,
    icon_button,
    row,
    set_tooltip,
)
from coema_desktop.ui.widgets.painting import (
    chip_width,
    draw_box,
    draw_chip,
    has_keyboard_focus,
    smooth_painter,
)

_WIDTH, _HEIGHT = 160, 88


class HandoutsCard(SceneCard):
    def __init__(self, host: Host, edit: EditScene, add: Callable[[], None]) -> None:
        self._tiles = FlowLayout(spacing=10)
        super().__init__(_("Handouts"), self._tiles, icon_button("plus", _("Add a handout"), add, "small"))
        self._host, self._edit = host, edit
        self._shown: tuple[Handout, ...] = ()

    def show_handouts(self, handouts: tuple[Handout, ...]) -> None:
        self.setVisible(bool(handouts))
        if handouts == self._shown:
            return
        self._shown = handouts
        clear(self._tiles)
        for handout in handouts:
            name = TextField(_("Name of the handout"), flat=True, role="small")
            name.set_text(handout.name)
            name.committed.connect(partial(self._rename, handout))
            told = _("Remove {name}").format(name=handout.name)
            remove = icon_button("close", told, partial(self._swap, handout, ()), "small")
            tile = holder(
                column(_Thumbnail(self._host, handout), row((name, 1), remove, spacing=0), spacing=2)
            )
            tile.setFixedWidth(px(_WIDTH))
            self._tiles.addWidget(tile)

    def _rename(self, handout: Handout, name: str) -> None:
        self._swap(handout, (replace(handout, name=name),))

    def _swap(self, old: Handout, new: tuple[Handout, ...]) -> None:
        def change(scene: Scene) -> Scene:
            kept = (each for handout in scene.handouts for each in (new if handout == old else (handout,)))
            return replace(scene, handouts=tuple(kept))

        with reporting(self):
            self._edit(_("Edit the handouts"), change)


class _Thumbnail(QAbstractButton):
    def __init__(self, host: Host, handout: Handout) -> None:
        super().__init__()
        self._host, self._showing = host, Showing("picture", picture=handout.picture)
        told = _("Show on TV: {name}").format(name=handout.name)
        self.setAccessibleName(told)
        set_tooltip(self, told)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(px(_WIDTH), px(_HEIGHT))
        self.clicked.connect(self._show)
        host.tv.changed.connect(self.update)

    def _show(self) -> None:
        self._host.tv.show(self._showing)

    def _picture(self) -> QPixmap:
        key, small = f"handout:{self._showing.picture}", QPixmap()
        if not QPixmapCache.find(key, small):
            image = load_image(self._host.desk, self._showing.picture)
            fitting = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            small = QPixmap.fromImage(image.scaled(QSize(_WIDTH, _HEIGHT) * 3, *fitting))
            QPixmapCache.insert(key, small)
        return small

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), "panel")
            try:
                picture = self._picture()
            except UserError:
                draw_icon(painter, QRectF(self.rect()).adjusted(56, 0, -56, 0), "warning", "hurt")
            else:
                size = picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRectF(0, 0, size.width(), size.height())
                area.moveCenter(QRectF(self.rect()).center())
                painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(area, picture, QRectF(picture.rect()))
            on_tv = self._host.tv.showing == self._showing
            if on_tv or self.underMouse() or has_keyboard_focus(self):
                draw_box(painter, self.rect(), None, "good" if on_tv else "focus", 4, 2)
                text, corner = _("On TV") if on_tv else _("Show on TV"), QPointF(6, 6)
                draw_box(painter, QRectF(corner, QSizeF(chip_width(text), px(18))), "card", radius=4)
                draw_chip(painter, corner, text, "good" if on_tv else "accent")
