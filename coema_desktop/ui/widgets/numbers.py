"""Fields for numbers. The wheel changes none of them, and `changed` means that the user did."""

import re
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRegularExpression, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QRegularExpressionValidator, QValidator, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QSpinBox, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.buttons import icon_button
from coema_desktop.ui.widgets.layout import row
from coema_desktop.ui.widgets.painting import draw_box, smooth_painter
from coema_desktop.words import numbers

Size = Literal["small", "normal", "large"]
_SIZES: dict[Size, tuple[int, int]] = {"small": (84, 26), "normal": (104, 32), "large": (116, 40)}


class Spin(QSpinBox):
    changed = Signal(int)

    def __init__(self, name: str, minimum: int = 0, maximum: int = 999, *, signed: bool = False) -> None:
        super().__init__()
        self._signed = signed
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.setRange(minimum, maximum)
        self.valueChanged.connect(self.changed)

    def set_value(self, value: int) -> None:
        if value != self.value():  # or a redraw would wipe what is being typed
            with QSignalBlocker(self):
                self.setValue(value)

    def set_range(self, minimum: int, maximum: int) -> None:
        if (minimum, maximum) != (self.minimum(), self.maximum()):
            with QSignalBlocker(self):
                self.setRange(minimum, maximum)

    def textFromValue(self, value: int) -> str:
        return numbers.signed(value) if self._signed else numbers.number(value)

    def valueFromText(self, text: str) -> int:
        """A number beyond the range becomes the nearest within it."""
        try:
            typed = int(numbers.parse_number(self._bare(text)))
        except ValueError:
            return self.value()
        return max(self.minimum(), min(self.maximum(), typed))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        found = re.fullmatch(r"[-+−]?([0-9]{0,9})", self._bare(text))
        if not found:
            return QValidator.State.Invalid, text, position
        return QValidator.State.Acceptable if found[1] else QValidator.State.Intermediate, text, position

    def _bare(self, text: str) -> str:
        return text.removeprefix(self.prefix()).removesuffix(self.suffix()).strip()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Stepper(QWidget):
    """− n +. The number also takes typing and the arrow keys."""

    changed = Signal(int)

    def __init__(
        self, name: str, minimum: int = 0, maximum: int = 99, *, signed: bool = False, size: Size = "normal"
    ) -> None:
        super().__init__()
        self._size = size
        self.field = Spin(name, minimum, maximum, signed=signed)
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setProperty("role", "score" if size == "large" else "strong")
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.field.changed.connect(self._changed)
        self.field.installEventFilter(self)
        self.less = icon_button("minus", _("Decrease {name}").format(name=name), kind="small")
        self.more = icon_button("plus", _("Increase {name}").format(name=name), kind="small", token="accent")
        for button, step in ((self.less, self._down), (self.more, self._up)):
            button.clicked.connect(step)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setToolTip("")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row((self.less, 3), (self.field, 4), (self.more, 3), spacing=0, margins=2, on=self)
        self.setFocusProxy(self.field)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._show_limits()

    def value(self) -> int:
        return self.field.value()

    def set_value(self, value: int) -> None:
        self.field.set_value(value)
        self._show_limits()

    def set_range(self, minimum: int, maximum: int) -> None:
        self.field.set_range(minimum, maximum)
        self._show_limits()

    def _down(self) -> None:
        self._step(-1)

    def _up(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        self.field.setFocus(Qt.FocusReason.MouseFocusReason)
        self.field.interpretText()
        self.field.setValue(self.value() + by)

    def _changed(self, value: int) -> None:
        self._show_limits()
        self.changed.emit(value)

    def _show_limits(self) -> None:
        self.less.setEnabled(self.value() > self.field.minimum())
        self.more.setEnabled(self.value() < self.field.maximum())

    def sizeHint(self) -> QSize:
        width, height = _SIZES[self._size]
        return QSize(px(width), px(height))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.field.hasFocus():
                draw_box(painter, self.rect(), "card", "focus", width=1.5)
            else:
                draw_box(painter, self.rect(), "card", "border" if self.isEnabled() else "line")


class DecimalField(QLineEdit):
    """Takes 0,8 and 0.8 alike. Emptied, it means its minimum, or None if it is optional."""

    changed = Signal(object)

    def __init__(
        self, name: str, minimum: float = 0, maximum: float = 9999, *, optional: bool = False
    ) -> None:
        super().__init__()
        self._minimum, self._maximum = minimum, maximum
        self._empty = None if optional else max(minimum, 0)
        self._value = self._empty
        sign = "[-−]?" if minimum < 0 else ""
        pattern = QRegularExpression(sign + "[0-9]{0,9}([.,][0-9]{0,3})?")
        self.setValidator(QRegularExpressionValidator(pattern, self))
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.editingFinished.connect(self._finished)
        self._show()

    def value(self) -> float | None:
        """What is typed so far, within the range."""
        if not self.isModified():
            return self._value
        try:
            return max(self._minimum, min(self._maximum, numbers.parse_number(self.text())))
        except ValueError:
            return self._value if self.text() else self._empty

    def set_value(self, value: float | None) -> None:
        if value != self._value:
            self._value = value
            self._show()

    def _show(self) -> None:
        self.setText("" if self._value is None else numbers.number(self._value))

    def _finished(self) -> None:
        before, self._value = self._value, self.value()
        self._show()
        if self._value != before:
            self.changed.emit(self._value)
