"""Asks for the face of a real die."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import ElidedLabel, Panel, button, clear, column, icon_button, label, row

MOST_BUTTONS = 20


def typed_face(digits: str, sides: int) -> tuple[int | None, bool]:
    """The face that these digits name, and whether another digit could still follow."""
    if digits == "0" and 10 <= sides < 100:
        return 10, False
    if digits == "00" and sides == 100:
        return 100, False
    face = int(digits)
    open_ended = sides > 10 and face * 10 <= sides and (len(digits) == 1 or (digits, sides) == ("10", 100))
    return face if 1 <= face <= sides else None, open_ended


class DiceTray(Panel):
    answered = Signal(int)
    cancelled = Signal()
    taken_back = Signal()

    def __init__(self) -> None:
        super().__init__("raised")
        self._sides = 0
        self._digits = ""
        self._question = ElidedLabel("", "section")
        self._hint = label("", "small", "muted")
        self._faces = QGridLayout()
        self._faces.setSpacing(4)
        close = icon_button("close", _("Cancel"), self.cancelled.emit)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(row((self._question, 1), close), self._faces, self._hint, margins=(16, 12), on=self)
        self.setAccessibleName(_("Real die"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def ask(self, who: str, purpose: str, sides: int) -> None:
        question = _("{who}, {purpose}: d{sides}").format(
            who=who, purpose=purpose[:1].lower() + purpose[1:], sides=sides
        )
        self._question.setText(question)
        self.setAccessibleDescription(question)
        if sides != self._sides:
            self._sides = sides
            clear(self._faces)
            for face in range(1, sides + 1) if sides <= MOST_BUTTONS else ():
                made = button(str(face), partial(self.answered.emit, face))
                made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                made.setMinimumSize(px(36), px(40))
                self._faces.addWidget(made, *divmod(face - 1, 10 if sides != 12 else 12))
                made.show()
        self._type("")

    def event(self, event: QEvent) -> bool:
        # While a die is awaited, plain keys are its answer, not the screen's shortcuts.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.isAutoRepeat():
            return
        if Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            self._type(self._digits + chr(key))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._digits:
            self._type(self._digits, final=True)
        elif key == Qt.Key.Key_Backspace:
            self._type("") if self._digits else self.taken_back.emit()
        elif key == Qt.Key.Key_Escape:
            self.cancelled.emit()

    def _type(self, digits: str, final: bool = False) -> None:
        face, open_ended = typed_face(digits, self._sides) if digits else (None, True)
        self._digits = digits if open_ended and not final else ""
        if self._digits:
            self._hint.setText(_("{digits}… another digit, or Enter").format(digits=digits))
        elif digits and face is None:
            self._hint.setText(_("A d{sides} has no face {face}").format(sides=self._sides, face=digits))
        elif self._sides == 10:
            self._hint.setText(_("Click or type the face; 0 is 10. Backspace goes back one die."))
        elif self._sides > MOST_BUTTONS:
            self._hint.setText(_("Type the face; Enter ends a short one. Backspace goes back one die."))
        else:
            self._hint.setText(_("Click or type the face. Backspace goes back one die."))
        if face and not self._digits:
            self.answered.emit(face)
