"""Real dice between fights: the choice to use them, and the asking of each face."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator

from coema_desktop.i18n import _
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.cup import Ask
from coema_desktop.ui.host import Host, reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    Check,
    ElidedLabel,
    FlowLayout,
    IconLabel,
    Panel,
    TextField,
    button,
    clear,
    column,
    row,
)
from coema_desktop.words.speaker import Speaker

_SETTING = "campaign.real_dice"


def real_dice_switch(host: Host) -> Check:
    """It is remembered from one dialog to the next."""
    switch = Check(_("Real dice"), bool(host.desk.setting(_SETTING, False)))

    def remember(on: bool) -> None:
        with reporting(switch):
            host.desk.set_setting(_SETTING, on)

    switch.changed.connect(remember)
    return switch


class FacePrompt(Panel):
    """A face is taken as soon as no further digit could follow it. On a d10, 0 is 10."""

    def __init__(self, host: Host) -> None:
        super().__init__("inset")
        self._dice = host.dice
        self._ask: Ask | None = None
        self._then: Callable[[int], None] = lambda _face: None
        self._question = ElidedLabel("", "strong")
        self._field = TextField(_("Face of the die"), role="strong")
        self._field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,2}"), self))
        self._field.setFixedWidth(px(56))
        self._field.textEdited.connect(self._typed)
        self._faces = FlowLayout()
        roll = button(_("Roll it for me"), self._roll, "link")
        top = row(IconLabel("dice", "accent", 20), (self._question, 1), roll, self._field)
        column(top, self._faces, margins=12, on=self)
        self.hide()

    def ask(self, ask: Ask, company: CoemaFight, then: Callable[[int], None]) -> None:
        speaker = Speaker(company)
        what = speaker.source(ask.purpose, ask.roller) if ask.purpose == "luck" or ":" in ask.purpose else ""
        self._question.setText(
            f"{speaker.name(ask.roller)}, {what or speaker.purpose(ask.purpose)}: d{ask.sides}"
        )
        self._ask, self._then = ask, then
        clear(self._faces)
        for face in range(1, ask.sides + 1):
            key = button(str(face), lambda face=face: self._give(face))  # type: ignore[misc]
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setFixedWidth(px(44))
            self._faces.addWidget(key)
            key.show()
        self.show()
        self._field.setFocus()

    def dismiss(self) -> None:
        self._ask = None
        self._field.clear()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._field.text():
            self._give(int(self._field.text()))

    def _typed(self, text: str) -> None:
        if self._ask and text:
            sides, face = self._ask.sides, int(text)
            if sides <= 10 or len(text) == 2 or 10 * face > sides:
                self._give(face or (10 if sides == 10 else 0))

    def _roll(self) -> None:
        if ask := self._ask:
            self._give(self._dice.roll(ask.sides, ask.roller, ask.purpose))

    def _give(self, face: int) -> None:
        self._field.clear()
        if self._ask and 1 <= face <= self._ask.sides:
            self._then(face)
