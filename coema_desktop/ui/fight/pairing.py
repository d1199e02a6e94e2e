"""The heading of the stage: who acts, on whom."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.choices import in_order
from coema_desktop.rules.fight import FOES
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.marks import side_icon
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets import Chip, ElidedLabel, IconLabel, literal, row, set_tooltip
from coema_desktop.ui.widgets.painting import (
    draw_box,
    draw_text,
    has_keyboard_focus,
    smooth_painter,
    text_width,
)
from coema_desktop.words.common import side_name


class _Name(QAbstractButton):
    def __init__(self, role: str, tip: str) -> None:
        super().__init__()
        self._name = ""
        self.setAccessibleName(role)
        set_tooltip(self, tip)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_name(self, name: str) -> None:
        if name != self._name:
            self._name = name
            self.setText(literal(name))
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(min(px(300), round(text_width(self._name, "title")) + 26), px(38))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if has_keyboard_focus(self):
                draw_box(painter, self.rect(), None, "focus", width=2)
            draw_text(painter, self.rect().adjusted(2, 0, -20, 0), self._name, "title")
            chevron = QRectF(self.width() - 17, self.height() / 2 - 5, 14, 14)
            draw_icon(painter, chevron, "chevron-down", "text" if self.underMouse() else "faint")


class Pairing(QWidget):
    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self._controller = controller
        self._actor = _Name(_("Who acts"), _("Let somebody else act (A)"))
        self._target = _Name(_("Target"), _("Choose another target (T)"))
        self._arrow = IconLabel("arrow-right", "faint", 22)
        self._chip = Chip("", "chance")
        self._remark = ElidedLabel("", "muted")
        self._remark.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._actor.clicked.connect(partial(self._offer, self._actor, "actor"))
        self._target.clicked.connect(partial(self._offer, self._target, "target"))
        line = row(self._actor, self._arrow, self._target, (self._remark, 1), self._chip, on=self)
        line.setAlignment(self._chip, Qt.AlignmentFlag.AlignVCenter)
        self.say()

    def say(self, remark: str = "", chip: str = "") -> None:
        self._remark.setText(remark)
        self._chip.setText(chip)
        self._chip.setVisible(bool(chip))

    def show_roles(self, actor: bool, target: bool) -> None:
        self._actor.setVisible(actor)
        self._target.setVisible(target)
        self._arrow.setVisible(actor and target)

    def refresh(self) -> None:
        self._actor.set_name(self._controller.actor.name)
        self._target.set_name(self._controller.target.name)

    def _offer(self, near: QWidget, role: str, _checked: bool = False) -> None:
        controller = self._controller
        barred = controller.actor if role == "target" and not controller.may_target_self else None
        others = [c for c in in_order(controller.fight) if c is not barred]
        # The likelier come first: whoever stands, and as targets the actor's enemies.
        aside = controller.actor.side if role == "target" else FOES
        sides = sorted(dict.fromkeys(c.side for c in others), key=lambda side: side == aside)
        lists = {side_name(side): [c for c in others if c.side == side and c.takes_turns] for side in sides}
        lists[_("Out of the fight")] = [c for c in others if not c.takes_turns]
        menu = QMenu(near)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for heading, members in lists.items():
            if members:
                menu.addSeparator()
                menu.addAction(literal(heading.upper())).setEnabled(False)
            for c in members:
                action = menu.addAction(side_icon(c.side), literal(c.name))
                action.triggered.connect(partial(self._choose, role, c.id))
        menu.popup(near.mapToGlobal(near.rect().bottomLeft()))
        if first := next((action for action in menu.actions() if action.isEnabled() and action.text()), None):
            menu.setActiveAction(first)

    def _choose(self, role: str, id: str, _checked: bool = False) -> None:
        self._controller.choose(**{role: id})
