"""Fields for numbers. The wheel changes none of them, and `changed` means that the user did.

A field for an amount also takes a change: `-3` on 10 gives 7, and so does `10-3`.
"""

import re
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRegularExpression, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPaintEvent,
    QRegularExpressionValidator,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QSpinBox, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.buttons import icon_button
from coema_desktop.ui.widgets.layout import row
from coema_desktop.ui.widgets.messages import toast
from coema_desktop.ui.widgets.painting import draw_box, smooth_painter
from coema_desktop.words import numbers

Size = Literal["small", "normal", "large"]
_SIZES: dict[Size, tuple[int, int]] = {"small": (84, 26), "normal": (104, 32), "large": (116, 40)}

_WHOLE, _DECIMAL = "[0-9]{0,9}", "[0-9]{0,9}(?:[.,][0-9]{0,3})?"


def _pattern(digits: str, relative: bool) -> str:
    return f"(?:−?{digits} ?[-+] ?|−)?{digits}" if relative else f"[-+−]?{digits}"


def _meant(text: str, present: float, relative: bool) -> float:
    """Raises `ValueError`. A negative value is shown with a true minus, so it never reads as a change."""
    change = re.fullmatch(r"(.*?) ?([-+]) ?(.*)", text) if relative else None
    if not change:
        return numbers.parse_number(text)
    start = numbers.parse_number(change[1]) if change[1] else present
    return round(start + numbers.parse_number(change[2] + change[3]), 3)


def _tell_limit(field: QWidget, typed: float, kept: float) -> None:
    if typed != kept:
        told = _("{name}: at most {limit}") if typed > kept else _("{name}: at least {limit}")
        toast(field, told.format(name=field.accessibleName(), limit=numbers.number(kept)))


class Spin(QSpinBox):
    changed = Signal(int)

    def __init__(self, name: str, minimum: int = 0, maximum: int = 999, *, signed: bool = False) -> None:
        super().__init__()
        self._signed = signed
        self.relative = not signed and minimum == 0  # a typed sign means a change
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
        return max(self.minimum(), min(self.maximum(), self._typed(text)))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """A change, or a number beyond the range, waits for `fixup`: it must count once, when it is whole."""
        bare = self._bare(text)
        if not re.fullmatch(_pattern(_WHOLE, self.relative), bare):
            return QValidator.State.Invalid, text, position
        plain = re.fullmatch("−?[0-9]+" if self.relative else "[-+−]?[0-9]+", bare)
        ready = plain and self.minimum() <= self._typed(text) <= self.maximum()
        return QValidator.State.Acceptable if ready else QValidator.State.Intermediate, text, position

    def fixup(self, text: str) -> str:
        kept = self.valueFromText(text)
        _tell_limit(self, self._typed(text), kept)
        return self.prefix() + self.textFromValue(kept) + self.suffix()

    # PySide 6.8 ignores what `fixup` gives, so the text is mended before Qt reads it.
    def _settle(self) -> None:
        if not self.hasAcceptableInput():
            self.lineEdit().setText(self.fixup(self.text()))

    def interpretText(self) -> None:
        self._settle()
        super().interpretText()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._settle()
        super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._settle()
        super().focusOutEvent(event)

    def _typed(self, text: str) -> int:
        try:
            return int(_meant(self._bare(text), self.value(), self.relative))
        except ValueError:
            return self.value()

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
        self._full = False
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

    def set_full(self, full: bool) -> None:
        """While it is full, + is off; a higher number can still be typed."""
        self._full = full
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
        self.more.setEnabled(self.value() < self.field.maximum() and not self._full)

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
        pattern = QRegularExpression(_pattern(_DECIMAL, minimum >= 0))
        self.setValidator(QRegularExpressionValidator(pattern, self))
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.editingFinished.connect(self._finished)
        self._show()

    def value(self) -> float | None:
        """What is typed so far, within the range."""
        typed = self._typed()
        return None if typed is None else max(self._minimum, min(self._maximum, typed))

    def _typed(self) -> float | None:
        if not self.isModified():
            return self._value
        try:
            return _meant(self.text(), self._value or 0, self._minimum >= 0)
        except ValueError:
            return self._value if self.text() else self._empty

    def set_value(self, value: float | None) -> None:
        if value != self._value:
            self._value = value
            self._show()

    def _show(self) -> None:
        self.setText("" if self._value is None else numbers.number(self._value))

    def _finished(self) -> None:
        before, typed, self._value = self._value, self._typed(), self.value()
        self._show()
        _tell_limit(self, typed or 0, self._value or 0)
        if self._value != before:
            self.changed.emit(self._value)
