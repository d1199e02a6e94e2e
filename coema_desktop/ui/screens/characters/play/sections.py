"""A playbook's sections, as settings and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from coema_desktop.play.solo.playbook import Move, Offer, Section, Setting, offer
from coema_desktop.rules.fight import AnyFight
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    Check,
    Combo,
    FlowLayout,
    Option,
    Spin,
    clear,
    column,
    holder,
    icon_button,
    label,
    row,
    toast,
)
from coema_desktop.ui.widgets.choices import OptionButton
from coema_desktop.ui.widgets.painting import CENTER, RIGHT, draw_box, draw_text, text_width

_KEY_CAP = 18


class LettersPass(QObject):
    """Keeps a number's field from taking the letters, which are the keys of the moves."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z and not event.modifiers()
        return False


class MoveButton(OptionButton):
    def __init__(self, move: Move, widest: int) -> None:
        super().__init__()
        self.offered, self._widest = move, widest
        self.setCheckable(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_move(self, move: Move, told: Offer) -> None:
        """A name that is cut short is whole in the tooltip."""
        self.offered = move
        self.show_option(option := Option(move.key, move.text, told.detail, told.refusal, told.tip))
        if self._needed_width() > px(self._widest):
            self.show_option(replace(option, tip=f"{move.text}\n{told.tip}".strip()))

    def sizeHint(self) -> QSize:
        return QSize(min(self._needed_width(), px(self._widest)), px(30))

    def _needed_width(self) -> int:
        detail = text_width(self.option.detail, "small_strong") + 8 if self.option.detail else 0
        cap = px(_KEY_CAP) + 2 if self.offered.key else 0
        return round(text_width(self.option.text) + detail + cap + 20)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        live = self.isEnabled()
        lit = live and (self.underMouse() or self.isDown())
        draw_box(
            painter,
            area,
            "accent_tint" if lit else "card" if live else None,
            "accent" if lit else "border" if live else "line",
        )
        inside = area.adjusted(8, 0, -8, 0)
        if self.offered.key:
            cap = QRectF(area.left() + 5, area.center().y() - px(_KEY_CAP) / 2, px(_KEY_CAP), px(_KEY_CAP))
            draw_box(painter, cap, "hover", None, 4)
            draw_text(painter, cap, self.offered.key, "small", self._ink("muted"), CENTER)
            inside.setLeft(cap.right() + 5)
        taken = draw_text(painter, inside, self.option.detail, "small_strong", self._ink("accent"), RIGHT)
        self._write(painter, inside.adjusted(0, 0, -taken, 0), "text", False)


class SectionView(QWidget):
    """Its controls are kept while the section keeps its shape, and so is the focus."""

    def __init__(
        self, choose: Callable[[str, Any], None], make: Callable[[MoveButton], None], widest: int
    ) -> None:
        super().__init__()
        self._choose, self._make, self._widest = choose, make, widest
        self._shape: object = None
        self._unfolded = False
        self._letters = LettersPass(self)
        self._column = column(spacing=5, on=self)
        self.controls: list[Combo | Spin | Check] = []
        self.buttons: list[MoveButton] = []

    def show_section(self, fight: AnyFight, section: Section) -> None:
        self._shown = fight, section
        if self._unfolded:
            section = section._replace(settings=(*section.settings, *section.seldom), seldom=())
        captions = [each.caption for each in section.settings]
        shape = section.title, captions, len(section.seldom), len(section.moves)
        if shape != self._shape:
            self._shape = shape
            self._build(section)
        self._settings = section.settings
        for control, setting in zip(self.controls, section.settings, strict=True):
            _show_setting(control, setting)
        for button, move in zip(self.buttons, section.moves, strict=True):
            button.show_move(move, offer(fight, move))

    def _build(self, section: Section) -> None:
        clear(self._column)
        self.controls = [self._control(place, each) for place, each in enumerate(section.settings)]
        self.buttons = [MoveButton(move, self._widest) for move in section.moves]
        for each in self.buttons:
            each.clicked.connect(partial(self._clicked, each))
        groups: list[list[QWidget]] = [
            [control] if isinstance(control, Check) else [label(setting.caption, "small", "muted"), control]
            for control, setting in zip(self.controls, section.settings, strict=True)
        ]
        if section.seldom:  # with the last setting, so that it never has a line to itself
            names = ", ".join(each.caption for each in section.seldom)
            groups = groups or [[]]
            groups[-1].append(icon_button("more", names, self._unfold, "small"))
        heading: list[QWidget] = [holder(row(*group, spacing=5)) for group in groups]
        if section.title:
            heading.insert(0, holder(row(label(section.title, "section"), margins=(0, 0, 4, 0))))
        below: list[QWidget] = list(self.buttons)
        if len(below) == 1 and section.title:
            heading.insert(1, holder(row(below.pop())))
        tallest = max((part.sizeHint().height() for part in heading), default=0)
        for part in heading:
            part.setMinimumHeight(tallest)
        for line, spacing in ((heading, 8), (below, 5)):
            if line:
                self._column.addWidget(holder(FlowLayout(*line, spacing=spacing)))

    def _unfold(self) -> None:
        self._unfolded, first = True, len(self.controls)
        self.show_section(*self._shown)
        self.controls[first].setFocus()

    def _clicked(self, button: MoveButton, _checked: bool = False) -> None:
        self._make(button)

    def _control(self, place: int, setting: Setting) -> Combo | Spin | Check:
        def changed(value: Any) -> None:
            self._choose(self._settings[place].key, value)

        if setting.options is not None:
            combo = Combo(setting.caption)
            combo.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
            combo.setMaximumWidth(px(180))
            combo.chosen.connect(changed)
            return combo
        control = Check(setting.caption) if isinstance(setting.value, bool) else self._spin(setting)
        control.changed.connect(changed)
        return control

    def _spin(self, setting: Setting) -> Spin:
        spin = Spin(setting.caption, setting.low, setting.high, signed=setting.low < 0)
        spin.setFixedWidth(px(50))
        spin.installEventFilter(self._letters)
        return spin


def _show_setting(control: Combo | Spin | Check, setting: Setting) -> None:
    if isinstance(control, Combo):
        control.set_options([Option(*each) for each in (setting.options or {}).items()], setting.value)
    elif isinstance(control, Spin):
        control.set_range(setting.low, setting.high)
        control.set_value(setting.value)
        control.setEnabled(setting.low < setting.high)
    else:
        control.setChecked(setting.value)


class Sections(QWidget):
    chosen = Signal(str, object)
    picked = Signal(object)  # a `Move`

    def __init__(self, widest: int = 330) -> None:
        """A button's text is cut short beyond `widest`."""
        super().__init__()
        self._widest = widest
        self.views: list[SectionView] = []
        self._column = column(spacing=12, on=self)

    @property
    def buttons(self) -> list[MoveButton]:
        return [button for view in self.views if not view.isHidden() for button in view.buttons]

    def show_sections(self, fight: AnyFight, sections: Sequence[Section]) -> None:
        shown = [section for section in sections if section.moves]
        while len(self.views) < len(shown):
            self.views.append(SectionView(self.chosen.emit, self.press, self._widest))
            self._column.addWidget(self.views[-1])
        for view, section in zip(self.views, shown, strict=False):
            view.show_section(fight, section)
        for place, view in enumerate(self.views):
            view.setVisible(place < len(shown))

    def take_keys(self, within: QWidget) -> None:
        """Its moves' letters work while the focus is anywhere in this widget."""
        for letter in ascii_uppercase:
            shortcut = QShortcut(QKeySequence(letter), within, partial(self._press_key, letter))
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(False)

    def _press_key(self, key: str) -> None:
        if button := next((each for each in self.buttons if each.offered.key == key), None):
            self.press(button)

    def press(self, button: MoveButton) -> None:
        """A number that is still being typed counts."""
        if isinstance(typing := self.window().focusWidget(), Spin):
            typing.interpretText()
        if button.isEnabled():
            self.picked.emit(button.offered)
        else:
            toast(self, button.option.refusal)
