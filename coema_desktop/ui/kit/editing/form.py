"""The fields of a popover, each tied to one value of whatever is being edited."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.fields import LARGEST
from coema_desktop.ui.kit.editing.entries import Entry
from coema_desktop.ui.kit.popover import Popover
from coema_desktop.ui.kit.sheet_page import Change
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    DecimalField,
    Option,
    Segmented,
    Stepper,
    TextArea,
    TextField,
    button,
    column,
    holder,
    icon_button,
    label,
    row,
)
from coema_desktop.ui.widgets.buttons import Kind

When = Callable[[Any], object]


class PopoverForm:
    """Fill it, then `open` it. Fields added after `only` show just while its test holds."""

    def __init__(
        self,
        anchor: QWidget,
        title: str,
        read: Callable[[], Any],
        write: Callable[[Change], object],
        spot: QRect | None = None,
    ) -> None:
        self._read, self._write = read, write
        self._redraws: list[Callable[[Any], object]] = []
        self._actions: list[QWidget] = []
        self._when: When | None = None
        self._grid, self._buttons = QGridLayout(), row(STRETCH)
        self._grid.setSpacing(6)
        self._grid.setHorizontalSpacing(12)
        self._grid.setColumnStretch(1, 1)
        close = icon_button("close", _("Close"), lambda: self.popover.finish(keep=False), "small")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading = row((label(title[:80], "section", wrap=True), 1), close)
        content = column(heading, self._grid, self._buttons, spacing=10, margins=14)
        self.popover: Popover = Popover(anchor, title, content, spot)

    def open(self) -> None:
        for action in self._actions:  # only now, so that the focus starts in a field and never on Remove
            self._buttons.addWidget(action)
        self.redraw()
        self.popover.open()

    def redraw(self) -> None:
        subject = self._read()
        if subject is None:
            self.popover.finish(keep=False)
            return
        for redraw in self._redraws:
            redraw(subject)
        self.popover.settle()

    def set(self, entry: Entry, value: Any) -> None:
        self._write(lambda subject: entry.put(subject, value))
        self.redraw()

    def only(self, when: When | None) -> None:
        self._when = when

    def add(self, caption: str, control: QWidget, fill: bool = True) -> None:
        line, parts = self._grid.rowCount(), [control]
        if caption:
            parts.append(label(caption, "muted"))
            self._grid.addWidget(parts[1], line, 0)
        side = Qt.AlignmentFlag(0) if fill else Qt.AlignmentFlag.AlignRight
        self._grid.addWidget(control, line, bool(caption), 1, 1 if caption else 2, side)
        if when := self._when:
            self._redraws += [partial(_show_when, part, when) for part in parts]

    def tie(self, entry: Entry, changed: Any, show: Callable[[Any], object]) -> None:
        changed.connect(partial(self.set, entry))
        self._redraws.append(lambda subject: show(entry.get(subject)))

    def number(
        self, caption: str, entry: Entry, low: int = 0, high: int | Callable[[Any], int] = LARGEST
    ) -> None:
        stepper = Stepper(caption, low, LARGEST, signed=low < 0)
        stepper.setMinimumWidth(px(132))
        stepper.field.relative = low >= 0
        self._redraws.append(
            lambda subject: stepper.set_range(low, high(subject) if callable(high) else high)
        )
        self.tie(entry, stepper.changed, stepper.set_value)
        self.add(caption, stepper, fill=False)

    def decimal(self, caption: str, entry: Entry) -> None:
        field = DecimalField(caption, 0, LARGEST)
        field.setFixedWidth(px(132))
        self.tie(entry, field.changed, field.set_value)
        self.add(caption, field, fill=False)

    def text(self, caption: str, entry: Entry, hint: str = "") -> None:
        field = TextField(caption, hint)
        self.tie(entry, field.committed, field.set_text)
        self.add(caption, field)

    def prose(self, name: str, entry: Entry, hint: str = "") -> None:
        area = TextArea(name, hint or name)
        area.setFixedHeight(px(64))
        self.tie(entry, area.committed, area.set_text)
        self.add("", area)

    def choice(self, caption: str, entry: Entry, options: Iterable[Option]) -> None:
        combo = Combo(caption, options)
        self.tie(entry, combo.chosen, combo.set_value)
        self.add(caption, combo)

    def segments(self, name: str, entry: Entry, options: Iterable[Option], captioned: bool = False) -> None:
        segmented = Segmented(name, options)
        self.tie(entry, segmented.chosen, segmented.set_value)
        self.add(name if captioned else "", segmented)

    def checks(self, entries: Mapping[str, Entry], caption: str = "", columns: int = 3) -> None:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for place, (text, entry) in enumerate(entries.items()):
            check = Check(text)
            self.tie(entry, check.changed, check.setChecked)
            grid.addWidget(check, *divmod(place, columns))
        self.add("", holder(column(*([label(caption, "muted")] if caption else []), grid, spacing=2)))

    def note(self, words: Callable[[Any], str]) -> None:
        note = label("", "faint", wrap=True)
        self._redraws.append(lambda subject: note.setText(words(subject)))
        self.add("", note)

    def action(self, text: str, act: Callable[[], object], kind: Kind = "normal") -> None:
        """A button at the foot, which closes the popover first."""

        def run() -> None:
            self.popover.finish()
            act()

        self._actions.append(button(text, run, kind))


def _show_when(part: QWidget, when: When, subject: Any) -> None:
    part.setVisible(bool(when(subject)))
