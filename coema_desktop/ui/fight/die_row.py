"""One die in a correction: its face, and the luck spent on it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.fight import AnyFight
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import ElidedLabel, Spin, row
from coema_desktop.words.speaker import Speaker

FIELD_WIDTH = 72
MOST_LUCK = 99


def die_name(fight: AnyFight, ask: Ask) -> str:
    speaker = Speaker(fight)
    return f"{speaker.name(ask.roller)} · {speaker.purpose(ask.purpose)} · d{ask.sides}"


class _Blankable(Spin):
    """0 shows as an empty field, so that a click and a digit are enough."""

    def textFromValue(self, value: int) -> str:
        return super().textFromValue(value) if value else ""

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(text or "0")

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text, position) if text else (QValidator.State.Acceptable, text, position)


class DieRow(QWidget):
    changed = Signal()

    def __init__(self, fight: AnyFight, ask: Ask, die: Die | None, with_luck: bool) -> None:
        """With no `die`, it waits for a face."""
        super().__init__()
        name = die_name(fight, ask)
        self.face = self._spin(name, ask.sides, die.roll if die else 0, "?")
        self._reroll = self._spin(_("{die}: roll again").format(die=name), ask.sides, die and die.reroll)
        self._luck = self._spin(_("{die}: points of luck").format(die=name), MOST_LUCK, die and die.luck)
        line = row((ElidedLabel(name, "small"), 1), self.face, self._reroll, self._luck, spacing=4, on=self)
        for spin in (self._reroll, self._luck):
            spin.setVisible(with_luck and fight.system.allows_luck(ask.purpose))
        if with_luck and not fight.system.allows_luck(ask.purpose):
            line.addSpacing(2 * (px(FIELD_WIDTH) + 4))

    def die(self) -> Die | None:
        face = self.face.value()
        return Die(face, self._reroll.value() or None, self._luck.value()) if face else None

    def _spin(self, name: str, most: int, value: int | None, empty: str = "—") -> Spin:
        spin = _Blankable(name, 0, most)
        spin.lineEdit().setPlaceholderText(empty)
        spin.set_value(value or 0)
        spin.setKeyboardTracking(True)
        spin.setFixedWidth(px(FIELD_WIDTH))
        spin.changed.connect(self.changed)
        return spin
