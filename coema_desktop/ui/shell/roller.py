"""Any dice, rolled outside the rules."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.dice_expression import LONGEST, Face, parse
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    Dialog,
    ElidedLabel,
    FlowLayout,
    TextField,
    button,
    card,
    clear,
    column,
    label,
    restyle,
    row,
    scrolling,
)
from coema_desktop.ui.widgets.painting import CENTER, draw_box, draw_text, smooth_painter, text_width
from coema_desktop.words.numbers import number, spaced_sign
from coema_desktop.words.speaker import Speaker

USUAL = ("d3", "d4", "d6", "d10", "2d10", "d20", "d100")
REMEMBERED = 5


class Roller(Dialog):
    """The window keeps it, so the last rolls are still there when it opens again."""

    def __init__(self, parent: QWidget, dice: Dice) -> None:
        super().__init__(parent, _("Roll dice"), width=520)
        self._dice = dice
        self._rolls: list[str] = []
        self._field = TextField(_("Dice to roll"), "2d10+3")
        self._field.setMaxLength(LONGEST)
        self._field.setText("d10")
        again = button(_("Roll these"), lambda: self.roll(self._field.text()), "primary", icon="dice")
        self._hint = label("", "faint", wrap=True)
        self._total = label("–", "display", align="center")
        self._total.setMinimumWidth(px(72))
        self._faces = FlowLayout()
        tray = scrolling(self._faces)
        tray.setFixedHeight(px(54))
        self._earlier = ElidedLabel("", "faint")
        self.body.addLayout(column(row((self._field, 1), again), self._hint, spacing=4))
        self.body.addLayout(row(*(button(usual, partial(self.roll, usual)) for usual in USUAL), spacing=4))
        self.body.addWidget(card(row((tray, 1), self._total), margins=12))
        self.body.addWidget(self._earlier)
        again.setDefault(True)
        self._tray = tray
        self._complain("")

    def open(self) -> None:
        super().open()
        self._ready()

    def roll(self, text: str) -> None:
        self._field.setText(text)
        self._ready()
        try:
            expression = parse(text)
        except Forbidden as refusal:
            self._complain(Speaker().refusal(refusal))
            return
        self._complain("")
        outcome = expression.roll(self._dice)
        clear(self._faces)
        for face in outcome.faces:
            self._faces.addWidget(_Die(face))
        if outcome.bonus:
            bonus = label(spaced_sign(outcome.bonus), "number", "muted")
            bonus.setFixedHeight(px(52))
            self._faces.addWidget(bonus)
        self._tray.setFixedHeight(px(54) if len(outcome.faces) <= 6 else px(170))
        self._total.setText(number(outcome.total))
        self._total.setAccessibleName(f"{expression} = {number(outcome.total)}")
        if self._rolls:
            self._earlier.setText(_("Earlier: {rolls}").format(rolls="  ·  ".join(self._rolls)))
        self._rolls = [self._total.accessibleName(), *self._rolls][:REMEMBERED]
        self.adjustSize()

    def _ready(self) -> None:
        self._field.setFocus()
        self._field.selectAll()

    def _complain(self, refusal: str) -> None:
        restyle(self._field, "invalid", bool(refusal))
        self._hint.setText(refusal or _("Type a roll such as 2d10+3. Enter rolls it, and rolls it again."))
        self._hint.set_tone("hurt" if refusal else None)


class _Die(QWidget):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self._value, self._kind = number(face.sign * face.value), f"d{face.sides}"
        self.setAccessibleName(f"{self._kind}: {self._value}")
        self.setFixedSize(max(px(46), round(text_width(self._value, "number")) + 14), px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), "panel", "border", 8)
            draw_text(painter, QRectF(0, px(4), self.width(), px(28)), self._value, "number", align=CENTER)
            draw_text(painter, QRectF(0, px(31), self.width(), px(16)), self._kind, "faint", align=CENTER)
