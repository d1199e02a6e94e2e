"""One of a few options, all in view: as buttons, as a segmented control or as tabs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QSizePolicy, QWidget

from coema_desktop.ui.theme import Role, Token, colour, is_dark, px
from coema_desktop.ui.widgets.layout import STRETCH, row
from coema_desktop.ui.widgets.painting import (
    CENTER,
    RIGHT,
    draw_box,
    draw_text,
    has_keyboard_focus,
    smooth_painter,
    text_width,
)
from coema_desktop.ui.widgets.text import literal, set_tooltip
from coema_desktop.words.naming import Names


@dataclass(frozen=True)
class Option:
    value: Any
    text: str
    detail: str = ""  # at the far end, as “+6” is after “Parry”
    refusal: str = ""  # why it cannot be chosen now; this disables it
    tip: str = ""


def options_of(names: Names, ids: Iterable[str] | None = None) -> list[Option]:
    """By default, for every id that has a name."""
    return [Option(id, names(id)) for id in dict.fromkeys(names if ids is None else ids)]


class OptionButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.option = Option(None, "")
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_option(self, option: Option) -> None:
        if option != self.option:
            self.option = option
            self.setText(literal(option.text))
            self.setAccessibleName(option.text)
            self.setEnabled(not option.refusal)
            set_tooltip(self, option.refusal or option.tip)
            self.setAccessibleDescription(f"{option.detail} {option.refusal or option.tip}".strip())
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        detail = text_width(self.option.detail, "small") + 6 if self.option.detail else 0
        return QSize(round(text_width(self.option.text, "strong") + detail + 22), px(32))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(48), self.sizeHint().width()), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._paint(painter, QRectF(self.rect()))
            if has_keyboard_focus(self):
                draw_box(painter, self.rect(), None, "focus", width=2)

    def _ink(self, resting: Token) -> Token:
        if not self.isEnabled():
            return "disabled"
        return "text" if self.isChecked() or self.underMouse() else resting

    def _write(self, painter: QPainter, area: QRectF, resting: Token, centred: bool) -> None:
        align = CENTER if centred else Qt.AlignmentFlag.AlignLeft
        role: Role = "strong" if self.isChecked() else "body"
        draw_text(painter, area, self.option.text, role, self._ink(resting), align)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        if not self.isEnabled():
            draw_box(painter, area, None, "border" if self.isChecked() else "line")
        elif self.isChecked():
            draw_box(painter, area, "accent_tint", "accent")
        else:
            draw_box(
                painter, area, "hover" if self.underMouse() else "card", "line" if is_dark() else "border"
            )
        inside = area.adjusted(9, 0, -9, 0)
        taken = draw_text(painter, inside, self.option.detail, "small", self._ink("muted"), RIGHT)
        self._write(painter, inside.adjusted(0, 0, -taken - 2 * bool(taken), 0), "text", not taken)


class _Segment(OptionButton):
    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.option.text, "strong") + 24), px(32) - 6)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        if self.isChecked():
            draw_box(painter, area, "line" if is_dark() else "card", None if is_dark() else "border", 4)
        self._write(painter, area, "muted", True)


class _Tab(OptionButton):
    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.option.text, "strong") + 4), px(36))

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        self._write(painter, area, "muted", True)
        if self.isChecked():
            painter.fillRect(QRectF(0, area.bottom() - 2, area.width(), 2), colour("accent"))


class _Options(QWidget):
    """Buttons are kept from one `set_options` to the next, so that a redraw never takes the focus."""

    chosen = Signal(object)
    _button: type[OptionButton] = OptionButton

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._buttons: list[OptionButton] = []
        self._group = QButtonGroup(self)
        self._group.buttonToggled.connect(self._toggled)

    def _place(self, button: OptionButton, index: int) -> None:
        raise NotImplementedError

    def set_options(self, options: Iterable[Option], value: Any = None) -> None:
        """With no `value`, the present choice stays if it is still offered."""
        value = self.value() if value is None else value
        wanted = list(options)
        while len(self._buttons) > len(wanted):
            spare = self._buttons.pop()
            self._group.removeButton(spare)
            spare.hide()
            spare.setParent(None)
            spare.deleteLater()
        for index in range(len(self._buttons), len(wanted)):
            button = self._button()
            self._group.addButton(button)
            self._place(button, index)
            if self.isVisible():
                button.show()
            if self._buttons:
                QWidget.setTabOrder(self._buttons[-1], button)
            self._buttons.append(button)
        for button, option in zip(self._buttons, wanted, strict=True):
            button.show_option(option)
        self.set_value(value)

    def value(self) -> Any:
        return next((button.option.value for button in self._buttons if button.isChecked()), None)

    def set_value(self, value: Any) -> None:
        self._group.blockSignals(True)
        self._group.setExclusive(False)
        for button in self._buttons:
            button.setChecked(button.option.value == value)
        self._group.setExclusive(True)
        self._group.blockSignals(False)

    def _toggled(self, button: OptionButton, on: bool) -> None:
        if on:
            self.chosen.emit(button.option.value)


class ChoiceGroup(_Options):
    def __init__(self, name: str, options: Iterable[Option] = (), columns: int = 2) -> None:
        super().__init__(name)
        self._columns = columns
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self.set_options(options)

    def set_options(self, options: Iterable[Option], value: Any = None) -> None:
        super().set_options(options, value)
        for index in range(self._columns):
            self._grid.setColumnStretch(index, index < len(self._buttons))

    def _place(self, button: OptionButton, index: int) -> None:
        self._grid.addWidget(button, *divmod(index, self._columns))


class Segmented(_Options):
    _button = _Segment

    def __init__(self, name: str, options: Iterable[Option] = ()) -> None:
        super().__init__(name)
        self._row = row(spacing=0, margins=3, on=self)
        self.set_options(options)

    def _place(self, button: OptionButton, index: int) -> None:
        self._row.addWidget(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), "background" if is_dark() else "panel", "line")


class Tabs(_Options):
    _button = _Tab

    def __init__(self, name: str, options: Iterable[Option] = ()) -> None:
        super().__init__(name)
        self._row = row(STRETCH, spacing=22, on=self)
        self.set_options(options)

    def _place(self, button: OptionButton, index: int) -> None:
        self._row.insertWidget(index, button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, colour("line"))
